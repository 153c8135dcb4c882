// From a world that has halted to a result.
#pragma once

#include "sim/engine/world.h"

// Fills in the exit, and the tasks and measures, for which the result must have room.
void gs__read_verdict(const GsWorld *halted, bool history, GsResult *result);
// The same for an empty result, with the runs and the timeline of the world's journal.
void gs__deliver_verdict(const GsWorld *halted, bool history, GsResult *result);

// Gives a completed task its margin and the setting that bounds it, by stopping the steady world
// once more, in scratch, with the task's last run made endless. completed_at is when that run
// ended.
void gs__find_margin(const GsWorld *steady, GsWorld *scratch, GsInstant stop_at, int task,
                     GsInstant completed_at, GsCause *cause);
