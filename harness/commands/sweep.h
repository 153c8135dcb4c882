// Every instant of a window, for the commands that judge them all.
#pragma once

#include "harness/commands/inputs.h"
#include "harness/commands/progress.h"
#include "harness/commands/readings.h"

// --between, --lives and --jobs.
extern const Option window_options[];
// --deploys-per-week.
extern const Option rate_options[];

// The progress may be NULL.
GsSweepOptions sweep_options(const Call *call, Progress *progress);
double deploys_per_week(const Call *call);

// Sweeps each reading of the input. NULL after a refusal.
Readings *simulate_window(const Call *call, const Input *input, GsSweepOptions options,
                          Report *report);
// Sweeps the input and reports the result. NULL after a refusal.
Section *judge_window(const Call *call, const Input *input, Report *report);
