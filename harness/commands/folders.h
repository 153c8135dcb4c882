// The scenario files that FILE|DIR... arguments name.
#pragma once

#include "harness/commands/inputs.h"

// In the arguments' order; a folder gives its *.yaml, *.yml and *.json at any depth, sorted, apart
// from hidden ones. A folder without any, or with a cycle of links, is refused in the report.
GPtrArray *scenario_paths(char **arguments, Report *report);

// Loads each file of the call in turn, lets `judge` report on those that can be simulated, and
// prints the report.
ExitCode judge_each(const Call *call,
                    void (*judge)(const Call *call, const Input *input, Report *report));
