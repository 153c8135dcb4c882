// A sweep skips cycles, recalls stops and estimates. Each is held against the plain sweep.
#include <math.h>

#include "harness/verify/soak/properties.h"
#include "sim/gracesim.h"

static bool close_to(double a, double b) { return fabs(a - b) <= 1e-9 * fmax(1, fabs(b)); }

static char *check_windows(const GsTaskSweep *task, const GsTaskSweep *plain, int index) {
    REQUIRE(task->window_count == plain->window_count && task->windows_cut == plain->windows_cut,
            "task %d has %zu windows, not %zu", index, task->window_count, plain->window_count);
    for (size_t i = 0; i < task->window_count; i++) {
        GsWindow a = task->windows[i];
        GsWindow b = plain->windows[i];
        REQUIRE(a.from == b.from && a.to == b.to && a.outcome == b.outcome,
                "task %d differs in the window from %" G_GINT64_FORMAT " ms", index, b.from);
    }
    // A mark in a repeated stretch may spread, but none may be lost.
    for (int cell = 0; cell < GS_STRIP_CELLS; cell++) {
        unsigned near = task->strip[MAX(0, cell - 1)] | task->strip[cell] |
                        task->strip[MIN(GS_STRIP_CELLS - 1, cell + 1)];
        REQUIRE((plain->strip[cell] & ~near) == 0, "task %d lacks a mark in cell %d", index, cell);
    }
    return NULL;
}

static char *check_task(const GsTaskSweep *task, const GsTaskSweep *plain, int index) {
    for (GsOutcome outcome = 0; outcome <= GS_IDLE; outcome++) {
        REQUIRE(task->share[outcome] == plain->share[outcome] &&
                    task->startup_share[outcome] == plain->startup_share[outcome],
                "task %d is %s at %g of instants, not %g", index, gs_outcome_name(outcome),
                task->share[outcome], plain->share[outcome]);
    }
    REQUIRE(task->harmed_share == plain->harmed_share && task->exercised == plain->exercised,
            "task %d has a wrong share of harm", index);
    REQUIRE(task->worst.result.outcome == plain->worst.result.outcome &&
                task->worst.result.cause.margin == plain->worst.result.cause.margin,
            "the worst case of task %d is at %" G_GINT64_FORMAT " ms, not %" G_GINT64_FORMAT, index,
            task->worst.stop_at, plain->worst.stop_at);
    return check_windows(task, plain, index);
}

static char *check_same(const GsScenario *scenario, const GsSweep *sweep, const GsSweep *plain) {
    REQUIRE(sweep->exact, "the plain sweep is exact, and this one is not");
    char *fault = NULL;
    for (int task = 0; task < (int)sweep->task_count && fault == NULL; task++)
        fault = check_task(&sweep->tasks[task], &plain->tasks[task], task);
    if (fault != NULL)
        return fault;
    REQUIRE(sweep->check_count == plain->check_count, "the checks differ in number");
    for (size_t i = 0; i < sweep->check_count; i++) {
        GsCheck a = sweep->checks[i];
        GsCheck b = plain->checks[i];
        REQUIRE(a.passed == b.passed && a.failing_share == b.failing_share && a.actual == b.actual,
                "check %zu fails at %g with %" G_GINT64_FORMAT ", not at %g with %" G_GINT64_FORMAT,
                i, a.failing_share, a.actual, b.failing_share, b.actual);
    }
    for (size_t i = 0; i < scenario->measure_count; i++) {
        REQUIRE(sweep->measures[i].worst == plain->measures[i].worst &&
                    close_to(sweep->measures[i].mean, plain->measures[i].mean),
                "the measure %s differs", scenario->measures[i].name);
    }
    REQUIRE(sweep->longest_stop == plain->longest_stop &&
                sweep->sigkill_share == plain->sigkill_share,
            "the longest stop or the share of SIGKILL differs");
    return NULL;
}

char *check_replays(const GsScenario *scenario, const GsSweep *sweep) {
    for (int task = 0; task < (int)scenario->task_count; task++) {
        const GsWorstCase *worst = &sweep->tasks[task].worst;
        g_auto(GsResult) result = {0};
        GsRunOptions options = {worst->stop_at, worst->life, false, GS_DEFAULT_MAX_EVENTS, false};
        REQUIRE(gs_run(scenario, options, &result) == GS_OK &&
                    result.tasks[task].outcome == worst->result.outcome &&
                    result.tasks[task].harmed == worst->result.harmed,
                "the worst case of task %d does not replay", task);
    }
    return NULL;
}

// With too little work allowed for an exact sweep, most of the window is estimated.
static char *check_estimate(const GsScenario *scenario, GsSweepOptions options,
                            const GsSweep *plain, ShortcutCounts *counts) {
    enum { LITTLE_WORK = 400000 };
    g_auto(GsSweep) sweep = {0};
    options.max_events = LITTLE_WORK;
    options.endless = true;
    if (gs_sweep(scenario, options, &sweep) != GS_OK || sweep.exact)
        return NULL;
    for (size_t task = 0; task < sweep.task_count; task++) {
        const GsTaskSweep *own = &sweep.tasks[task];
        double truth = plain->tasks[task].harmful_share;
        counts->shares++;
        counts->shares_covered +=
            own->harmful_low <= truth + 1e-12 && truth - 1e-12 <= own->harmful_high;
        counts->risks += truth > 0;
        counts->risks_found +=
            truth > 0 && gs_is_risk(scenario, (int)task, own->worst.result.outcome);
    }
    return check_replays(scenario, &sweep);
}

char *check_shortcuts(const GsScenario *scenario, GsInstant to, ShortcutCounts *counts) {
    enum { MOST_PLAIN_EVENTS = 6000000 };
    GsSweepOptions options = {.from = scenario->stop.from,
                              .to = to,
                              .lives = GS_DEFAULT_LIVES,
                              .workers = 1,
                              .max_events = MOST_PLAIN_EVENTS};
    g_auto(GsSweep) plain = {0};
    g_auto(GsSweep) sweep = {0};
    if (scenario->replicas != NULL || gs_sweep_plainly(scenario, options, 1, &plain) != GS_OK)
        return NULL;
    options.max_events = GS_DEFAULT_MAX_EVENTS;
    REQUIRE(gs_sweep(scenario, options, &sweep) == GS_OK, "the sweep is refused");
    char *fault = check_replays(scenario, &sweep);
    if (fault != NULL || sweep.lives > 0)
        return fault;
    counts->compared++;
    counts->shortened += sweep.pieces < plain.pieces / 2;
    fault = check_same(scenario, &sweep, &plain);
    return fault != NULL ? fault : check_estimate(scenario, options, &plain, counts);
}
