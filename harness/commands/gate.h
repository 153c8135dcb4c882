// A base, and a change that must be no worse.
#pragma once

#include "harness/commands/inputs.h"

// From two files, or from one and --base.
void judge_gate(const Call *call, const GPtrArray *paths, Report *report);
