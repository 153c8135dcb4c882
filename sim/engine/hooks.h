// Runs the plan: all hooks start together, and the JVM halts when the last one ends.
#pragma once

#include "sim/engine/world.h"

void gs__hooks_start(GsWorld *world);
void gs__hook_wake(GsWorld *world, GsEvent event);
void gs__hooks_run_ended(GsWorld *world, int task);
// To be called when a task's count of running runs touches zero while hooks run.
void gs__hooks_task_idle(GsWorld *world);
void gs__member_stopped(GsWorld *world, int step);
// To be called when a pool's count of running tasks touches zero, or it may have terminated.
void gs__hooks_notice(GsWorld *world, int pool_index);
