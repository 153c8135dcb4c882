// The exact sweep of one life: steady state runs once, and a copy of it is stopped at the first
// instant of each piece. The clock's slack says where the piece ends.
#pragma once

#include "sim/analysis/fold.h"
#include "sim/engine/world.h"

// Sets the fold's status and events too.
void gs__sweep_exactly(const GsBlueprint *blueprint, int64_t max_events, GsFold *fold);
