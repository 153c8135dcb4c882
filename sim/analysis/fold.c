#include "sim/analysis/fold.h"

#include "sim/analysis/expect.h"

GsFold *gs__fold_new(const GsScenario *scenario, GsInstant from, GsInstant to, int life) {
    GsFold *fold = g_new(GsFold, 1);
    *fold = (GsFold){
        .scenario = scenario,
        .from = from,
        .to = to,
        .steady_from = CLAMP(GS_STARTUP_SPAN, from, to),
        .life = life,
        .tasks = g_new0(GsTaskFold, scenario->task_count),
        .measures = g_new0(GsMeasureSweep, scenario->measure_count),
    };
    fold->checks = gs__checks_of(scenario, &fold->check_count);
    for (size_t i = 0; i < fold->check_count; i++)
        fold->checks[i].passed = true;
    for (size_t task = 0; task < scenario->task_count; task++) {
        fold->tasks[task].open = (GsWindow){from, from, GS_IDLE};
        fold->tasks[task].windows = g_array_new(false, false, sizeof(GsWindow));
    }
    return fold;
}

void gs__fold_free(GsFold *fold) {
    for (size_t task = 0; task < fold->scenario->task_count; task++)
        g_array_unref(fold->tasks[task].windows);
    g_free(fold->tasks);
    g_free(fold->measures);
    g_free(fold->checks);
    g_free(fold);
}

static int cell_of(GsInstant instant, GsInstant from, GsInstant to) {
    return (int)((double)(instant - from) * GS_STRIP_CELLS / (double)(to - from));
}

static void paint(uint8_t *strip, GsInstant from, GsInstant to, GsWindow window) {
    GsInstant end = MIN(window.to, to);
    if (window.from >= end)
        return;
    // With more cells than instants, the last instant reaches up to the next one's first cell.
    int last = MAX(cell_of(end - 1, from, to), cell_of(end, from, to) - 1);
    for (int cell = cell_of(window.from, from, to); cell <= MIN(last, GS_STRIP_CELLS - 1); cell++)
        strip[cell] |= 1U << window.outcome;
}

static void close_window(const GsFold *fold, GsTaskFold *task) {
    GsWindow window = task->open;
    GsInstant split = CLAMP(fold->steady_from, window.from, window.to);
    task->startup[window.outcome] += split - window.from;
    task->steady[window.outcome] += window.to - split;
    paint(task->strip, fold->from, fold->to, window);
    paint(task->startup_strip, fold->from, fold->steady_from, window);
    if (window.outcome != GS_IDLE) {
        task->windows_cut = task->windows->len == GS_MAX_WINDOWS;
        if (!task->windows_cut)
            g_array_append_val(task->windows, window);
    }
}

bool gs__is_worse_case(const GsTaskResult *a, GsDuration a_margin, const GsTaskResult *b,
                       GsDuration b_margin) {
    if (a->harmed != b->harmed)
        return a->harmed;
    if (a->outcome != b->outcome)
        return a->outcome < b->outcome;
    return gs_or(a_margin, GS_FOREVER) < gs_or(b_margin, GS_FOREVER);
}

bool gs__is_worse_failure(const GsCheck *a, const GsCheck *b) {
    if (a->passed || b->passed)
        return !a->passed;
    return a->kind == GS_CHECK_OUTCOME ? a->actual < b->actual : a->actual > b->actual;
}

static void fold_task(GsFold *fold, GsTaskFold *task, const GsTaskResult *result, GsInstant at,
                      GsDuration length) {
    if (result->outcome != task->open.outcome) {
        close_window(fold, task);
        task->open = (GsWindow){at, at, result->outcome};
    }
    task->open.to += length;
    task->harmed += result->harmed ? length : 0;
    task->exercised |= result->runs > 0;
    if (fold->pieces == 0 ||
        gs__is_worse_case(result, result->cause.margin, &task->worst.result, task->worst_margin)) {
        task->worst = (GsWorstCase){at, fold->life, *result};
        task->worst_margin = result->cause.margin;
    }
}

static void fold_check(const GsFold *fold, GsCheck *known, const GsResult *result, GsInstant at,
                       GsDuration length) {
    GsCheck check = *known;
    gs__judge_instant(fold->scenario, result, &check);
    if (!check.passed) {
        if (gs__is_worse_failure(&check, known)) {
            *known = check;
            known->stop_at = at;
        }
        known->failing_share += (double)length;
    }
}

void gs__fold_piece(GsFold *fold, const GsResult *result, GsInstant at, GsDuration length) {
    enum { SIGKILL_EXIT = 137 };
    for (size_t task = 0; task < fold->scenario->task_count; task++)
        fold_task(fold, &fold->tasks[task], &result->tasks[task], at, length);
    for (size_t i = 0; i < fold->scenario->measure_count; i++) {
        GsMeasureSweep *measure = &fold->measures[i];
        if (fold->pieces == 0 || result->measures[i] > measure->worst)
            *measure = (GsMeasureSweep){result->measures[i], at, fold->life, measure->mean};
        measure->mean += (double)result->measures[i] * (double)length;
    }
    for (size_t i = 0; i < fold->check_count; i++)
        fold_check(fold, &fold->checks[i], result, at, length);
    if (fold->pieces == 0 || result->exit_at - result->stop_at > fold->longest_stop) {
        fold->longest_stop = result->exit_at - result->stop_at;
        fold->longest_stop_at = at;
    }
    fold->sigkilled += result->exit_code == SIGKILL_EXIT ? length : 0;
    fold->pieces++;
}

void gs__fold_finish(GsFold *fold) {
    for (size_t task = 0; task < fold->scenario->task_count; task++)
        close_window(fold, &fold->tasks[task]);
}
