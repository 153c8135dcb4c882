// One stop as a chart: a lane for each thread, and one for each hook that waits.
#include <inttypes.h>

#include "reports/page/chart.h"
#include "reports/views/allowed.h"
#include "reports/views/run.h"

enum {
    MAX_LANES = 250,
    // With more lanes than this, those that were hurt come first.
    FEW_LANES = 10,
    // Runs too short to tell apart are merged, down to about this many bars.
    MAX_BARS = 6000,
    FINEST_BAR = 300,
    // SIGKILL's deadline is on the chart unless it would shrink the stop by more than this.
    FARTHEST_DEADLINE = 4,
};

typedef struct {
    gint64 key; // the bean and its thread
    bool hurt;
    GPtrArray *runs;
} Thread;

static void thread_free(void *data) {
    Thread *thread = data;
    g_ptr_array_unref(thread->runs);
    g_free(thread);
}

static gint64 thread_key(const GsRun *run) {
    gint64 bean = run->bean - GS_WEB_SERVER;
    return bean << 32 | (run->bean == GS_NONE ? run->task : run->lane);
}

static int by_key(const void *left, const void *right, void *hurt_first) {
    const Thread *a = *(Thread *const *)left;
    const Thread *b = *(Thread *const *)right;
    if (*(bool *)hurt_first && a->hurt != b->hurt)
        return b->hurt - a->hurt;
    return (a->key > b->key) - (a->key < b->key);
}

static GPtrArray *threads_since(const GsResult *result, GsInstant from) {
    GPtrArray *threads = g_ptr_array_new_with_free_func(thread_free);
    g_autoptr(GHashTable) known = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t i = 0; i < result->run_count; i++) {
        const GsRun *run = &result->runs[i];
        if (run->end < from)
            continue;
        gint64 key = thread_key(run);
        Thread *thread = g_hash_table_lookup(known, &key);
        if (!thread) {
            thread = g_new(Thread, 1);
            *thread = (Thread){.key = key, .runs = g_ptr_array_new()};
            g_hash_table_insert(known, &thread->key, thread);
            g_ptr_array_add(threads, thread);
        }
        thread->hurt |= gs_outcome_harmful(run->outcome);
        g_ptr_array_add(thread->runs, (void *)run);
    }
    g_ptr_array_sort_with_data(threads, by_key, &(bool){threads->len > FEW_LANES});
    return threads;
}

static void add_run(Lane *lane, const GsScenario *scenario, const GsRun *run, GsDuration finest,
                    unsigned allowed) {
    Bar *last = lane->bars->len ? &g_array_index(lane->bars, Bar, lane->bars->len - 1) : NULL;
    if (last && last->outcome == run->outcome && run->end - last->from < finest) {
        last->to = run->end;
        g_free(last->detail);
        last->detail = g_strdup("several short runs");
        return;
    }
    const char *task = scenario->tasks[run->task].name;
    g_autofree char *detail = g_strdup_printf(
        "%s, run %" PRId64 ": %s, %s to %s", task, run->number, gs_outcome_name(run->outcome),
        duration_word(run->start).text, duration_word(run->end).text);
    Bar bar = {.from = run->start,
               .to = run->end,
               .missing = run->remaining,
               .outcome = run->outcome,
               .allowed = allowed};
    lane_add(lane, bar, task, detail);
}

static void add_thread(Timeline *timeline, const GsScenario *scenario, const Thread *thread,
                       GsDuration finest, const Allowed *allowed) {
    const GsRun *first = thread->runs->pdata[0];
    g_autofree char *name =
        first->bean == GS_NONE
            ? g_strdup_printf("%s's thread", scenario->tasks[first->task].name)
            : g_strdup_printf("%s-%d", gs_bean_name(scenario, first->bean), first->lane + 1);
    Lane *lane = timeline_lane(timeline, name, false);
    for (guint i = 0; i < thread->runs->len; i++) {
        const GsRun *run = thread->runs->pdata[i];
        add_run(lane, scenario, run, finest, allowed ? allowed[run->task].outcomes : 0);
    }
}

// A phase is named after the member that held it longest.
static const char *slowest_member(const GsScenario *scenario, const GsResult *result,
                                  size_t phase) {
    const GsSpan *slowest = &result->timeline[phase];
    for (size_t i = phase + 1; i < result->span_count; i++) {
        const GsSpan *span = &result->timeline[i];
        if (span->kind == GS_SPAN_PHASE)
            break;
        if (span->kind == GS_SPAN_MEMBER &&
            (slowest->kind == GS_SPAN_PHASE || span->to > slowest->to))
            slowest = span;
    }
    return step_actor(scenario, slowest);
}

