#include "harness/live/probe/differences.h"

#include <stdlib.h>

#include "harness/live/probe/evidence/messages.h"

#define ADD(sentences, ...) g_ptr_array_add(sentences, g_strdup_printf(__VA_ARGS__))

static void compare_exit(Probe *probe, Ending ending) {
    const GsResult *predicted = &probe->predicted, *observed = &probe->observed;
    GsDuration expected = predicted->exit_at - predicted->stop_at;
    bool signalled = ending.sigterm != GS_UNSET || ending.end >= ending.sigkill;
    if (ending.exit_timed && !signalled) {
        ADD(probe->differences, "the process ended by itself at %s, before any signal",
            duration_word(observed->exit_at).text);
    } else if (ending.exit_timed && !predicted->drawn &&
               llabs(ending.end - ending.stop - expected) > probe->tolerance) {
        ADD(probe->differences, "the exit came %s after the stop, not %s",
            duration_word(ending.end - ending.stop).text, duration_word(expected).text);
    } else if (!ending.exit_timed && !predicted->drawn &&
               ending.last_line - ending.stop > expected + probe->tolerance) {
        ADD(probe->differences, "the log goes on until %s after the stop, past the exit at %s",
            duration_word(ending.last_line - ending.stop).text, duration_word(expected).text);
    }
    if (observed->exit_code != GS_NONE && observed->exit_code != predicted->exit_code)
        ADD(probe->differences, "the exit code is %d, not %d", observed->exit_code,
            predicted->exit_code);
}

// Whether a small shift in time would have kept all of a task's runs clear of the stop.
static bool runs_are_marginal(const GsResult *result, int task, GsDuration tolerance) {
    for (size_t i = 0; i < result->run_count; i++) {
        const GsRun *run = &result->runs[i];
        if (run->task == task && run->end > result->stop_at + tolerance)
            return false;
    }
    return true;
}

// The patterns are NULL where the agent saw it.
static bool outcomes_agree(const Probe *probe, int task, const TaskPatterns *patterns) {
    GsOutcome predicted = probe->predicted.tasks[task].outcome,
              observed = probe->observed.tasks[task].outcome;
    if (predicted == GS_COMPLETED && observed == GS_IDLE)
        return runs_are_marginal(&probe->predicted, task, probe->tolerance);
    if (predicted == GS_IDLE && observed == GS_COMPLETED)
        return runs_are_marginal(&probe->observed, task, probe->tolerance);
    // Without a line of its own, either looks like a run that never ended.
    if (patterns && observed == GS_KILLED &&
        (predicted == GS_INTERRUPTED || predicted == GS_FAILED))
        return !patterns->of[predicted == GS_FAILED ? SIGN_FAILED : SIGN_INTERRUPTED];
    return predicted == observed;
}

// An overdue periodic firing is dropped without a count, and without a trace in any log.
static bool loss_is_invisible(const GsTaskResult *predicted, const GsTaskResult *observed) {
    if (predicted->outcome == GS_DROPPED)
        return observed->dropped == GS_UNSET || predicted->dropped == 0;
    return predicted->outcome == GS_REJECTED && observed->rejected == GS_UNSET;
}

static void compare_count(Probe *probe, const char *task, const char *what, int64_t predicted,
                          int64_t observed) {
    if (observed != GS_UNSET && observed != predicted && !probe->predicted.drawn)
        ADD(probe->differences, "%s: %" G_GINT64_FORMAT " %s, not %" G_GINT64_FORMAT, task,
            observed, what, predicted);
}

