// From findings to the doubts that reports weigh and list.
#pragma once

#include "harness/findings/origins.h"
#include "reports/doubts/doubts.h"

// Those of the scenario's readers and notes. Doubts raised on it later follow its waivers, so free
// it before the scenario.
Doubts *scenario_doubts(const Origins *origins);
// Adds those of the findings that are doubts.
void add_doubtful_findings(Doubts *doubts, const Origins *origins, const GPtrArray *findings);