static char *wait_label(const GsScenario *scenario, const GsResult *result, size_t index) {
    const GsSpan *span = &result->timeline[index];
    if (span->kind == GS_SPAN_PHASE)
        return g_strconcat("stop phase: ", slowest_member(scenario, result, index), NULL);
    if (span->kind == GS_SPAN_PRE_STOP || span->kind == GS_SPAN_EXIT_TAKES)
        return g_strdup(span->kind == GS_SPAN_PRE_STOP ? "preStop" : "closing");
    return g_strconcat(
        span->kind == GS_SPAN_DESTROY ? "close: " : "await: ", step_actor(scenario, span), NULL);
}

static void add_waits(Timeline *timeline, const GsScenario *scenario, const GsResult *result) {
    g_autofree Lane **lanes = g_new0(Lane *, scenario->bean_count + 1);
    for (size_t i = 0; i < result->span_count; i++) {
        const GsSpan *span = &result->timeline[i];
        if (span->to == span->from || span->kind == GS_SPAN_MEMBER)
            continue;
        Lane **lane = &lanes[span->hook - GS_NONE];
        if (!*lane) {
            g_autofree char *name =
                span->hook == GS_NONE
                    ? g_strdup("shutdown")
                    : g_strconcat(gs_bean_name(scenario, span->hook), "'s hook", NULL);
            *lane = timeline_lane(timeline, name, true);
        }
        g_autofree char *label = wait_label(scenario, result, i);
        g_autofree char *detail = step_sentence(scenario, span);
        lane_add(*lane, (Bar){.from = span->from, .to = span->to, .gave_up = span->gave_up}, label,
                 detail);
    }
}

static Timeline *chart_of_waits(const GsScenario *scenario, const GsResult *result,
                                GsInstant origin, GsInstant from, GsInstant to) {
    Timeline *timeline = timeline_new(origin, from, to);
    bool killed = result->exit_at >= result->sigkill && result->exit_code == 128 + SIGKILL;
    if (result->sigterm != GS_UNSET)
        timeline_mark(timeline, result->sigterm, "SIGTERM");
    if (result->exit_at < GS_FOREVER)
        timeline_mark(timeline, result->exit_at, killed ? "SIGKILL" : "exit");
    if (!killed && result->sigkill < GS_FOREVER)
        timeline_mark(timeline, result->sigkill, "SIGKILL due");
    add_waits(timeline, scenario, result);
    return timeline;
}

static void add_chart(Section *section, const GsScenario *scenario, const GsResult *result,
                      Timeline *timeline) {
    g_autoptr(GPtrArray) threads = threads_since(result, timeline->from);
    g_autofree Allowed *allowed = allowed_outcomes(scenario, result->checks, result->check_count);
    guint shown = MIN(threads->len, MAX_LANES);
    guint bars_in_lane = MIN(MAX_BARS / MAX(shown, 1), FINEST_BAR);
    for (guint i = 0; i < shown; i++)
        add_thread(timeline, scenario, threads->pdata[i],
                   (timeline->to - timeline->from) / bars_in_lane, allowed);
    section_timeline(section, timeline);
    if (shown < threads->len)
        section_text(section, TONE_QUIET, "--format trace has the other %s.",
                     count_word(threads->len - shown, "thread").text);
}

// The last instant at which anything happens, short of a wait that never ends.
static GsInstant last_instant(const GsResult *result) {
    GsInstant last = result->stop_at;
    for (size_t i = 0; i < result->span_count; i++)
        if (result->timeline[i].to < GS_FOREVER)
            last = MAX(last, result->timeline[i].to);
    return last;
}

void add_timeline(Section *section, const GsScenario *scenario, const GsResult *result) {
    GsInstant last = last_instant(result);
    GsDuration length = MAX(last - result->stop_at, GS_SECOND);
    if ((result->sigkill - result->stop_at) / FARTHEST_DEADLINE <= length)
        length = MAX(length, result->sigkill - result->stop_at);
    // Room on the left for runs already in flight, and on the right for what never happened.
    GsInstant from = MAX(result->stop_at - length / 6, 0);
    GsInstant to = MAX(result->stop_at + length + length / 25, last + length / 4);
    add_chart(section, scenario, result,
              chart_of_waits(scenario, result, result->stop_at, from, to));
    if (result->history && from > 0) {
        section_heading(section, DEPTH_DETAIL, "The whole life");
        add_chart(section, scenario, result,
                  chart_of_waits(scenario, result, 0, 0, last + last / 25 + 1));
    }
}

Timeline *whole_timeline(const GsScenario *scenario, const GsResult *result) {
    Timeline *timeline = chart_of_waits(scenario, result, 0, 0, GS_FOREVER);
    g_autoptr(GPtrArray) threads = threads_since(result, 0);
    for (guint i = 0; i < threads->len; i++)
        add_thread(timeline, scenario, threads->pdata[i], 0, NULL);
    return timeline;
}
