#include "sim/analysis/summary.h"

#include <math.h>
#include <string.h>

#include "sim/model/risk.h"

#define Z_95 1.96
// With no case in n trials, 3 / n bounds the chance at 95%.
#define RULE_OF_THREE 3.0

GsSummary gs__summary_new(const GsScenario *scenario) {
    return (GsSummary){
        .scenario = scenario,
        .sweep = {.tasks = g_new0(GsTaskSweep, scenario->task_count),
                  .task_count = scenario->task_count,
                  .measures = g_new0(GsMeasureSweep, scenario->measure_count)},
        .squares = g_new0(double, scenario->task_count),
    };
}

static void adopt_worst(GsTaskSweep *task, const GsTaskFold *fold) {
    task->worst = fold->worst;
    g_free(task->windows);
    task->window_count = fold->windows->len;
    task->windows = g_memdup2(fold->windows->data, task->window_count * sizeof(GsWindow));
    task->windows_cut = fold->windows_cut;
    memcpy(task->strip, fold->strip, sizeof task->strip);
    memcpy(task->startup_strip, fold->startup_strip, sizeof task->startup_strip);
}

// Until the end, shares are sums of milliseconds, which doubles hold exactly.
static void add_task(GsSummary *summary, const GsFold *fold, size_t index, bool counted) {
    GsTaskSweep *task = &summary->sweep.tasks[index];
    const GsTaskFold *life = &fold->tasks[index];
    const GsTaskResult *worst = &life->worst.result;
    if (summary->merged == 0 || gs__is_worse_case(worst, worst->cause.margin, &task->worst.result,
                                                  task->worst.result.cause.margin))
        adopt_worst(task, life);
    task->exercised |= life->exercised;
    if (!counted)
        return;
    double harmful = 0;
    for (GsOutcome outcome = 0; outcome <= GS_IDLE; outcome++) {
        task->startup_share[outcome] += (double)life->startup[outcome];
        task->steady_share[outcome] += (double)life->steady[outcome];
        harmful += gs_is_risk(summary->scenario, (int)index, outcome)
                       ? (double)(life->startup[outcome] + life->steady[outcome])
                       : 0;
    }
    task->harmful_share += harmful;
    task->harmed_share += (double)life->harmed;
    summary->squares[index] += pow(harmful / (double)(fold->to - fold->from), 2);
}

static void add_check(GsCheck *known, const GsCheck *check, bool counted) {
    double failing = known->failing_share + (counted ? check->failing_share : 0);
    if (gs__is_worse_failure(check, known))
        *known = *check;
    known->failing_share = failing;
}

static void begin(GsSweep *sweep, const GsFold *fold) {
    sweep->from = fold->from;
    sweep->to = fold->to;
    sweep->steady_from = fold->steady_from;
    sweep->longest_stop = -1;
    sweep->check_count = fold->check_count;
    sweep->checks = g_memdup2(fold->checks, fold->check_count * sizeof(GsCheck));
    for (size_t i = 0; i < sweep->check_count; i++)
        sweep->checks[i].failing_share = 0;
}

void gs__summary_add(GsSummary *summary, const GsFold *fold, bool counted) {
    GsSweep *sweep = &summary->sweep;
    if (summary->merged == 0)
        begin(sweep, fold);
    for (size_t task = 0; task < sweep->task_count; task++)
        add_task(summary, fold, task, counted);
    for (size_t i = 0; i < sweep->check_count; i++)
        add_check(&sweep->checks[i], &fold->checks[i], counted);
    for (size_t i = 0; i < summary->scenario->measure_count; i++) {
        double sum = sweep->measures[i].mean + (counted ? fold->measures[i].mean : 0);
        if (summary->merged == 0 || fold->measures[i].worst > sweep->measures[i].worst)
            sweep->measures[i] = fold->measures[i];
        sweep->measures[i].mean = sum;
    }
    if (fold->longest_stop > sweep->longest_stop) {
        sweep->longest_stop = fold->longest_stop;
        sweep->longest_stop_at = fold->longest_stop_at;
        sweep->longest_stop_life = fold->life;
    }
    sweep->sigkill_share += counted ? (double)fold->sigkilled : 0;
    sweep->sample_step = MAX(sweep->sample_step, fold->sample_step);
    sweep->pieces += fold->pieces;
    sweep->events += fold->events;
    summary->merged++;
    summary->counted += counted;
}

static double share(const GsSummary *summary, double milliseconds, GsInstant from, GsInstant to) {
    return to > from ? milliseconds / ((double)(to - from) * summary->counted) : 0;
}

static void set_interval(GsTaskSweep *task, double squares, int lives) {
    double mean = task->harmful_share;
    double half = 1;
    if (lives > 1)
        half = Z_95 * sqrt(fmax(0, squares - lives * mean * mean) / (lives - 1) / lives);
    task->harmful_low = fmax(0, mean - half);
    task->harmful_high = fmin(1, mean > 0 ? mean + half : RULE_OF_THREE / lives);
}

