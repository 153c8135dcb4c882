#include "sim/engine/journal.h"

typedef struct {
    GsRun run;
    int64_t order;
} Entry;

struct GsJournal {
    bool history;
    GArray *entries;
    GArray *spans;
    int *open_span;  // for each step of the plan, its span's index plus 1 while it lasts
    int acting_span; // likewise, for the step that takes no time and is being taken
};

GsJournal *gs__journal_new(const GsBlueprint *blueprint, bool history) {
    GsJournal *journal = g_new0(GsJournal, 1);
    journal->history = history;
    journal->entries = g_array_new(false, false, sizeof(Entry));
    journal->spans = g_array_new(false, false, sizeof(GsSpan));
    journal->open_span = g_new0(int, blueprint->plan.step_count);
    return journal;
}

void gs__journal_free(GsJournal *journal) {
    for (guint i = 0; i < journal->spans->len; i++)
        g_free(g_array_index(journal->spans, GsSpan, i).waited_for);
    g_array_unref(journal->entries);
    g_array_unref(journal->spans);
    g_free(journal->open_span);
    g_free(journal);
}

void gs__journal_run(GsWorld *world, GsRun run, int64_t order) {
    if (world->journal == NULL || !(world->jvm.stopping || world->journal->history))
        return;
    Entry entry = {run, order};
    g_array_append_val(world->journal->entries, entry);
    if (world->journal->entries->len > GS_MAX_LISTED_RUNS)
        world->jvm.status = GS_TOO_MUCH_LISTED_RUNS;
}

void gs__journal_mark(GsWorld *world, GsSpanKind kind, GsDuration lasts, GsWaitLimit bound) {
    if (world->journal != NULL) {
        GsInstant now = world->clock.now.ms;
        GsSpan span = {.kind = kind,
                       .from = now,
                       .to = gs_add(now, lasts),
                       .hook = GS_NONE,
                       .bean = GS_NONE,
                       .limit = bound.allowed,
                       .setting = bound.setting};
        g_array_append_val(world->journal->spans, span);
    }
}

static void list_tasks_on(const GsWorld *world, int pool, GsSpan *span) {
    size_t task_count = world->blueprint->scenario->task_count;
    g_autofree bool *present = g_new0(bool, task_count + 1);
    for (int i = 0; i < world->jvm.thread_count; i++)
        if (world->threads[i].state != GS_THREAD_FREE && world->threads[i].pool == pool)
            present[world->threads[i].work.task] = true;
    for (size_t i = 0; i < world->pools[pool].queue.count; i++)
        present[gs__queue_at(&world->pools[pool].queue, i)->task] = true;
    // A stop phase does not wait for what is not yet due.
    for (size_t i = 0; i < world->clock.count && span->kind == GS_SPAN_AWAIT; i++) {
        GsEvent event = world->clock.events[i];
        if (gs__event_kind(event) == GS_EVENT_DUE &&
            gs__route(world, gs__timer_entry(event).task)->pools[0] == pool)
            present[gs__timer_entry(event).task] = true;
    }
    GArray *tasks = g_array_new(false, false, sizeof(int));
    for (int task = 0; task < (int)task_count; task++)
        if (present[task])
            g_array_append_val(tasks, task);
    span->waited_for_count = tasks->len;
    span->waited_for = (int *)g_array_free(tasks, false);
}

