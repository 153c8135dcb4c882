// When each task's work falls due: at start-up, after each firing, and after a failed attempt.
#pragma once

#include "sim/engine/world.h"

void gs__triggers_start(GsWorld *world);
// The thread that the trigger's work began on has finished with it.
void gs__trigger_again(GsWorld *world, GsWork work, bool threw);
void gs__trigger_retry(GsWorld *world, int task, int64_t failed_attempt);
void gs__trigger_offer(GsWorld *world, GsEvent event);
