#include "sim/analysis/sweep/stuck_slope.h"

#include "sim/model/replicas.h"

typedef struct {
    GsDuration left; // below 0 if the lock has expired by the exit
    int slope;       // what a stop 1 ms later adds to that
} Stuck;

static Stuck stuck_of(const GsWorld *halted, const GsMeasure *measure) {
    if (!gs_is_lock_measure(measure))
        return (Stuck){0};
    GsMoment until = halted->tallies[measure->task].lock.abandoned_until;
    GsMoment exit = halted->clock.now;
    return (Stuck){until.ms - exit.ms, until.follows_stop - exit.follows_stop};
}

GsDuration gs__until_stuck_crosses(const GsWorld *halted) {
    const GsScenario *scenario = halted->blueprint->scenario;
    GsDuration length = GS_FOREVER;
    for (size_t i = 0; i < scenario->measure_count; i++) {
        Stuck stuck = stuck_of(halted, &scenario->measures[i]);
        GsDuration bound = gs_or(scenario->measures[i].at_most, 0);
        if (stuck.slope > 0) {
            // It is worst at a piece's end, and so rare that each instant can be a piece.
            length = MIN(length, MAX(1, 1 - stuck.left));
        } else if (stuck.slope < 0 && stuck.left > 0) {
            length = MIN(length, stuck.left > bound ? stuck.left - bound : stuck.left);
        }
    }
    return length;
}

void gs__fold_falling_stuck(const GsWorld *halted, GsDuration length, GsFold *fold) {
    for (size_t i = 0; i < fold->scenario->measure_count; i++) {
        Stuck stuck = stuck_of(halted, &fold->scenario->measures[i]);
        if (stuck.slope < 0 && stuck.left > 0)
            fold->sums[gs__measure_sum(fold, i)] -= (double)length * (double)(length - 1) / 2;
    }
}
