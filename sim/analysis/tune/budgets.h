// The least budgets under which one set of choices passes.
#pragma once

#include "sim/analysis/tune/trial.h"

// Sets the budgets among the values. Where none passes, they are those of the nearest miss.
void gs__fit_budgets(GsTrials *trials, int64_t *values);

bool gs__misses_less(GsScore a, GsScore b);
// As far as that makes the score no worse.
void gs__lower_budgets(GsTrials *trials, int64_t *values);
