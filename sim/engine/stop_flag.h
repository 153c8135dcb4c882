// A body that leaves its loop once a flag is set.
#pragma once

#include "sim/engine/world.h"

static inline bool gs__sees_flag(const GsWorld *world, const GsThread *thread) {
    return world->tallies[thread->work.task].flag_set ||
           (thread->interrupted &&
            gs__task(world, thread->work.task)->stop_flag.set_at.kind == GS_AT_INTERRUPT);
}

void gs__set_stop_flag(GsWorld *world, int task);
// Brings the end of a run forward to its next look at the flag.
void gs__leave_at_next_check(GsWorld *world, int index);
