// The two sides of a gate: a base, and a change that must be no worse.
#pragma once

#include "harness/commands/inputs.h"

typedef struct {
    Input *base; // NULL if it cannot be judged
    Input *change;
} Sides;

// From two files, or from one and --base. Gives false after bad input, with nothing to free.
bool sides_load(const Call *call, const GPtrArray *paths, Report *report, Sides *sides);
// Without a base to compare with, the change is held to its own expectations.
void judge_alone(const Call *call, Input *change, Report *report);
