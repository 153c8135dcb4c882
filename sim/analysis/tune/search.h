// The search behind tune.
//
// Outcomes are not monotone in any setting, so it trusts only sweeps. For each set of choices it
// raises the budgets by what the tasks lack until they pass, then lowers each by bisection between
// a value that passes and one that does not. It tries the uniform choices, then single changes to
// the best. More threads change how the service runs between stops too, so they come last.
//
// It searches with quick sweeps, and confirms the answer with a thorough one. The stops at which
// that fails are tried by every quick sweep of the next round.
#pragma once

#include "sim/analysis/tune/trial.h"

// Fills in one value for each knob: the best that passes, or else the nearest miss.
GsScore gs__search(GsTrials *trials, int64_t *values);
