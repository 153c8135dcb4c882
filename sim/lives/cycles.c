#include "sim/lives/cycles.h"

#include <math.h>
#include <string.h>

#include "sim/cron/cron.h"
#include "sim/engine/life.h"
#include "sim/lives/census.h"

// Periods within a factor of four are one class. A cron can pause, so crons have their own cues.
enum { CLASSES = 24, MOST_WATCHES = 2 * CLASSES };

typedef struct {
    int cue;
    int64_t started; // the cue's runs when it was last looked at
    int64_t looks;   // since the earlier moment
    int64_t patience;
    // The earlier moment, if it is worth comparing with.
    bool holds_one;
    GsInstant at;
    size_t event_count;
    uint64_t event_times;
    int64_t backlog;
    GArray *words;
    double *totals;
} Watch;

struct GsCycles {
    const GsPaces *paces;
    const double *totals;
    size_t total_count;
    Watch watches[MOST_WATCHES]; // the most frequent cue first
    size_t watch_count;
    GArray *words;
    // The cycle that was last found.
    Watch *watch;
    GsCycle cycle;
    GArray *differences; // for each word
    bool *moved;         // for each task
};

GsCycles *gs__cycles_new(const GsPaces *paces, const double *totals, size_t total_count) {
    const GsScenario *scenario = paces->blueprint->scenario;
    GsCycles *cycles = g_new(GsCycles, 1);
    *cycles = (GsCycles){.paces = paces,
                         .totals = totals,
                         .total_count = total_count,
                         .words = g_array_new(false, false, sizeof(GsWord)),
                         .differences = g_array_new(false, false, sizeof(int64_t)),
                         .moved = g_new0(bool, scenario->task_count + 1)};
    int cues[MOST_WATCHES];
    for (size_t i = 0; i < MOST_WATCHES; i++)
        cues[i] = GS_NONE;
    for (int task = 0; task < (int)scenario->task_count; task++) {
        double period = paces->tasks[task].period;
        if (isinf(period))
            continue;
        int class = (int)fmin(log2(fmax(period, 1)) / 2, CLASSES - 1);
        int *cue = &cues[2 * class + (scenario->tasks[task].trigger == GS_CRON)];
        if (*cue == GS_NONE || period > paces->tasks[*cue].period)
            *cue = task;
    }
    for (size_t i = 0; i < MOST_WATCHES; i++) {
        if (cues[i] != GS_NONE) {
            cycles->watches[cycles->watch_count++] =
                (Watch){.cue = cues[i],
                        .words = g_array_new(false, false, sizeof(GsWord)),
                        .totals = g_new(double, total_count + 1)};
        }
    }
    return cycles;
}

void gs__cycles_free(GsCycles *cycles) {
    for (size_t i = 0; i < cycles->watch_count; i++) {
        g_array_unref(cycles->watches[i].words);
        g_free(cycles->watches[i].totals);
    }
    g_array_unref(cycles->words);
    g_array_unref(cycles->differences);
    g_free(cycles->moved);
    g_free(cycles);
}

static uint64_t sum_of_event_times(const GsWorld *world) {
    uint64_t sum = 0;
    for (size_t i = 0; i < world->clock.count; i++)
        sum += (uint64_t)world->clock.events[i].at;
    return sum;
}

// Far cheaper than a census: in a cycle each event has moved by the period or not at all.
static bool may_repeat(const Watch *watch, const GsWorld *world, GsInstant at) {
    return watch->holds_one && world->clock.count == watch->event_count &&
           world->jvm.backlog == watch->backlog &&
           (sum_of_event_times(world) - watch->event_times) % (uint64_t)(at - watch->at) == 0;
}

// A fixed rate that is behind goes ahead of work that stands in the queue, until it has caught up.
static GsInstant first_overtaking(const GsCycles *cycles, GsInstant at, GsDuration period) {
    const GsWord *words = &g_array_index(cycles->words, GsWord, 0);
    const int64_t *differences = &g_array_index(cycles->differences, int64_t, 0);
    const GsTask *tasks = cycles->paces->blueprint->scenario->tasks;
    GsInstant first = GS_FOREVER;
    for (guint i = 0; i < cycles->words->len; i++) {
        if (words[i].kind != GS_WORD_WORK_TIME || differences[i] == 0 ||
            tasks[words[i].task].trigger != GS_FIXED_RATE)
            continue;
        for (guint j = 0; j < cycles->words->len; j++)
            if (words[j].kind == GS_WORD_WORK_TIME && differences[j] == 0 &&
                words[j].value >= words[i].value - period)
                first = MIN(first, at + words[j].value - words[i].value - 2 * period);
    }
    return first;
}

