// One stop, for the commands that judge one.
#pragma once

#include "harness/commands/inputs.h"

// --history and --life.
extern const Option stop_options[];

// Stops the input at its stop.at. After a refusal it gives false, with nothing to clear.
bool simulate_stop(const Call *call, const Input *input, Report *report, GsResult *result);
// The same, and reports the result.
void judge_stop(const Call *call, const Input *input, Report *report);
