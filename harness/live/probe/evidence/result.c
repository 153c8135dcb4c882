// From evidence to a result of the simulator's shape. What the log does not show stays unknown.
#include "harness/live/probe/evidence/evidence.h"

static GsInstant since_ready(const Evidence *evidence, int64_t at) {
    return at == GS_UNSET || at == GS_FOREVER ? at : MAX(at - evidence->ready, 0);
}

static void cut_running(Evidence *evidence, int64_t end) {
    for (size_t i = 0; i < evidence->patterns->task_count; i++)
        for (Happening *run; (run = g_queue_pop_head(&evidence->tasks[i].running));) {
            run->outcome = GS_KILLED;
            run->end = end;
            g_queue_push_tail(&evidence->past, run);
        }
}

// A run with an unknown end hides a completed one, but not a harm that was seen.
static GsOutcome worse(GsOutcome a, GsOutcome b) {
    GsOutcome first = MIN(a, b);
    return !gs_outcome_harmful(first) && MAX(a, b) == GS_UNKNOWN ? GS_UNKNOWN : first;
}

static void count_happening(const Evidence *evidence, const Happening *happening, int64_t stop,
                            GsResult *result, GArray *runs) {
    GsTaskResult *task = &result->tasks[happening->task];
    bool offered = happening->outcome == GS_DROPPED || happening->outcome == GS_REJECTED;
    if (happening->end > stop || happening->start >= stop || happening->outcome == GS_KILLED)
        task->outcome = worse(task->outcome, happening->outcome);
    else if (!result->history)
        return;
    task->dropped += happening->outcome == GS_DROPPED;
    task->rejected += happening->outcome == GS_REJECTED;
    if (offered)
        return;
    GsInstant start = since_ready(evidence, happening->start);
    GsRun run = {.task = happening->task,
                 .number = ++task->runs,
                 .bean = GS_NONE,
                 .due = start,
                 .start = start,
                 .end = since_ready(evidence, happening->end),
                 .outcome = happening->outcome};
    g_array_append_val(runs, run);
}

static bool shows_enough(const TaskEvidence *seen, int64_t from) {
    return task_has_lines(seen) &&
           (seen->forgotten_until == GS_UNSET || seen->forgotten_until < from) &&
           !(seen->ended_in_silence && seen->ended_elsewhere);
}

static void settle_task(const Evidence *evidence, size_t index, int64_t from, GsResult *result) {
    const TaskEvidence *seen = &evidence->tasks[index];
    GRegex *const *patterns = evidence->patterns->tasks[index].of;
    GsTaskResult *task = &result->tasks[index];
    int64_t never_started =
        seen->lines[SIGN_QUEUED] - seen->lines[SIGN_START] - seen->lines[SIGN_DROPPED];
    if (never_started > 0) {
        task->dropped += never_started;
        task->outcome = worse(task->outcome, GS_DROPPED);
    }
    if (!patterns[SIGN_QUEUED] && !patterns[SIGN_DROPPED])
        task->dropped = GS_UNSET;
    if (!patterns[SIGN_REJECTED])
        task->rejected = GS_UNSET;
    task->overlap = seen->overlap;
    if (!shows_enough(seen, from)) {
        task->outcome = GS_UNKNOWN;
        task->runs = task->dropped = task->rejected = task->overlap = GS_UNSET;
    }
    // A log does not show the step, so any cut may have done harm.
    task->harmed = task->outcome <= GS_FAILED;
    if (task->outcome == GS_KILLED && result->exit_code != GS_NONE)
        task->cause.reason = result->exit_code == KILLED_EXIT_CODE ? GS_BY_SIGKILL : GS_BY_EXIT;
}

static int by_start(const void *a, const void *b) {
    GsInstant first = ((const GsRun *)a)->start, second = ((const GsRun *)b)->start;
    return (first > second) - (first < second);
}

static GsResult nothing_seen(const GsScenario *scenario) {
    GsResult result = {.life = 1,
                       .tasks = g_new0(GsTaskResult, scenario->task_count),
                       .measures = g_new(int64_t, scenario->measure_count)};
    GsCause no_cause = {.setting.bean = GS_NONE,
                        .allowed = GS_UNSET,
                        .bean = GS_NONE,
                        .margin = GS_UNSET,
                        .step = GS_NONE};
    for (size_t i = 0; i < scenario->task_count; i++)
        result.tasks[i] = (GsTaskResult){
            .outcome = GS_IDLE, .cause = no_cause, .harmed_step = GS_NONE, .late = GS_UNSET};
    for (size_t i = 0; i < scenario->measure_count; i++)
        result.measures[i] = GS_UNSET;
    return result;
}

GsResult evidence_result(Evidence *evidence, const GsScenario *scenario, Ending ending,
                         bool history) {
    GsResult result = nothing_seen(scenario);
    result.history = history;
    result.stop_at = since_ready(evidence, ending.stop);
    result.sigterm = since_ready(evidence, ending.sigterm);
    result.sigkill = since_ready(evidence, ending.sigkill);
    result.exit_at = ending.exit_timed ? since_ready(evidence, ending.end) : GS_UNSET;
    result.exit_code = ending.exit_code;

    cut_running(evidence, ending.end);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(GsRun));
    for (GList *link = evidence->past.head; link; link = link->next)
        count_happening(evidence, link->data, ending.stop, &result, runs);
    g_array_sort(runs, by_start);
    result.run_count = runs->len;
    result.runs = (GsRun *)g_array_free(runs, FALSE);
    for (size_t i = 0; i < scenario->task_count; i++)
        settle_task(evidence, i, history ? GS_UNSET : ending.stop, &result);
    for (guint i = 0; i < evidence->messages->len; i++) {
        ProbeMessage *message = &g_array_index(evidence->messages, ProbeMessage, i);
        message->observed = since_ready(evidence, message->observed);
    }
    return result;
}