static bool repeats(GsCycles *cycles, const Watch *watch, GsInstant at) {
    GsCycle cycle = {at - watch->at, GS_FOREVER, false, watch->totals};
    int64_t oldest_moving = INT64_MAX;
    int64_t youngest_standing = 0;
    if (cycles->words->len != watch->words->len)
        return false;
    g_array_set_size(cycles->differences, cycles->words->len);
    memset(cycles->moved, 0, cycles->paces->blueprint->scenario->task_count);
    for (guint i = 0; i < cycles->words->len; i++) {
        GsWord now = g_array_index(cycles->words, GsWord, i);
        GsWord before = g_array_index(watch->words, GsWord, i);
        int64_t difference = now.value - before.value;
        bool is_time = now.kind >= GS_WORD_TIME;
        g_array_index(cycles->differences, int64_t, i) = difference;
        if (now.kind != before.kind || (now.kind == GS_WORD_VALUE && difference != 0) ||
            (is_time && difference != 0 && difference != cycle.period))
            return false;
        if (difference != 0 && now.task != GS_NONE)
            cycles->moved[now.task] = true;
        if (is_time && difference == 0) {
            cycle.holds_until = MIN(cycle.holds_until, now.value >= at ? now.value : GS_FOREVER);
            cycle.has_standing_work |= now.kind == GS_WORD_WORK_TIME;
            youngest_standing = MAX(youngest_standing, now.sequence);
        } else if (now.sequence > 0) {
            oldest_moving = MIN(oldest_moving, now.sequence);
        }
    }
    if (cycle.has_standing_work)
        cycle.holds_until = MIN(cycle.holds_until, first_overtaking(cycles, at, cycle.period));
    cycles->cycle = cycle;
    // A shifted event keeps its rank, which must be right for one that was scheduled later.
    return oldest_moving > youngest_standing;
}

static void remember(GsCycles *cycles, Watch *watch, GsWorld *world, GsInstant at) {
    watch->holds_one = gs__census_take(world, cycles->paces, watch->words);
    watch->at = at;
    watch->event_count = world->clock.count;
    watch->event_times = sum_of_event_times(world);
    watch->backlog = world->jvm.backlog;
    watch->looks = 0;
    watch->patience = MAX(1, 2 * watch->patience);
    if (cycles->total_count > 0)
        memcpy(watch->totals, cycles->totals, cycles->total_count * sizeof(double));
}

const GsCycle *gs__cycles_look(GsCycles *cycles, GsWorld *world, GsInstant at) {
    // The rarest cue goes first: a skip for another would take the world past its moment.
    for (size_t i = cycles->watch_count; i-- > 0;) {
        Watch *watch = &cycles->watches[i];
        if (G_LIKELY(world->tallies[watch->cue].started == watch->started))
            continue;
        watch->started = world->tallies[watch->cue].started;
        watch->looks++;
        if (may_repeat(watch, world, at) && gs__census_take(world, cycles->paces, cycles->words) &&
            repeats(cycles, watch, at)) {
            watch->holds_one = false;
            cycles->watch = watch;
            return &cycles->cycle;
        }
        if (watch->looks >= watch->patience)
            remember(cycles, watch, world, at);
    }
    return NULL;
}

GsInstant gs__cycle_crons_hold(const GsCycles *cycles, GsWorld *world, GsInstant limit) {
    const GsScenario *scenario = world->blueprint->scenario;
    GsDuration period = cycles->cycle.period;
    int64_t start = scenario->clock_start;
    for (size_t i = 0; i < scenario->task_count; i++) {
        const GsTask *task = &scenario->tasks[i];
        if (task->trigger != GS_CRON || !cycles->moved[i])
            continue;
        // The firing that is pending at the limit lies up to a period beyond it.
        int64_t until = gs_cron_repeats_until(task->cron, task->zone, start + cycles->watch->at - 1,
                                              period, start + limit + period, &world->jvm.events);
        limit = MIN(limit, until - start - period);
    }
    return limit;
}

static bool keep(GsEvent event G_GNUC_UNUSED, void *context G_GNUC_UNUSED) { return false; }

void gs__cycle_shift(GsCycles *cycles, GsWorld *world, int64_t periods) {
    gs__census_take(world, cycles->paces, cycles->words);
    for (guint i = 0; i < cycles->words->len; i++) {
        int64_t *place = g_array_index(cycles->words, GsWord, i).place;
        if (place != NULL)
            *place += periods * g_array_index(cycles->differences, int64_t, i);
    }
    // Withdrawing nothing puts the events back in order.
    gs__clock_withdraw(&world->clock, keep, NULL);
}

void gs__cycle_used(GsCycles *cycles) { cycles->watch->patience = 0; }

GsStatus gs__skip_ahead(GsWorld *world, const GsPaces *paces, GsInstant before) {
    g_autoptr(GsCycles) cycles = gs__cycles_new(paces, NULL, 0);
    // Where nothing repeats, looking costs more than it can save.
    enum { FRUITLESS_EVENTS = 2000000 };
    int64_t give_up_at = world->jvm.events + FRUITLESS_EVENTS;
    while (gs__clock_next(&world->clock) < before && world->jvm.events < give_up_at) {
        GsInstant at = gs__clock_next(&world->clock) + 1;
        if (gs__life_advance(world, at) != GS_OK)
            break;
        const GsCycle *cycle = gs__cycles_look(cycles, world, at);
        if (cycle == NULL)
            continue;
        GsInstant until = gs__cycle_crons_hold(cycles, world, MIN(before, cycle->holds_until));
        if (until - at >= cycle->period) {
            gs__cycle_shift(cycles, world, (until - at) / cycle->period);
            gs__cycle_used(cycles);
            give_up_at = world->jvm.events + world->max_events / 2;
        }
    }
    return gs__life_advance(world, before);
}