void gs__journal_begin(GsWorld *world, int step_index, int hook_bean) {
    const GsPlanStep *step = &world->blueprint->plan.steps[step_index];
    GsJournal *journal = world->journal;
    if (journal == NULL || step->hidden)
        return;
    bool acts = step->kind == GS_STEP_SHUTDOWN || step->kind == GS_STEP_SHUTDOWN_NOW ||
                step->kind == GS_STEP_CANCEL || step->kind == GS_STEP_INTERRUPT_CONSUMER ||
                step->kind == GS_STEP_DISCONNECT;
    GsSpan span = {
        .kind = step->span,
        .from = world->clock.now.ms,
        .to = GS_UNSET,
        .hook = hook_bean,
        .bean = step->bean,
        .phase = step->phase,
        .limit = step->period,
        .setting = step->setting,
    };
    if (step->pool != GS_NONE && !acts)
        list_tasks_on(world, step->pool, &span);
    if (step->kind == GS_STEP_RUN) {
        span.waited_for = g_memdup2(&step->task, sizeof step->task);
        span.waited_for_count = 1;
    }
    if (step->kind == GS_STEP_AWAIT_TASKS) {
        GsIndexes awaited = gs__task(world, step->task)->awaits.tasks;
        span.waited_for = g_memdup2(awaited.items, awaited.count * sizeof(int));
        span.waited_for_count = awaited.count;
    }
    g_array_append_val(journal->spans, span);
    journal->open_span[step_index] = (int)journal->spans->len;
    journal->acting_span = acts ? (int)journal->spans->len : 0;
}

void gs__journal_end(GsWorld *world, int step, bool gave_up) {
    GsJournal *journal = world->journal;
    if (journal == NULL || journal->open_span[step] == 0)
        return;
    GsSpan *span = &g_array_index(journal->spans, GsSpan, journal->open_span[step] - 1);
    span->to = world->clock.now.ms;
    span->gave_up = gave_up;
    if (journal->acting_span == journal->open_span[step])
        journal->acting_span = 0;
    journal->open_span[step] = 0;
}

void gs__journal_count(GsWorld *world, int dropped, int interrupted) {
    if (world->journal != NULL && world->journal->acting_span > 0) {
        GsSpan *span =
            &g_array_index(world->journal->spans, GsSpan, world->journal->acting_span - 1);
        span->dropped += dropped;
        span->interrupted += interrupted;
    }
}

static int by_order(const void *a, const void *b) {
    int64_t first = ((const Entry *)a)->order;
    int64_t second = ((const Entry *)b)->order;
    return (first > second) - (first < second);
}

static int by_end(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    const GsRun *first = a;
    const GsRun *second = b;
    return first->end != second->end ? (first->end > second->end) - (first->end < second->end)
                                     : first->lane - second->lane;
}

// A run takes the lane of its bean that fell free first, or else a new one.
static void assign_lanes(GsRun *runs, size_t count) {
    g_autoptr(GHashTable) lanes_of =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_sequence_free);
    for (GsRun *run = runs; run < runs + count; run++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        void *bean = GINT_TO_POINTER(run->bean);
        GSequence *lanes = g_hash_table_lookup(lanes_of, bean);
        if (lanes == NULL) {
            lanes = g_sequence_new(NULL);
            g_hash_table_insert(lanes_of, bean, lanes);
        }
        run->lane = g_sequence_get_length(lanes);
        GSequenceIter *earliest = g_sequence_get_begin_iter(lanes);
        if (run->lane > 0 && ((GsRun *)g_sequence_get(earliest))->end <= run->start) {
            run->lane = ((GsRun *)g_sequence_get(earliest))->lane;
            g_sequence_remove(earliest);
        }
        g_sequence_insert_sorted(lanes, run, by_end, NULL);
    }
}

void gs__journal_deliver(GsJournal *journal, GsResult *result) {
    g_array_sort(journal->entries, by_order);
    result->run_count = journal->entries->len;
    result->runs = g_new(GsRun, result->run_count + 1);
    for (size_t i = 0; i < result->run_count; i++)
        result->runs[i] = g_array_index(journal->entries, Entry, i).run;
    assign_lanes(result->runs, result->run_count);
    gsize count = 0;
    result->timeline = g_array_steal(journal->spans, &count);
    result->span_count = count;
    for (size_t i = 0; i < count; i++) {
        GsSpan *span = &result->timeline[i];
        span->cut = span->to == GS_UNSET;
        span->to = span->cut ? result->exit_at : span->to;
    }
}
