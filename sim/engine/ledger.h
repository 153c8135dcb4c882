// What befell each task's work, reduced to one outcome and its cause.
#pragma once

#include "sim/engine/world.h"

// A cause with only these two set.
GsCause gs__cause(GsReason reason, int bean);

void gs__record_outcome(GsWorld *world, int task, GsOutcome outcome, GsCause cause);
// The work will never start.
void gs__lose(GsWorld *world, GsWork work, GsOutcome outcome, GsReason reason);

GsTaskResult gs__task_result(const GsWorld *world, int task, bool history);

static inline void gs__note_wait(GsTally *tally, GsMoment due, GsMoment until) {
    GsDuration *longest = &tally->late;
    if (G_UNLIKELY(due.follows_stop != until.follows_stop))
        longest = until.follows_stop ? &tally->late_rising : &tally->late_falling;
    *longest = MAX(*longest, until.ms - due.ms);
}
