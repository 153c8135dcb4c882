// Which of the methods that the agent saw stand for which of the scenario's tasks.
#pragma once

#include "harness/live/probe/witness/witness.h"
#include "harness/scenario/scenario.h"

// Of Seen. A method may stand for several tasks, as one with two schedules does, and the task for
// requests has every handler that no other task names.
GPtrArray *methods_of_task(const Witness *witness, const Scenario *scenario, int task);

// Whether the agent would have seen it under this name or source, had it run.
bool names_a_method(const Scenario *scenario, int task);

// On the child's clock; GS_UNSET if none has begun.
int64_t first_start_of(const Witness *witness, const GPtrArray *methods);
