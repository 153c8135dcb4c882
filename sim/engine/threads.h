// Threads that have work. Each carries its work along the task's route, runs the body at the
// route's end, and then asks its pool for more.
#pragma once

#include "sim/engine/world.h"

// The pool may be GS_NONE. Pointers to threads do not outlive this call.
void gs__thread_start(GsWorld *world, int pool, GsWork work);
// The index that the next thread to start will have.
static inline int gs__next_thread(const GsWorld *world) {
    return world->jvm.free_thread != GS_NONE ? world->jvm.free_thread : world->jvm.thread_count;
}

void gs__thread_interrupt(GsWorld *world, int thread_index, GsReason reason, GsWaitLimit bound);
// Lets a caller that a throttle blocked go on.
void gs__thread_unblock(GsWorld *world, int thread_index, bool threw);

void gs__thread_step_end(GsWorld *world, GsEvent event);
void gs__thread_unblocked(GsWorld *world, GsEvent event);
