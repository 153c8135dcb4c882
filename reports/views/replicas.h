// What a restart did to each pod, and the locks that dead pods left. Pods are numbered from 1.
#pragma once

#include "reports/report.h"
#include "sim/gracesim.h"

// Both do nothing for a result without replicas.
void add_pods(Section *section, const GsScenario *scenario, const GsResult *result);
void put_pods(json_t *entry, const GsScenario *scenario, const GsResult *result);
