#include "reports/views/margins.h"

#include <signal.h>

#include "reports/views/cause.h"
#include "reports/views/words.h"

enum { CUT_SHORT = 1U << GS_KILLED | 1U << GS_INTERRUPTED };

// Whether the check would also hold if a close decision went the other way.
static bool allows_other_side(const GsCheck *check, const GsTaskResult *task) {
    unsigned allowed = check->expectation->outcomes;
    if (gs_outcome_harmful(task->outcome))
        return check->expectation->safe || (allowed & 1U << GS_COMPLETED);
    return (allowed & CUT_SHORT) == CUT_SHORT;
}

// Without a budget, or with more work queued behind it, a run a little shorter changes nothing.
static bool is_cut_by_budget(const GsTaskResult *task) {
    return task->cause.allowed > 0 && task->dropped == 0;
}

static void doubt_outcome(Doubts *doubts, const GsScenario *scenario, const GsCheck *check,
                          const GsTaskResult *task) {
    const char *name = scenario->tasks[check->expectation->task].name;
    if (!check->passed || allows_other_side(check, task))
        return;
    if (task->cause.race) {
        doubts_raise(doubts, DOUBT_RACE, name, "%s is %s on one side of a race", name,
                     gs_outcome_name(task->outcome));
    } else if (has_thin_margin(task) &&
               (!gs_outcome_harmful(task->outcome) || is_cut_by_budget(task))) {
        g_autofree char *setting = setting_clause(scenario, &task->cause);
        doubts_raise(doubts, DOUBT_THIN_MARGIN, name, "%s is %s by a thin margin of %s%s%s", name,
                     gs_outcome_name(task->outcome), duration_word(ABS(task->cause.margin)).text,
                     setting ? "; " : "", setting ? setting : "");
    }
}

// Spare is the time between the exit and SIGKILL, or GS_UNSET after SIGKILL. The bound of
// exit-within is no budget of the process, so being close to it puts no work at stake.
static void doubt_exit(Doubts *doubts, const GsCheck *check, GsDuration spare) {
    if (check->passed && check->kind == GS_CHECK_EXIT_CODE && spare != GS_UNSET &&
        spare < GS_THIN_MARGIN)
        doubts_raise(doubts, DOUBT_THIN_MARGIN, "exit",
                     "the exit has a thin margin of %s against SIGKILL", duration_word(spare).text);
}

GsDuration thin_exit_margin(const GsScenario *scenario, const GsResult *result) {
    GsDuration within = scenario->expect.exit_within;
    GsDuration spare = result->sigkill - result->exit_at;
    if (result->exit_code == 128 + SIGKILL)
        return GS_UNSET;
    if (within != GS_UNSET)
        spare = MIN(spare, ABS(result->stop_at + within - result->exit_at));
    return spare < GS_THIN_MARGIN ? spare : GS_UNSET;
}

static void doubt_lock(Doubts *doubts, const GsScenario *scenario, const GsCheck *check,
                       GsCloseCall call) {
    if (check->passed && check->measure && check->measure->task == call.task &&
        call.margin < GS_THIN_MARGIN)
        doubts_raise(doubts, DOUBT_THIN_MARGIN, scenario->tasks[call.task].name,
                     "at %s, whether %s got its lock rested on %s", duration_word(call.at).text,
                     scenario->tasks[call.task].name, duration_word(call.margin).text);
}

void doubt_stop_margins(Doubts *doubts, const GsScenario *scenario, const GsResult *result) {
    bool killed = result->exit_code == 128 + SIGKILL;
    for (size_t i = 0; i < result->check_count; i++) {
        const GsCheck *check = &result->checks[i];
        if (check->kind == GS_CHECK_OUTCOME)
            doubt_outcome(doubts, scenario, check, &result->tasks[check->expectation->task]);
        if (result->fleet)
            doubt_lock(doubts, scenario, check, result->fleet->closest);
        doubt_exit(doubts, check, killed ? GS_UNSET : result->sigkill - result->exit_at);
    }
    if (result->failing_shift != 0)
        doubts_raise(doubts, DOUBT_CLOSE_CALL, "stop", "a stop %s %s would fail",
                     duration_word(ABS(result->failing_shift)).text,
                     result->failing_shift > 0 ? "later" : "earlier");
}

void doubt_sweep_margins(Doubts *doubts, const GsScenario *scenario, const GsSweep *sweep) {
    GsDuration sigkill = gs_platform_deadlines(&scenario->platform).sigkill;
    bool killed = sweep->sigkill_share > 0 || sweep->longest_stop > sigkill;
    for (size_t i = 0; i < sweep->check_count; i++) {
        const GsCheck *check = &sweep->checks[i];
        // Harm that expect allows or tolerates is the user's accepted risk, however narrow.
        const GsTaskResult *worst = check->kind == GS_CHECK_OUTCOME
                                        ? &sweep->tasks[check->expectation->task].worst.result
                                        : NULL;
        if (worst && !gs_outcome_harmful(worst->outcome))
            doubt_outcome(doubts, scenario, check, worst);
        doubt_exit(doubts, check, killed ? GS_UNSET : sigkill - sweep->longest_stop);
    }
}
