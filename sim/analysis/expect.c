#include "sim/analysis/expect.h"

#include <glib.h>

static void add_bound(GArray *checks, GsCheck check) {
    if (check.expected != GS_UNSET)
        g_array_append_val(checks, check);
}

static void add_task_checks(GArray *checks, const GsTaskExpectation *expectation) {
    const struct {
        GsCheckKind kind;
        int64_t expected;
    } parts[] = {
        {GS_CHECK_OUTCOME, expectation->outcomes != 0 || expectation->safe ? 0 : GS_UNSET},
        {GS_CHECK_RUNS, expectation->runs},
        {GS_CHECK_DROPPED, expectation->dropped},
        {GS_CHECK_REJECTED, expectation->rejected},
        {GS_CHECK_LATE, expectation->late_at_most},
        {GS_CHECK_OVERLAP, expectation->overlap_at_most},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        add_bound(checks, (GsCheck){.kind = parts[i].kind,
                                    .expectation = expectation,
                                    .expected = parts[i].expected});
    }
}

GsCheck *gs__checks_of(const GsScenario *scenario, size_t *count) {
    const GsExpect *expect = &scenario->expect;
    GArray *checks = g_array_new(false, false, sizeof(GsCheck));
    add_bound(checks, (GsCheck){.kind = GS_CHECK_EXIT_CODE, .expected = expect->exit_code});
    add_bound(checks, (GsCheck){.kind = GS_CHECK_EXIT_WITHIN, .expected = expect->exit_within});
    for (size_t i = 0; i < expect->task_count; i++)
        add_task_checks(checks, &expect->tasks[i]);
    for (size_t i = 0; i < scenario->measure_count; i++) {
        const GsMeasure *measure = &scenario->measures[i];
        add_bound(
            checks,
            (GsCheck){.kind = GS_CHECK_MEASURE, .measure = measure, .expected = measure->at_most});
    }
    *count = checks->len;
    return (GsCheck *)g_array_free(checks, false);
}

static int64_t actual_of(const GsScenario *scenario, const GsResult *result, const GsCheck *check) {
    switch (check->kind) {
    case GS_CHECK_EXIT_CODE:
        return result->exit_code;
    case GS_CHECK_EXIT_WITHIN:
        return result->exit_at == GS_UNSET ? GS_UNSET : result->exit_at - result->stop_at;
    case GS_CHECK_MEASURE:
        return result->measures == NULL ? GS_UNSET
                                        : result->measures[check->measure - scenario->measures];
    case GS_CHECK_OUTCOME:
        return result->tasks[check->expectation->task].outcome;
    case GS_CHECK_RUNS:
        return result->tasks[check->expectation->task].runs;
    case GS_CHECK_DROPPED:
        return result->tasks[check->expectation->task].dropped;
    case GS_CHECK_REJECTED:
        return result->tasks[check->expectation->task].rejected;
    case GS_CHECK_LATE:
        return result->tasks[check->expectation->task].late;
    case GS_CHECK_OVERLAP:
        return result->tasks[check->expectation->task].overlap;
    case GS_CHECK_EXERCISED:
    case GS_CHECK_BACKLOG:
        break;
    }
    g_assert_not_reached();
}

static bool outcome_allowed(const GsTaskExpectation *expectation, const GsTaskResult *task,
                            bool idle_completes) {
    unsigned allowed = expectation->outcomes;
    if (idle_completes && (allowed & 1U << GS_COMPLETED))
        allowed |= 1U << GS_IDLE;
    return task->outcome != GS_UNKNOWN &&
           ((allowed & 1U << task->outcome) || (expectation->safe && !task->harmed));
}

static void judge(const GsScenario *scenario, const GsResult *result, GsCheck *check,
                  bool idle_completes) {
    check->actual = actual_of(scenario, result, check);
    check->stop_at = result->stop_at - result->turn;
    check->life = result->life;
    if (check->kind == GS_CHECK_OUTCOME) {
        check->passed = outcome_allowed(check->expectation,
                                        &result->tasks[check->expectation->task], idle_completes);
    } else if (check->kind == GS_CHECK_EXIT_CODE || check->kind == GS_CHECK_RUNS) {
        check->passed = check->actual == check->expected;
    } else {
        check->passed = check->actual != GS_UNSET && check->actual <= check->expected;
    }
}

void gs__judge_instant(const GsScenario *scenario, const GsResult *result, GsCheck *check) {
    judge(scenario, result, check, true);
}

void gs_judge(const GsScenario *scenario, GsResult *result) {
    g_free(result->checks);
    result->checks = gs__checks_of(scenario, &result->check_count);
    result->passed = true;
    for (size_t i = 0; i < result->check_count; i++) {
        judge(scenario, result, &result->checks[i], false);
        result->passed &= result->checks[i].passed;
    }
}
