// The grace that suits a trial's longest stop.
#pragma once

#include "sim/analysis/tune/trial.h"

typedef struct {
    GsDuration before;
    GsDuration needed;
    GsDuration chosen; // below what is needed where the grace is kept or capped
    bool kept;
} GsGrace;

GsGrace gs__grace_for(const GsTrials *trials, GsScore score);
// The same, made longer where that meets an objection.
GsGrace gs__grace_unopposed(GsTrials *trials, const int64_t *values, GsScore score);
