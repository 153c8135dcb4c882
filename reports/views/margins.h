// Where an expectation held, but by so little that a real JVM could break it.
#pragma once

#include "reports/doubts/doubts.h"
#include "sim/gracesim.h"

void doubt_stop_margins(Doubts *doubts, const GsScenario *scenario, const GsResult *result);
void doubt_sweep_margins(Doubts *doubts, const GsScenario *scenario, const GsSweep *sweep);

// How much later the JVM could have exited, where that is too little to count on; else GS_UNSET.
GsDuration thin_exit_margin(const GsScenario *scenario, const GsResult *result);
