// When each task's work falls due: at start-up, after each firing, and after a failed attempt.
#pragma once

#include "sim/engine/world.h"

void gs__triggers_start(GsWorld *world);
void gs__trigger_start(GsWorld *world, int task);
// Starts a trigger in mid-life, after so many runs. The next falls due at `due`, or for a cron or a
// consumer with the first firing or message from then on. The clock must not be past that.
void gs__trigger_resume(GsWorld *world, int task, GsInstant due, int64_t runs);
// Fires a trigger that does not repeat at a later time than its own, after so many runs.
void gs__trigger_postpone(GsWorld *world, int task, GsInstant due, int64_t runs);
// The thread that the trigger's work began on has finished with it.
void gs__trigger_again(GsWorld *world, GsWork work, bool threw);
void gs__trigger_retry(GsWorld *world, int task, int64_t failed_attempt);
GsDuration gs__retry_delay(const GsRetry *retry, int64_t failed_attempt);
void gs__trigger_offer(GsWorld *world, GsEvent event);
// Starts what follows a completed run: the next of its chain, or of the tasks at start.
void gs__trigger_follow(GsWorld *world, GsWork work);
// Gives the task's timer a one-shot. False if that throws.
bool gs__trigger_schedule(GsWorld *world, int task, GsMoment due, int link);
// At the halt: the requests that the platform goes on sending find nobody there.
void gs__refuse_last_requests(GsWorld *world, GsMoment withdrawn_at);
