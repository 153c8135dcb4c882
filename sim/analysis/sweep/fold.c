#include "sim/analysis/sweep/fold.h"

#include <string.h>

#include "sim/analysis/expect.h"
#include "sim/model/risk.h"

static GsFold *allocate(const GsScenario *scenario, GsSweepSpan span, GsCheck *checks,
                        size_t check_count) {
    size_t sum_count =
        scenario->task_count * GS_OUTCOME_COUNT + check_count + scenario->measure_count + 2;
    GsFold *fold = g_new(GsFold, 1);
    *fold = (GsFold){
        .scenario = scenario,
        .span = span,
        .tasks = g_new0(GsTaskFold, scenario->task_count + 1),
        .measures = g_new0(GsMeasureSweep, scenario->measure_count + 1),
        .checks = checks,
        .check_count = check_count,
        .longest_stop = -1,
        .sums = g_new0(double, sum_count),
        .startup_sums = g_new0(double, sum_count),
        .sum_count = sum_count,
        .ending = {.affected = g_new(GsAffected, scenario->task_count + 1),
                   .failed = g_new(size_t, check_count + 1)},
    };
    for (size_t task = 0; task < scenario->task_count; task++)
        fold->tasks[task].timeline = gs__timeline_new(span);
    return fold;
}

GsFold *gs__fold_new(const GsScenario *scenario, GsSweepSpan span) {
    size_t check_count = 0;
    GsCheck *checks = gs__checks_of(scenario, &check_count);
    GsFold *fold = allocate(scenario, span, checks, check_count);
    for (size_t i = 0; i < check_count; i++)
        checks[i].passed = true;
    for (int task = 0; task < (int)scenario->task_count; task++) {
        fold->tasks[task].worst = (GsWorstCase){span.from, 1, {.outcome = GS_UNKNOWN}};
        for (GsOutcome outcome = 0; outcome < GS_IDLE; outcome++)
            fold->tasks[task].risks |= (unsigned)gs_is_risk(scenario, task, outcome) << outcome;
    }
    for (size_t i = 0; i < scenario->measure_count; i++)
        fold->measures[i].worst = INT64_MIN;
    return fold;
}

GsFold *gs__fold_branch(const GsFold *fold) {
    const GsScenario *scenario = fold->scenario;
    GsFold *branch =
        allocate(scenario, fold->span, g_memdup2(fold->checks, fold->check_count * sizeof(GsCheck)),
                 fold->check_count);
    for (size_t task = 0; task < scenario->task_count; task++) {
        branch->tasks[task].risks = fold->tasks[task].risks;
        branch->tasks[task].worst = fold->tasks[task].worst;
        branch->tasks[task].worst_margin = fold->tasks[task].worst_margin;
    }
    memcpy(branch->measures, fold->measures, scenario->measure_count * sizeof(GsMeasureSweep));
    branch->longest_stop = fold->longest_stop;
    branch->longest_stop_at = fold->longest_stop_at;
    return branch;
}

void gs__fold_free(GsFold *fold) {
    for (size_t task = 0; task < fold->scenario->task_count; task++)
        gs__timeline_clear(&fold->tasks[task].timeline);
    g_free(fold->tasks);
    g_free(fold->measures);
    g_free(fold->checks);
    g_free(fold->sums);
    g_free(fold->startup_sums);
    g_free(fold->ending.affected);
    g_free(fold->ending.failed);
    g_free(fold);
}

double gs__time_at_risk(const GsFold *fold, const double *sums, int task) {
    double time = 0;
    for (GsOutcome outcome = 0; outcome < GS_IDLE; outcome++)
        time += fold->tasks[task].risks & 1U << outcome ? sums[gs__outcome_sum(task, outcome)] : 0;
    return time;
}

