#include "sim/analysis/sweep/aims.h"

#include "sim/analysis/sweep/scout.h"

enum { MOST_EVENTS_TO_FIND = 2000000, MOST_EVENTS_TO_SCOUT = 20000 };

typedef struct {
    int task;
    GsInstant anchor;
    GsEmphasis emphasis;
    bool closely;      // also around the run, and at the waits that it causes
    GsInstant also_at; // when another task falls due, or GS_UNSET
} Aim;

static void add_instant(GArray *instants, GsInstant at) { g_array_append_val(instants, at); }

// A run that begins while the shutdown waits for other work has less time left.
static void add_around(GArray *instants, const GsLeads *leads, GsFoundRun run) {
    static const GsDuration ahead[] = {1, 100, GS_SECOND, 5 * GS_SECOND};
    enum { PARTS = 4 };
    for (size_t i = 0; i < G_N_ELEMENTS(ahead); i++)
        add_instant(instants, run.start - leads->sigterm - ahead[i]);
    for (int part = 1; part < PARTS; part++)
        add_instant(instants, run.start - leads->sigterm + run.takes / PARTS * part);
    for (int i = 0; i < leads->count; i++) {
        add_instant(instants, run.start - leads->all[i] - 1);
        add_instant(instants, run.start - leads->all[i]);
        add_instant(instants, run.start + run.takes - leads->all[i] - 1);
        add_instant(instants, run.start + run.takes - leads->all[i]);
    }
}

// Each step is met by SIGTERM as it begins, and by the cut that the run's first stop showed.
static void aim_at_steps(GsProber *prober, int task, GsFoundRun run, GArray *instants) {
    size_t step_count = gs__task(run.world, task)->step_count;
    g_autofree GsInstant *starts = g_new(GsInstant, step_count);
    starts[0] = run.start;
    for (size_t step = 1; step < step_count; step++)
        starts[step] =
            gs_add(starts[step - 1], gs__step_takes(run.world, task, run.number, step - 1));
    GsInstant first = MAX(0, run.start - prober->leads.sigterm);
    if (!gs__prober_try(prober, first))
        return;
    const GsTaskResult *result = &prober->result.tasks[task];
    bool cut = result->outcome <= GS_INTERRUPTED && result->cause.margin != GS_UNSET;
    for (size_t step = 1; step < step_count; step++) {
        add_instant(instants, starts[step] - prober->leads.sigterm);
        if (cut)
            add_instant(instants,
                        starts[step] - (run.start + run.takes + result->cause.margin - first));
    }
}

static bool runs_at_stop(const GsProber *prober, int task) {
    return prober->fold->scenario->tasks[prober->paces->tasks[task].root].trigger == GS_AT_STOP;
}

static void aim_at_run(GsProber *prober, Aim aim) {
    GsSweepSpan span = prober->fold->span;
    const GsLeads *leads = &prober->leads;
    GsFoundRun run;
    gs__prober_begin(prober,
                     gs__episode_life((GsEpisode){aim.anchor, aim.task, aim.emphasis, 0, 0}));
    g_autoptr(GArray) instants = g_array_new(false, false, sizeof(GsInstant));
    if (runs_at_stop(prober, aim.task) ||
        !gs__prober_find_run(prober, span.to + leads->longest, MOST_EVENTS_TO_FIND, &run)) {
        // Otherwise it is refused, skipped or starved.
        add_instant(instants,
                    CLAMP(aim.anchor + GS_SECOND - leads->sigterm, span.from, span.to - 1));
        gs__prober_stop_at_all(prober, instants);
        return;
    }
    prober->fold->tasks[aim.task].exercised |= run.start >= span.from && run.start < span.to;
    add_instant(instants, CLAMP(run.start - leads->sigterm, span.from, span.to - 1));
    if (aim.also_at != GS_UNSET)
        add_instant(instants, aim.also_at - leads->sigterm);
    if (gs__task(run.world, aim.task)->step_count > 1)
        aim_at_steps(prober, aim.task, run, instants);
    if (aim.closely) {
        add_around(instants, leads, run);
        gs__scout(prober, span.from, gs_add(run.start, prober->paces->tasks[aim.task].chain),
                  MOST_EVENTS_TO_SCOUT, instants);
    }
    gs__prober_stop_at_all(prober, instants);
}

static void aim_at_index(GsProber *prober, const GsTimetable *table, int64_t index, bool closely) {
    const GsPace *pace = &prober->paces->tasks[table->task];
    Aim aim = {table->task, gs__timetable_due(table, index), GS_LONGEST, closely, GS_UNSET};
    aim_at_run(prober, aim);
    aim.emphasis = GS_CROWDED;
    if (pace->has_bounded_draws && pace->pool_bears_longest && pace->pool != GS_NONE)
        aim_at_run(prober, aim);
}

// The first run that a stop in the window can meet from its start, if there is one.
static int64_t first_whole(const GsProber *prober, const GsTimetable *table) {
    return MIN(gs__timetable_before(table, prober->fold->span.from + prober->leads.sigterm),
               table->count - 1);
}

// Durations that are listed by run differ until the list ends.
static void aim_at_longest(GsProber *prober, const GsTimetable *table, bool closely) {
    enum { MOST_LISTED = 200 };
    const GsPace *pace = &prober->paces->tasks[table->task];
    if (runs_at_stop(prober, table->task))
        aim_at_run(prober,
                   (Aim){table->task, prober->fold->span.from, GS_LONGEST, false, GS_UNSET});
    int64_t first = first_whole(prober, table);
    int64_t last = MIN(MIN(pace->settled_after - table->first, MOST_LISTED), table->count - 1);
    for (int64_t index = MAX(0, first - 1); index <= MAX(first, last) && table->count > 0; index++)
        aim_at_index(prober, table, index, closely);
}

