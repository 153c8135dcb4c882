// Which outcomes count against a task in a sweep or a comparison.
#pragma once

#include "sim/model/scenario.h"

// Whether the next process makes up for a firing that is dropped: it starts the interval anew,
// while a cron's time has passed.
bool gs_makes_up_firings(const GsTask *task);
// Every harmful outcome but such a firing, unless an expectation forbids that too.
bool gs_is_risk(const GsScenario *scenario, int task, GsOutcome outcome);
