// Holds a result against the scenario's expectations.
#pragma once

#include "sim/model/result.h"

// Sets checks and passed from the result's exit, tasks and measures. The result may be simulated or
// observed: GS_UNKNOWN and a figure left GS_UNSET meet no expectation.
void gs_judge(const GsScenario *scenario, GsResult *result);

// Judges one check again, as for one instant of a sweep, where completed also allows idle.
void gs__judge_instant(const GsScenario *scenario, const GsResult *result, GsCheck *check);
// The scenario's checks, not yet judged.
GsCheck *gs__checks_of(const GsScenario *scenario, size_t *count);
