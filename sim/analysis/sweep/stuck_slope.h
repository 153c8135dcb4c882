// In the exact sweep of one JVM, the time for which a lock outlives it is not constant over a
// piece: a later stop moves the exit towards the lock's expiry.
#pragma once

#include "sim/analysis/sweep/fold.h"
#include "sim/engine/world.h"

// How long a piece may be, so that no such time crosses 0 or its expected bound within it.
GsDuration gs__until_stuck_crosses(const GsWorld *halted);
// Takes from the means what those times fall by over a piece that was folded as constant.
void gs__fold_falling_stuck(const GsWorld *halted, GsDuration length, GsFold *fold);
