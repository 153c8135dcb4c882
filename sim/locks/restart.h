// One restart of a scenario with replicas, as a result.
//
// The exit, the runs and the timeline are those of the pod that took longest to stop. Each task's
// outcome is its worst on any pod that was stopped.
#pragma once

#include "sim/analysis/run.h"
#include "sim/locks/fleet.h"

// What gs_run() does with replicas.
GsStatus gs__run_replicas(const GsScenario *scenario, GsRunOptions options, GsResult *result);

// As gs__read_verdict(), for a fleet that has settled.
void gs__read_restart(const GsFleet *settled, bool history, GsResult *result);