static void compare_task(Probe *probe, const char *name, int task, const Evidence *evidence) {
    const TaskPatterns *patterns = &evidence->patterns->tasks[task];
    const GsTaskResult *predicted = &probe->predicted.tasks[task];
    GsTaskResult *observed = &probe->observed.tasks[task];
    const char *outcome = gs_outcome_name(predicted->outcome);
    if (!patterns->of[SIGN_START])
        return;
    if (predicted->runs > 0 && !task_has_lines(&evidence->tasks[task])) {
        ADD(probe->differences, "%s: no line matched its patterns, though it should have run",
            name);
    } else if (observed->outcome == GS_UNKNOWN) {
        return;
    } else if (observed->outcome > predicted->outcome && loss_is_invisible(predicted, observed)) {
        observed->outcome = GS_UNKNOWN;
        ADD(probe->notes, "%s: predicted %s, which its log cannot show.", name, outcome);
    } else if (!outcomes_agree(probe, task, patterns)) {
        ADD(probe->differences, "%s: %s, not %s", name, gs_outcome_name(observed->outcome),
            outcome);
    } else {
        compare_count(probe, name, "dropped", predicted->dropped, observed->dropped);
        compare_count(probe, name, "rejected", predicted->rejected, observed->rejected);
        if (observed->outcome == GS_KILLED && predicted->outcome != GS_KILLED)
            ADD(probe->notes,
                "%s: a run never logged its end; log.%s would tell whether it was killed or %s.",
                name, outcome, outcome);
    }
}

static void compare_seen_task(Probe *probe, const char *name, int task) {
    const GsTaskResult *predicted = &probe->predicted.tasks[task];
    const GsTaskResult *observed = &probe->observed.tasks[task];
    if (observed->outcome > predicted->outcome && loss_is_invisible(predicted, observed)) {
        ADD(probe->notes, "%s: predicted %s, which leaves no trace in the application.", name,
            gs_outcome_name(predicted->outcome));
    } else if (!outcomes_agree(probe, task, NULL)) {
        ADD(probe->differences, "%s: %s, not %s", name, gs_outcome_name(observed->outcome),
            gs_outcome_name(predicted->outcome));
    }
}

static void compare_strangers(Probe *probe) {
    EACH_IN(const ProbeStranger, stranger, probe->strangers) {
        if (gs_outcome_harmful(stranger->outcome))
            ADD(probe->differences, "%s: %s, and the scenario has no such task", stranger->name,
                gs_outcome_name(stranger->outcome));
    }
}

static ProbeMessage *first_unseen(GArray *messages, const MessageKind *kind) {
    for (guint i = 0; i < messages->len; i++) {
        ProbeMessage *message = &g_array_index(messages, ProbeMessage, i);
        if (message->kind == kind && message->observed == GS_UNSET)
            return message;
    }
    return NULL;
}

// A message that is missing proves nothing, as the log's level may hide it.
static void compare_messages(Probe *probe, const GsScenario *scenario, const GArray *seen) {
    messages_predict(scenario, &probe->predicted, probe->messages);
    for (guint i = 0; i < seen->len; i++) {
        ProbeMessage message = g_array_index(seen, ProbeMessage, i);
        message.text = g_strdup(message.text);
        ProbeMessage *twin = first_unseen(probe->messages, message.kind);
        if (twin) {
            message.predicted = twin->predicted;
            *twin = message;
            continue;
        }
        g_array_append_val(probe->messages, message);
        if (message.kind->is_timeout)
            ADD(probe->differences, "%s, which was not predicted: %s", message.kind->meaning,
                message.text);
    }
}

static void judge(const GsScenario *scenario, GsResult *observed) {
    gs_judge(scenario, observed);
    for (size_t i = 0; i < observed->check_count; i++)
        if (observed->checks[i].kind == GS_CHECK_EXIT_CODE && observed->exit_code == GS_NONE)
            observed->checks[i].actual = GS_UNSET;
}

void probe_compare(Probe *probe, const GsScenario *scenario, const Evidence *evidence,
                   const Testimony *testimony, Ending ending) {
    compare_exit(probe, ending);
    for (int task = 0; task < (int)scenario->task_count; task++)
        if (!testimony || !testimony_covers(testimony, task))
            compare_task(probe, scenario->tasks[task].name, task, evidence);
        else if (!testimony_is_shared(testimony, &probe->predicted, task))
            compare_seen_task(probe, scenario->tasks[task].name, task);
    compare_strangers(probe);
    compare_messages(probe, scenario, evidence->messages);
    judge(scenario, &probe->observed);
    if (probe->predicted.drawn)
        ADD(probe->notes,
            "The prediction drew its durations, so times and counts are not compared.");
}
