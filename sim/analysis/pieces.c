#include "sim/analysis/pieces.h"

#include "sim/analysis/stuck_slope.h"
#include "sim/analysis/verdict.h"
#include "sim/engine/life.h"
#include "sim/engine/triggers.h"

// Outcomes and counts are constant over a piece, but a time between an absolute moment and one that
// follows the stop is not. So a piece also ends where such a time crosses its expected bound.
static GsDuration until_a_bound_is_crossed(const GsWorld *stopped, const GsFold *fold,
                                           const GsResult *result) {
    GsDuration length = gs__until_stuck_crosses(stopped);
    for (const GsCheck *check = fold->checks; check < fold->checks + fold->check_count; check++) {
        GsDuration falling = 0;
        if (check->kind == GS_CHECK_EXIT_WITHIN && !stopped->clock.now.follows_stop) {
            falling = result->exit_at - result->stop_at;
        } else if (check->kind == GS_CHECK_LATE) {
            const GsTally *tally = &stopped->tallies[check->expectation->task];
            falling = tally->late_falling;
            if (tally->late_rising > 0 && tally->late_rising <= check->expected)
                length = MIN(length, check->expected - tally->late_rising + 1);
        }
        if (falling > check->expected)
            length = MIN(length, falling - check->expected);
    }
    return length;
}

static void charge(GsWorld *steady, const GsWorld *stopped) {
    steady->jvm.events = stopped->jvm.events;
    steady->jvm.status = stopped->jvm.status;
}

// A true margin takes another stop. Completed runs are ranked by how long they outlast the stop's
// beginning, and only a new worst one gets its margin.
static void rank_completed(const GsWorld *stopped, GsResult *result) {
    for (size_t task = 0; task < stopped->blueprint->scenario->task_count; task++) {
        if (result->tasks[task].outcome == GS_COMPLETED) {
            result->tasks[task].cause.margin =
                result->stop_at - stopped->tallies[task].completed_at;
        }
    }
}

static void refine_completed(GsWorld *steady, GsWorld *scratch, GsFold *fold, GsInstant at) {
    for (int task = 0; task < (int)fold->scenario->task_count && steady->jvm.status == GS_OK;
         task++) {
        GsWorstCase *worst = &fold->tasks[task].worst;
        if (worst->stop_at == at && worst->result.outcome == GS_COMPLETED) {
            gs__find_margin(steady, scratch, at, task, at - worst->result.cause.margin,
                            &worst->result.cause);
            charge(steady, scratch);
        }
    }
}

static GsDuration sweep_piece(GsWorld *steady, GsWorld *stopped, GsFold *fold, GsResult *result,
                              GsInstant at) {
    gs__world_copy(stopped, steady);
    gs__life_stop(stopped, at);
    charge(steady, stopped);
    if (steady->jvm.status != GS_OK)
        return 0;
    gs__read_verdict(stopped, false, result);
    rank_completed(stopped, result);
    GsDuration length = until_a_bound_is_crossed(stopped, fold, result);
    length = MIN(length, MIN(stopped->clock.slack, fold->to - at));
    gs__fold_piece(fold, result, at, length);
    gs__fold_falling_stuck(stopped, length, fold);
    refine_completed(steady, stopped, fold, at);
    return length;
}

void gs__sweep_exactly(const GsBlueprint *blueprint, int64_t max_events, GsFold *fold) {
    size_t task_count = fold->scenario->task_count;
    g_autoptr(GsWorld) steady = gs__world_new(blueprint, fold->life, max_events);
    g_autoptr(GsWorld) stopped = gs__world_new(blueprint, fold->life, max_events);
    g_autofree GsTaskResult *tasks = g_new(GsTaskResult, task_count);
    g_autofree int64_t *measures = g_new0(int64_t, fold->scenario->measure_count);
    g_autofree int64_t *started_before = g_new(int64_t, task_count);
    GsResult result = {.tasks = tasks, .measures = measures};

    gs__triggers_start(steady);
    gs__life_advance(steady, fold->from);
    for (size_t task = 0; task < task_count; task++)
        started_before[task] = steady->tallies[task].started;
    for (GsInstant at = fold->from; gs__life_advance(steady, at) == GS_OK && at < fold->to;)
        at += sweep_piece(steady, stopped, fold, &result, at);
    // A run that takes no time is never in flight at a stop.
    for (size_t task = 0; task < task_count; task++)
        fold->tasks[task].exercised |= steady->tallies[task].started > started_before[task];
    fold->status = steady->jvm.status;
    fold->events = steady->jvm.events;
}