static void finish_task(const GsSummary *summary, size_t index, bool drawn) {
    const GsSweep *sweep = &summary->sweep;
    GsTaskSweep *task = &sweep->tasks[index];
    for (GsOutcome outcome = 0; outcome <= GS_IDLE; outcome++) {
        double startup = task->startup_share[outcome];
        double steady = task->steady_share[outcome];
        task->share[outcome] = share(summary, startup + steady, sweep->from, sweep->to);
        task->startup_share[outcome] = share(summary, startup, sweep->from, sweep->steady_from);
        task->steady_share[outcome] = share(summary, steady, sweep->steady_from, sweep->to);
    }
    task->harmed_share = share(summary, task->harmed_share, sweep->from, sweep->to);
    task->harmful_share = share(summary, task->harmful_share, sweep->from, sweep->to);
    task->harmful_low = task->harmful_share;
    task->harmful_high = task->harmful_share;
    if (drawn)
        set_interval(task, summary->squares[index], summary->counted);
}

// An expectation says nothing of a task that never ran, unless the task is switched off and was
// merely caught by a glob, or the expectation is about work that is lost without running.
static bool needs_exercise(const GsScenario *scenario, const GsTaskExpectation *expectation,
                           const GsTaskSweep *swept) {
    const GsTask *task = &scenario->tasks[expectation->task];
    if (task->trigger == GS_SWITCHED_OFF) {
        return g_str_equal(expectation->pattern, task->name) &&
               expectation->outcomes != 1U << GS_IDLE;
    }
    unsigned without_a_run = 1U << GS_DROPPED | 1U << GS_REJECTED | 1U << GS_IDLE;
    bool about_losses = expectation->outcomes != 0 && (expectation->outcomes & ~without_a_run) == 0;
    return !(about_losses && swept->share[GS_DROPPED] + swept->share[GS_REJECTED] > 0);
}

static void fail_as_unexercised(GsSweep *sweep, const GsTaskExpectation *expectation,
                                const GsMeasure *measure) {
    sweep->checks[sweep->check_count++] = (GsCheck){.kind = GS_CHECK_EXERCISED,
                                                    .expectation = expectation,
                                                    .measure = measure,
                                                    .stop_at = sweep->to - 1,
                                                    .life = 1,
                                                    .failing_share = 1};
}

static void add_exercise_checks(const GsScenario *scenario, GsSweep *sweep) {
    g_autofree bool *reported = g_new0(bool, scenario->task_count + 1);
    sweep->checks = g_renew(GsCheck, sweep->checks, sweep->check_count + scenario->task_count);
    for (size_t i = 0; i < scenario->expect.task_count; i++) {
        const GsTaskExpectation *expectation = &scenario->expect.tasks[i];
        const GsTaskSweep *task = &sweep->tasks[expectation->task];
        if (!task->exercised && !reported[expectation->task] &&
            needs_exercise(scenario, expectation, task)) {
            reported[expectation->task] = true;
            fail_as_unexercised(sweep, expectation, NULL);
        }
    }
    for (size_t i = 0; i < scenario->measure_count; i++) {
        const GsMeasure *measure = &scenario->measures[i];
        if (measure->at_most != GS_UNSET && sweep->measures[i].worst == 0 &&
            !sweep->tasks[measure->task].exercised && !reported[measure->task]) {
            reported[measure->task] = true;
            fail_as_unexercised(sweep, NULL, measure);
        }
    }
}

GsSweep gs__summary_finish(GsSummary *summary, bool drawn) {
    GsSweep *sweep = &summary->sweep;
    sweep->exact = !drawn && sweep->sample_step == 0;
    sweep->lives = drawn ? summary->counted : 0;
    sweep->sigkill_share = share(summary, sweep->sigkill_share, sweep->from, sweep->to);
    for (size_t task = 0; task < sweep->task_count; task++)
        finish_task(summary, task, drawn);
    for (size_t i = 0; i < summary->scenario->measure_count; i++)
        sweep->measures[i].mean = share(summary, sweep->measures[i].mean, sweep->from, sweep->to);
    for (size_t i = 0; i < sweep->check_count; i++) {
        GsCheck *check = &sweep->checks[i];
        double tolerated = check->expectation != NULL ? check->expectation->tolerate : 0;
        check->failing_share = share(summary, check->failing_share, sweep->from, sweep->to);
        // A percentage is rarely a double, and a share that equals it must pass.
        check->passed |= tolerated > 0 && check->failing_share <= tolerated * (1 + 4 * DBL_EPSILON);
    }
    add_exercise_checks(summary->scenario, sweep);
    sweep->passed = true;
    for (size_t i = 0; i < sweep->check_count; i++)
        sweep->passed &= sweep->checks[i].passed;
    g_free(summary->squares);
    return *sweep;
}
