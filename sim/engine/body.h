// A task's body on a thread: its steps, and how a run ends.
#pragma once

#include "sim/engine/world.h"

// Both return whether the run goes on.
bool gs__body_begin(GsWorld *world, int thread);
bool gs__body_step_end(GsWorld *world, int thread);

// The thread's interrupt flag has just been set.
void gs__body_interrupted(GsWorld *world, int thread_index);
// The process ends under the run.
void gs__body_kill(GsWorld *world, int thread_index, GsReason reason, GsWaitLimit bound);
