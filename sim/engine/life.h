// Drives a world: through steady state, then through the platform's stop to the process's end.
#pragma once

#include "sim/engine/world.h"

// Takes the next event, of which there must be one.
void gs__life_step(GsWorld *world);
// Takes every event before an instant, unless the world halts or meets a limit first.
GsStatus gs__life_advance(GsWorld *world, GsInstant before);

// Has the platform begin its stop at an instant up to which the world has been advanced.
void gs__life_schedule_stop(GsWorld *world, GsInstant at);
// The same, and then on to the halt. The clock's slack then says for how many consecutive stop
// instants, this one included, everything happens in the same order.
GsStatus gs__life_stop(GsWorld *world, GsInstant at);
