#include "sim/analysis/sweep/pieces.h"

#include "sim/analysis/sweep/stuck_slope.h"
#include "sim/analysis/verdict.h"
#include "sim/engine/life.h"

GsPieces gs__pieces_new(const GsWorld *steady, GsFold *fold) {
    return (GsPieces){
        .fold = fold,
        .stopped = gs__world_new(steady->blueprint, steady->jvm.life, steady->max_events),
        .scratch = gs__world_new(steady->blueprint, steady->jvm.life, steady->max_events),
        .result = {.tasks = g_new(GsTaskResult, fold->scenario->task_count + 1),
                   .measures = g_new0(int64_t, fold->scenario->measure_count + 1)},
    };
}

void gs__pieces_clear(GsPieces *pieces) {
    gs__world_free(pieces->stopped);
    gs__world_free(pieces->scratch);
    gs_result_clear(&pieces->result);
}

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

void gs__rank_completed(const GsWorld *halted, GsResult *result) {
    for (size_t task = 0; task < halted->blueprint->scenario->task_count; task++) {
        GsTaskResult *known = &result->tasks[task];
        if (known->outcome == GS_COMPLETED && halted->tallies[task].outcome == GS_COMPLETED) {
            known->cause.margin = MIN(gs_or(known->cause.margin, 0),
                                      halted->jvm.stop_at - halted->tallies[task].completed_at);
        }
    }
}

GsDuration gs__piece_stop(GsPieces *pieces, GsWorld *steady, GsInstant at, GsStopWatcher watcher) {
    GsWorld *stopped = pieces->stopped;
    gs__world_copy(stopped, steady);
    if (watcher.step == NULL) {
        gs__life_stop(stopped, at);
    } else {
        gs__life_schedule_stop(stopped, at);
        while (!stopped->jvm.halted && stopped->jvm.status == GS_OK)
            watcher.step(stopped, watcher.context);
    }
    charge(steady, stopped);
    if (steady->jvm.status != GS_OK)
        return 0;
    gs__read_verdict(stopped, false, &pieces->result);
    gs__rank_completed(stopped, &pieces->result);
    GsDuration length = until_a_bound_is_crossed(stopped, pieces->fold, &pieces->result);
    return MIN(length, stopped->clock.slack);
}

const GsEnding *gs__piece_fold(GsPieces *pieces, GsWorld *steady, GsDuration length) {
    GsFold *fold = pieces->fold;
    GsInstant at = pieces->result.stop_at;
    const GsEnding *ending =
        gs__fold_note(fold, &pieces->result, (GsStopPoint){at, steady->jvm.life});
    gs__fold_piece(fold, ending, at, length);
    gs__fold_falling_stuck(pieces->stopped, length, fold);
    for (size_t i = 0; i < ending->affected_count && steady->jvm.status == GS_OK; i++) {
        int task = ending->affected[i].task;
        GsWorstCase *worst = &fold->tasks[task].worst;
        if (worst->stop_at == at && worst->result.outcome == GS_COMPLETED) {
            gs__find_margin(steady, pieces->scratch, at, task, at - worst->result.cause.margin,
                            &worst->result.cause);
            charge(steady, pieces->scratch);
        }
    }
    return ending;
}

static void digest_event(GsWorld *stopped, void *digest_) {
    uint64_t *digest = digest_;
    *digest = gs__mix(*digest, gs__rank_bits(stopped->clock.events[0], 0, GS_SEQUENCE_SHIFT));
    gs__life_step(stopped);
}

static uint64_t digest_ending(uint64_t digest, const GsFold *fold, const GsEnding *ending) {
    for (size_t i = 0; i < ending->affected_count; i++) {
        GsAffected task = ending->affected[i];
        digest = gs__mix(digest, 2 * gs__outcome_sum(task.task, task.outcome) + task.harmed);
    }
    for (size_t i = 0; i < ending->failed_count; i++)
        digest = gs__mix(digest, ending->failed[i]);
    for (size_t i = 0; i < fold->scenario->measure_count; i++)
        digest = gs__mix(digest, (uint64_t)ending->measures[i]);
    return digest;
}

uint64_t gs__pieces_digest(GsPieces *pieces, GsWorld *steady, GsInstant from, GsInstant to) {
    uint64_t digest = 1;
    for (GsInstant at = from; at < to;) {
        if (gs__life_advance(steady, at) != GS_OK)
            return 0;
        GsDuration length =
            gs__piece_stop(pieces, steady, at, (GsStopWatcher){digest_event, &digest});
        if (length == 0)
            return 0;
        at += MIN(length, to - at);
        digest = digest_ending(digest, pieces->fold, gs__fold_judge(pieces->fold, &pieces->result));
        digest = gs__mix(digest, (uint64_t)(at - from));
    }
    return digest;
}
