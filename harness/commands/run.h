// One stop, for the commands that judge one.
#pragma once

#include "harness/commands/inputs.h"
#include "harness/commands/readings.h"

// --history and --life.
extern const Option stop_options[];

// Stops each reading of the input at its stop.at. NULL after a refusal.
Readings *simulate_stop(const Call *call, const Input *input, Report *report);
// The same, and reports the result.
void judge_stop(const Call *call, const Input *input, Report *report);