// The lower the worse. A loss that is no risk must not hide a run that only just completed.
static int mildness(const GsTaskFold *task, GsOutcome outcome) {
    bool harmless_loss = gs_outcome_harmful(outcome) && !(task->risks & 1U << outcome);
    return harmless_loss ? 2 * GS_COMPLETED + 1 : 2 * (int)outcome;
}

bool gs__fold_is_worse(const GsFold *fold, GsAffected task, GsDuration margin) {
    const GsTaskFold *known = &fold->tasks[task.task];
    const GsTaskResult *worst = &known->worst.result;
    if (task.harmed != worst->harmed)
        return task.harmed;
    if (task.outcome != worst->outcome)
        return mildness(known, task.outcome) < mildness(known, worst->outcome);
    return gs_or(margin, GS_FOREVER) < gs_or(known->worst_margin, GS_FOREVER);
}

static void keep_worse_case(GsFold *fold, int task, const GsTaskResult *result, GsDuration margin,
                            GsStopPoint stop) {
    if (gs__fold_is_worse(fold, (GsAffected){task, result->outcome, result->harmed}, margin)) {
        fold->tasks[task].worst = (GsWorstCase){stop.stop_at, stop.life, *result};
        fold->tasks[task].worst_margin = margin;
    }
}

static bool is_worse_failure(const GsCheck *a, const GsCheck *b) {
    if (a->passed || b->passed)
        return !a->passed;
    return a->kind == GS_CHECK_OUTCOME ? a->actual < b->actual : a->actual > b->actual;
}

const GsEnding *gs__fold_judge(GsFold *fold, const GsResult *result) {
    enum { SIGKILL_EXIT = 137 };
    GsEnding *ending = &fold->ending;
    ending->affected_count = 0;
    ending->failed_count = 0;
    ending->measures = result->measures;
    ending->sigkilled = result->exit_code == SIGKILL_EXIT;
    for (int task = 0; task < (int)fold->scenario->task_count; task++) {
        const GsTaskResult *own = &result->tasks[task];
        if (own->outcome != GS_IDLE)
            ending->affected[ending->affected_count++] =
                (GsAffected){task, own->outcome, own->harmed};
    }
    for (size_t i = 0; i < fold->check_count; i++) {
        GsCheck check = fold->checks[i];
        gs__judge_instant(fold->scenario, result, &check);
        if (!check.passed)
            ending->failed[ending->failed_count++] = i;
    }
    return ending;
}

const GsEnding *gs__fold_note(GsFold *fold, const GsResult *result, GsStopPoint stop) {
    const GsEnding *ending = gs__fold_judge(fold, result);
    for (int task = 0; task < (int)fold->scenario->task_count; task++) {
        const GsTaskResult *own = &result->tasks[task];
        fold->tasks[task].exercised |= own->runs > 0;
        keep_worse_case(fold, task, own, own->cause.margin, stop);
    }
    for (size_t i = 0; i < ending->failed_count; i++) {
        GsCheck *known = &fold->checks[ending->failed[i]];
        GsCheck check = *known;
        gs__judge_instant(fold->scenario, result, &check);
        check.stop_at = stop.stop_at;
        check.life = stop.life;
        *known = is_worse_failure(&check, known) ? check : *known;
    }
    for (size_t i = 0; i < fold->scenario->measure_count; i++)
        if (result->measures[i] > fold->measures[i].worst)
            fold->measures[i] = (GsMeasureSweep){result->measures[i], stop.stop_at, stop.life, 0};
    if (result->exit_at - result->stop_at > fold->longest_stop) {
        fold->longest_stop = result->exit_at - result->stop_at;
        fold->longest_stop_at = stop;
    }
    fold->stops++;
    return ending;
}

