// Drawn durations. A draw is a pure function of the seed, the life, the task's name, the run and
// the step, so two settings face the same workload however their runs interleave.
#pragma once

#include "sim/model/scenario.h"

uint64_t gs__stream(uint64_t seed, const char *task_name);

GsDuration gs__draw(const GsTakes *takes, uint64_t stream, int life, int64_t run, size_t step);

// Whether any duration depends on the life.
bool gs__has_draws(const GsScenario *scenario);
