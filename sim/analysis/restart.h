// One restart of a scenario with replicas, as a result.
//
// The exit, the runs and the timeline are those of the pod that took longest to stop. Each task's
// outcome is its worst on any pod that was stopped.
#pragma once

#include "sim/analysis/run.h"
#include "sim/fleet/fleet.h"

// What gs_run() does with replicas.
GsStatus gs__run_replicas(const GsScenario *scenario, GsRunOptions options, GsResult *result);

// As gs__read_verdict(), for a fleet that has settled.
void gs__read_restart(const GsFleet *settled, bool history, GsResult *result);
// As gs__find_margin(), for each pod on which the task completed; the least is kept.
void gs__find_fleet_margin(const GsFleet *steady, const GsFleet *settled, GsFleet *scratch,
                           int task, GsCause *least);
