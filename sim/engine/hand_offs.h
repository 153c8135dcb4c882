// A step's hand-offs to other tasks, and its wait for them.
//
// A step's duration is the whole of it, waits included. So it ends when that has passed, every call
// has returned and the runs that it waits for have ended. Each call is made on an outside thread
// that stands for the run's own, and so can be refused, blocked or made to run the work itself.
#pragma once

#include "sim/engine/world.h"

typedef enum { GS_STEP_GOES_ON, GS_STEP_IS_OVER, GS_STEP_FAILS } GsStepState;

void gs__hand_offs_begin(GsWorld *world, int thread);
// Does what is due now. Pointers to threads do not outlive this call.
GsStepState gs__hand_offs_advance(GsWorld *world, int index);
// Why the step fails.
GsCause gs__hand_off_failure(const GsWorld *world, const GsThread *thread);

// These take work that was handed off.
void gs__call_returned(GsWorld *world, GsWork work, bool threw);
void gs__awaited_run_ended(GsWorld *world, GsWork work, bool completed);
// The thread whose run handed the work off, or GS_NONE if that run has ended.
int gs__giver_of(const GsWorld *world, GsWork work);
