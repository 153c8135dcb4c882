// What looks wrong in how consumers commit and stop.
#pragma once

#include "harness/scenario/scenario.h"

void check_consumers(const Scenario *scenario, GPtrArray *findings);
