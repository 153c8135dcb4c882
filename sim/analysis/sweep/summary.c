#include "sim/analysis/sweep/summary.h"

#include <float.h>
#include <math.h>
#include <string.h>

static double share_of(double time, GsInstant from, GsInstant to) {
    return to > from ? CLAMP(time / (double)(to - from), 0, 1) : 0;
}

static double share_of_window(const GsFold *fold, double time) {
    return share_of(time, fold->span.from, fold->span.to);
}

// What is left of a stretch is idle. Weighted samples leave a little even where nothing is.
static double idle_share(double busy, GsInstant from, GsInstant to) {
    double idle = (double)(to - from) - busy;
    return idle > (double)(to - from) * 1e-12 ? share_of(idle, from, to) : 0;
}

static void set_shares(const GsFold *fold, int index, GsTaskSweep *task) {
    GsSweepSpan span = fold->span;
    double busy = 0;
    double busy_at_startup = 0;
    for (GsOutcome outcome = 0; outcome < GS_IDLE; outcome++) {
        double time = fold->sums[gs__outcome_sum(index, outcome)];
        double startup = fold->startup_sums[gs__outcome_sum(index, outcome)];
        task->share[outcome] = share_of_window(fold, time);
        task->startup_share[outcome] = share_of(startup, span.from, span.steady_from);
        task->steady_share[outcome] = share_of(time - startup, span.steady_from, span.to);
        busy += time;
        busy_at_startup += startup;
    }
    task->share[GS_IDLE] = idle_share(busy, span.from, span.to);
    task->startup_share[GS_IDLE] = idle_share(busy_at_startup, span.from, span.steady_from);
    task->steady_share[GS_IDLE] = idle_share(busy - busy_at_startup, span.steady_from, span.to);
    task->harmed_share = share_of_window(fold, fold->sums[gs__harmed_sum(index)]);
}

static void summarize_task(GsFold *fold, const GsEstimate *estimate, int index, GsTaskSweep *task) {
    GsTaskFold *own = &fold->tasks[index];
    GsTimeline *timeline = &own->timeline;
    set_shares(fold, index, task);
    double at_risk = gs__time_at_risk(fold, fold->sums, index);
    double leeway = estimate != NULL ? estimate->leeway[index] : 0;
    double unseen = estimate != NULL && leeway == 0 ? estimate->unseen : 0;
    task->harmful_share = share_of_window(fold, at_risk);
    task->harmful_low = share_of_window(fold, at_risk - leeway - unseen);
    task->harmful_high = share_of_window(fold, at_risk + leeway + unseen);
    task->estimated = estimate != NULL;
    task->at_risk = at_risk > 0 || own->risks & 1U << own->worst.result.outcome;
    task->exercised = own->exercised;
    task->worst = own->worst;
    gs__timeline_end(timeline);
    task->window_count = timeline->windows->len;
    task->windows = g_memdup2(timeline->windows->data, task->window_count * sizeof(GsWindow));
    task->windows_cut = timeline->windows_cut;
    memcpy(task->strip, timeline->strip, sizeof task->strip);
    memcpy(task->startup_strip, timeline->startup_strip, sizeof task->startup_strip);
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

// One for each pool, in the name of the task that loads it most.
static void add_backlog_checks(const GsPaces *paces, GsSweep *sweep) {
    size_t first = sweep->check_count;
    for (int task = 0; task < (int)sweep->task_count; task++) {
        const GsPace *pace = &paces->tasks[task];
        if (!pace->backlog_is_unbounded)
            continue;
        GsCheck *check = sweep->checks + first;
        while (check < sweep->checks + sweep->check_count &&
               paces->tasks[check->task].pool != pace->pool)
            check++;
        if (check == sweep->checks + sweep->check_count)
            sweep->check_count++;
        else if (paces->tasks[check->task].mean / paces->tasks[check->task].period >=
                 pace->mean / pace->period)
            continue;
        *check =
            (GsCheck){.kind = GS_CHECK_BACKLOG,
                      .task = task,
                      .expected = llround(pace->threads),
                      .actual = (int64_t)fmin(floor(pace->threads_needed) + 1, (double)GS_FOREVER),
                      .stop_at = sweep->tasks[task].worst.stop_at,
                      .life = sweep->tasks[task].worst.life,
                      .failing_share = 1};
    }
}

static void judge(const GsFold *fold, const GsPaces *paces, bool endless, GsSweep *sweep) {
    sweep->checks = g_new(GsCheck, fold->check_count + 2 * sweep->task_count + 1);
    sweep->check_count = fold->check_count;
    for (size_t i = 0; i < fold->check_count; i++) {
        GsCheck *check = &sweep->checks[i];
        *check = fold->checks[i];
        const GsTaskExpectation *expectation = check->expectation;
        double tolerated = expectation ? expectation->tolerate : 0;
        // How often a call of unknown time comes is not known, so no share can excuse it.
        if (expectation && tolerated > 0 && tolerated < 1 &&
            fold->scenario->tasks[expectation->task].untimed)
            tolerated = 0;
        check->failing_share = share_of_window(fold, fold->sums[gs__check_sum(fold, i)]);
        // A percentage is rarely a double, and a share that equals it must pass.
        check->passed |= tolerated > 0 && check->failing_share <= tolerated * (1 + 4 * DBL_EPSILON);
    }
    if (endless && fold->check_count > 0)
        add_backlog_checks(paces, sweep);
    add_exercise_checks(fold->scenario, sweep);
    sweep->passed = true;
    for (size_t i = 0; i < sweep->check_count; i++)
        sweep->passed &= sweep->checks[i].passed;
}

GsSweep gs__summarize(GsFold *fold, const GsPaces *paces, const GsEstimate *estimate,
                      bool endless) {
    const GsScenario *scenario = fold->scenario;
    GsSweep sweep = {
        .from = fold->span.from,
        .to = fold->span.to,
        .steady_from = fold->span.steady_from,
        .exact = estimate == NULL,
        .longest_stop = fold->longest_stop,
        .longest_stop_at = fold->longest_stop_at.stop_at,
        .longest_stop_life = fold->longest_stop_at.life,
        .sigkill_share = share_of_window(fold, fold->sums[gs__sigkill_sum(fold)]),
        .tasks = g_new0(GsTaskSweep, scenario->task_count),
        .task_count = scenario->task_count,
        .measures = g_memdup2(fold->measures, scenario->measure_count * sizeof(GsMeasureSweep)),
        .pieces = fold->stops,
    };
    for (int task = 0; task < (int)scenario->task_count; task++)
        summarize_task(fold, estimate, task, &sweep.tasks[task]);
    for (size_t i = 0; i < scenario->measure_count; i++)
        sweep.measures[i].mean =
            fold->sums[gs__measure_sum(fold, i)] / (double)(sweep.to - sweep.from);
    judge(fold, paces, endless, &sweep);
    return sweep;
}
