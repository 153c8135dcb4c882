// Inputs side by side: each is simulated over one window, and they are reported together.
#pragma once

#include "harness/commands/grid.h"
#include "harness/commands/inputs.h"

typedef struct {
    const Call *call;
    Report *report;
    Arena *arena;
    Grid grid;
    GPtrArray *inputs; // which it does not own
    GArray *columns;   // one for each input
    Report *aside;     // in a gate, for what keeps the base from being judged; else NULL
} Contest;

// The arena owns its parts.
Contest contest_new(const Call *call, Report *report, Arena *arena);
void contest_add(Contest *contest, Input *input, const char *name, const char *label,
                 Overrides overrides);
// False if an input was refused.
bool contest_judge(Contest *contest);