static void add_to(const GsFold *fold, double *sums, const GsEnding *ending, double weight) {
    for (size_t i = 0; i < ending->affected_count; i++) {
        GsAffected task = ending->affected[i];
        sums[gs__outcome_sum(task.task, task.outcome)] += weight;
        sums[gs__harmed_sum(task.task)] += task.harmed ? weight : 0;
    }
    for (size_t i = 0; i < ending->failed_count; i++)
        sums[gs__check_sum(fold, ending->failed[i])] += weight;
    for (size_t i = 0; ending->measures != NULL && i < fold->scenario->measure_count; i++)
        sums[gs__measure_sum(fold, i)] += (double)ending->measures[i] * weight;
    sums[gs__sigkill_sum(fold)] += ending->sigkilled ? weight : 0;
    sums[gs__total_sum(fold)] += weight;
}

static void weigh(GsFold *fold, const GsEnding *ending, GsInstant at, double weight) {
    add_to(fold, fold->sums, ending, weight);
    if (at < fold->span.steady_from)
        add_to(fold, fold->startup_sums, ending, weight);
}

void gs__fold_piece(GsFold *fold, const GsEnding *ending, GsInstant at, GsDuration length) {
    weigh(fold, ending, at, (double)length);
    for (const GsAffected *task = ending->affected;
         task < ending->affected + ending->affected_count; task++)
        gs__timeline_add(&fold->tasks[task->task].timeline,
                         (GsWindow){at, at + length, task->outcome});
}

void gs__fold_repeat(GsFold *fold, const double *sums_before, GsRepeat repeat) {
    for (int task = 0; task < (int)fold->scenario->task_count; task++) {
        unsigned outcomes = 0;
        double busy = 0;
        for (GsOutcome outcome = 0; outcome < GS_IDLE; outcome++) {
            size_t sum = gs__outcome_sum(task, outcome);
            outcomes |= (unsigned)(fold->sums[sum] > sums_before[sum]) << outcome;
            busy += fold->sums[sum] - sums_before[sum];
        }
        outcomes |= (unsigned)(busy < (double)repeat.period) << GS_IDLE;
        gs__timeline_repeat(&fold->tasks[task].timeline, repeat, outcomes);
    }
    for (size_t i = 0; i < fold->sum_count; i++) {
        double more = (fold->sums[i] - sums_before[i]) * (double)repeat.times;
        fold->sums[i] += more;
        fold->startup_sums[i] += repeat.at < fold->span.steady_from ? more : 0;
    }
}

void gs__fold_sample(GsFold *fold, const GsEnding *ending, GsInstant at, double weight) {
    weigh(fold, ending, at, weight);
    for (const GsAffected *task = ending->affected;
         task < ending->affected + ending->affected_count; task++)
        gs__timeline_mark(&fold->tasks[task->task].timeline, at, task->outcome);
}

void gs__fold_merge(GsFold *fold, const GsFold *branch, double startup_scale, double steady_scale) {
    for (int task = 0; task < (int)fold->scenario->task_count; task++) {
        const GsTaskFold *other = &branch->tasks[task];
        keep_worse_case(fold, task, &other->worst.result, other->worst_margin,
                        (GsStopPoint){other->worst.stop_at, other->worst.life});
        fold->tasks[task].exercised |= other->exercised;
        gs__timeline_merge(&fold->tasks[task].timeline, &other->timeline);
    }
    for (size_t i = 0; i < fold->check_count; i++)
        if (is_worse_failure(&branch->checks[i], &fold->checks[i]))
            fold->checks[i] = branch->checks[i];
    for (size_t i = 0; i < fold->scenario->measure_count; i++)
        if (branch->measures[i].worst > fold->measures[i].worst)
            fold->measures[i] = branch->measures[i];
    if (branch->longest_stop > fold->longest_stop) {
        fold->longest_stop = branch->longest_stop;
        fold->longest_stop_at = branch->longest_stop_at;
    }
    for (size_t i = 0; i < fold->sum_count; i++) {
        double startup = branch->startup_sums[i];
        fold->startup_sums[i] += startup * startup_scale;
        fold->sums[i] += startup * startup_scale + MAX(0, branch->sums[i] - startup) * steady_scale;
    }
    fold->stops += branch->stops;
}