static GsDuration reach_of(const GsProber *prober, const GsTimetable *table, int64_t index) {
    const GsPace *pace = &prober->paces->tasks[table->task];
    return gs__episode_sets_phase(pace) && pace->root == table->task
               ? 2 * gs__drift_reach(pace, table->first + index)
               : 0;
}

// Aims at the firing of `other` that comes soonest after the start of a run of `busy`.
static void aim_at_meeting(GsProber *prober, const GsTimetable *busy, const GsTimetable *other) {
    enum { MOST_FIRINGS = 2000 };
    Aim aim = {busy->task, GS_UNSET, GS_LONGEST, false, GS_UNSET};
    GsDuration least = prober->paces->tasks[busy->task].longest;
    int64_t first = first_whole(prober, other);
    for (int64_t i = first; i < MIN(other->count, first + MOST_FIRINGS) && least > 0; i++) {
        GsInstant due = gs__timetable_due(other, i);
        int64_t before = gs__timetable_before(busy, due + 1);
        for (int64_t run = MAX(0, before - 1); run <= MIN(before, busy->count - 1); run++) {
            GsInstant planned = gs__timetable_due(busy, run);
            GsDuration reach = reach_of(prober, busy, run);
            GsInstant start = CLAMP(due - GS_SECOND, planned - reach, planned + reach);
            GsDuration gap = reach > 0 && start == due - GS_SECOND ? 0 : due - start;
            if (gap >= 0 && gap < least) {
                least = gap;
                aim.anchor = start;
                aim.also_at = due;
            }
        }
        prober->work++;
    }
    if (aim.anchor != GS_UNSET)
        aim_at_run(prober, aim);
}

// Every task gets its turn before any gets a second.
static void aim_at_meetings(GsProber *prober, const GsTimetable *tables, int64_t limit) {
    size_t count = prober->fold->scenario->task_count;
    for (size_t apart = 1; apart < count; apart++) {
        for (size_t task = 0; task < count && prober->work < limit; task++) {
            size_t other = (task + apart) % count;
            const GsPace *own = &prober->paces->tasks[task];
            const GsPace *others = &prober->paces->tasks[other];
            if (own->is_contended && own->pool == others->pool && tables[task].count > 0 &&
                tables[other].count > 0)
                aim_at_meeting(prober, &tables[task], &tables[other]);
        }
    }
}

// What builds up slowly shows only in a life without gaps, and what is counted over the whole life
// shows at its end.
static void follow_one_life(GsProber *prober, int64_t budget) {
    GsSweepSpan span = prober->fold->span;
    bool from_start = (double)span.from * prober->paces->event_rate < (double)budget / 4;
    gs__prober_begin(prober,
                     gs__episode_life((GsEpisode){from_start ? 0 : span.from, .task = GS_NONE}));
    g_autoptr(GArray) instants = g_array_new(false, false, sizeof(GsInstant));
    add_instant(instants, span.from);
    // The stops take a second pass.
    add_instant(instants, gs__scout(prober, span.from, span.to, budget / 2, instants) - 1);
    gs__prober_stop_at_all(prober, instants);
}

void gs__aim_thoroughly(GsProber *prober, const GsTimetable *tables, int64_t budget) {
    enum { LATER_RUNS = 4 };
    size_t count = prober->fold->scenario->task_count;
    follow_one_life(prober, budget / 2);
    for (size_t task = 0; task < count && prober->status == GS_OK; task++)
        aim_at_longest(prober, &tables[task], false);
    int64_t limit = prober->work + budget / 4;
    for (size_t task = 0; task < count && prober->work < limit; task++)
        aim_at_longest(prober, &tables[task], true);
    for (int64_t part = LATER_RUNS; part > 0; part--)
        for (size_t task = 0; task < count && prober->work < limit; task++)
            if (tables[task].count > 1)
                aim_at_index(prober, &tables[task], (tables[task].count - 1) * part / LATER_RUNS,
                             true);
    aim_at_meetings(prober, tables, prober->work + budget / 4);
}

static int by_longest(const void *a, const void *b, void *paces) {
    const GsPace *tasks = ((const GsPaces *)paces)->tasks;
    GsDuration first = tasks[*(const int *)a].longest;
    GsDuration second = tasks[*(const int *)b].longest;
    return (first < second) - (first > second);
}

void gs__aim_quickly(GsProber *prober, const GsTimetable *tables) {
    enum { TASKS_ON_EACH_POOL = 3, BUDGET = 20000 };
    const GsPaces *paces = prober->paces;
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(int));
    g_autofree int *aimed = g_new0(int, paces->blueprint->pool_count + 1);
    for (int task = 0; task < (int)prober->fold->scenario->task_count; task++)
        g_array_append_val(order, task);
    g_array_sort_with_data(order, by_longest, (void *)paces);
    follow_one_life(prober, BUDGET);
    for (guint i = 0; i < order->len; i++) {
        int task = g_array_index(order, int, i);
        int pool = paces->tasks[task].pool;
        if (pool == GS_NONE || tables[task].count == 0 || aimed[pool]++ < TASKS_ON_EACH_POOL)
            aim_at_longest(prober, &tables[task], false);
    }
}
