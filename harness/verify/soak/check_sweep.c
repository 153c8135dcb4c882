#include <math.h>

#include "harness/verify/soak/generate.h"
#include "harness/verify/soak/properties.h"
#include "sim/gracesim.h"

// What a run at every instant adds up to.
typedef struct {
    int64_t outcomes[MOST_TASKS][GS_OUTCOME_COUNT];
    int64_t harmed[MOST_TASKS];
    int64_t *failures;
    int64_t *measure_sums;
    GsDuration longest_stop;
} Totals;

static GsOutcome swept_outcome(const GsTaskSweep *task, GsInstant at) {
    for (size_t i = 0; i < task->window_count; i++)
        if (task->windows[i].from <= at && at < task->windows[i].to)
            return task->windows[i].outcome;
    return GS_IDLE;
}

static char *add_instant(const GsScenario *scenario, const GsSweep *sweep, GsInstant at,
                         Totals *totals) {
    g_auto(GsResult) result = {0};
    REQUIRE(gs_run(scenario, (GsRunOptions){at, 1, false, GS_DEFAULT_MAX_EVENTS, false}, &result) ==
                GS_OK,
            "a run is refused");
    for (int task = 0; task < (int)scenario->task_count; task++) {
        GsOutcome outcome = result.tasks[task].outcome;
        REQUIRE(outcome == swept_outcome(&sweep->tasks[task], at),
                "stopped at %" G_GINT64_FORMAT " ms t%d is %s, and the sweep differs", at, task,
                gs_outcome_name(outcome));
        totals->outcomes[task][outcome]++;
        totals->harmed[task] += result.tasks[task].harmed;
    }
    for (size_t i = 0; i < result.check_count; i++)
        totals->failures[i] += !result.checks[i].passed;
    for (size_t i = 0; i < scenario->measure_count; i++) {
        REQUIRE(result.measures[i] <= sweep->measures[i].worst, "the sweep misses the worst %s",
                scenario->measures[i].name);
        totals->measure_sums[i] += result.measures[i];
    }
    totals->longest_stop = MAX(totals->longest_stop, result.exit_at - at);
    return NULL;
}

static bool is_share(const GsSweep *sweep, double share, int64_t instants) {
    return llround(share * (double)(sweep->to - sweep->from)) == instants;
}

static char *check_totals(const GsScenario *scenario, const GsSweep *sweep, const Totals *totals) {
    for (int task = 0; task < (int)scenario->task_count; task++) {
        for (GsOutcome outcome = 0; outcome <= GS_IDLE; outcome++) {
            REQUIRE(
                is_share(sweep, sweep->tasks[task].share[outcome], totals->outcomes[task][outcome]),
                "t%d has a wrong share of %s", task, gs_outcome_name(outcome));
        }
        REQUIRE(is_share(sweep, sweep->tasks[task].harmed_share, totals->harmed[task]),
                "t%d has a wrong share of harm", task);
    }
    for (size_t i = 0; i < sweep->check_count && sweep->checks[i].kind != GS_CHECK_EXERCISED; i++) {
        const GsCheck *check = &sweep->checks[i];
        REQUIRE(is_share(sweep, check->failing_share, totals->failures[i]) &&
                    check->passed == (totals->failures[i] == 0),
                "check %zu fails at %" G_GINT64_FORMAT " instants, and the sweep differs", i,
                totals->failures[i]);
    }
    for (size_t i = 0; i < scenario->measure_count; i++) {
        REQUIRE(is_share(sweep, sweep->measures[i].mean, totals->measure_sums[i]),
                "the mean %s is wrong", scenario->measures[i].name);
    }
    REQUIRE(sweep->longest_stop == totals->longest_stop, "the longest stop is wrong");
    return NULL;
}

char *check_sweep(const GsScenario *scenario) {
    GsSweepOptions options = {.from = scenario->stop.from,
                              .to = scenario->stop.to,
                              .lives = 1,
                              .workers = 1,
                              .max_events = GS_DEFAULT_MAX_EVENTS};
    g_auto(GsSweep) sweep = {0};
    REQUIRE(gs_sweep(scenario, options, &sweep) == GS_OK, "the sweep is refused");
    if (!sweep.exact) {
        // An estimate promises only that its worst cases replay.
        char *fault = check_replays(scenario, &sweep);
        if (fault != NULL || scenario->replicas != NULL)
            return fault;
        gs_sweep_clear(&sweep);
        REQUIRE(gs_sweep_plainly(scenario, options, 1, &sweep) == GS_OK, "the sweep is refused");
    }
    g_autofree int64_t *failures = g_new0(int64_t, sweep.check_count + 1);
    g_autofree int64_t *measure_sums = g_new0(int64_t, scenario->measure_count + 1);
    Totals totals = {.failures = failures, .measure_sums = measure_sums};
    char *fault = NULL;
    for (GsInstant at = sweep.from; at < sweep.to && fault == NULL; at++)
        fault = add_instant(scenario, &sweep, at, &totals);
    return fault != NULL ? fault : check_totals(scenario, &sweep, &totals);
}
