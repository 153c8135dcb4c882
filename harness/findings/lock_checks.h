// Findings on replicas and on the locks that keep them apart.
#pragma once

#include "harness/scenario/scenario.h"

void check_locks(const Scenario *scenario, GPtrArray *findings);
