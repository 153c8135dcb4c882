// Which outcomes the scenario accepts, so that only the others are drawn as alarming.
#pragma once

#include "reports/page/page.h"
#include "sim/gracesim.h"

typedef struct {
    unsigned outcomes; // 1 << GsOutcome for each that is no cause for alarm
    bool is_asserted;  // some expectation speaks of its outcome
} Allowed;

// One for each task. Free the array with g_free().
Allowed *allowed_outcomes(const GsScenario *scenario, const GsCheck *checks, size_t count);
