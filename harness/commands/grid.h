// --vary KEY=A,B,C: a variant for each value, and for several keys each combination.
#pragma once

#include "harness/commands/inputs.h"
#include "reports/views/comparison.h"

enum { MAX_GRID_VARIANTS = 256 };

typedef struct {
    Axis *axes;
    size_t axis_count;
    Variant *variants;   // the last axis changes fastest
    const char **labels; // their names with short keys
    size_t count;
} Grid;

// The arena owns the grid, which is empty without --vary.
bool grid_read(const Call *call, Arena *arena, Grid *grid, Diagnostic **error);
