// The search behind tune, with no SIGKILL in the way: the flags and budgets that meet the tasks'
// expectations with the shortest stop.
//
// Outcomes are not monotone in any of these, so it trusts only sweeps. For each choice of flags it
// raises the budgets by what the tasks lack until they pass, then lowers each by bisection between
// a value that passes and one that does not. It tries the uniform choices of flags, then single
// changes to the best.
#pragma once

#include "sim/analysis/knobs.h"

typedef struct {
    GsKnobs *knobs;
    GsSweepOptions options;
    const int *lives; // NULL for all
    size_t life_count;
    int sweeps;
    int64_t events;
} GsSearch;

// Fills in one value for each knob: the best that passes, or else the nearest miss.
GsStatus gs__search(GsSearch *search, int64_t *values);

// The same with the flags in values left as they are.
GsStatus gs__search_budgets(GsSearch *search, int64_t *values);

// Whether a budget can affect the check; those on the exit are the grace's business.
bool gs__is_tunable(const GsCheck *check);
// How much more time the task needs at its worst, or 0 if its outcome does not say.
GsDuration gs__shortfall(const GsTaskSweep *task);
