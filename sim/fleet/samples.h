// The stop instants that a sweep with replicas tries. Each stands for the time up to the next.
//
// A grid alone would step over a short run. So more instants are aimed at each task's first runs in
// the window: the stops that reach some pod just before such a run, as it starts, and as it ends.
#pragma once

#include "sim/fleet/fleet.h"

typedef struct {
    GsInstant from;
    GsInstant to;
    int cells;      // of the grid
    int aimed_runs; // shared among the tasks
} GsSampling;

// Appends them in order, from `from` on, to an empty array of GsInstant.
GsStatus gs__choose_samples(const GsScenario *scenario, int life, GsSampling sampling,
                            int64_t max_events, GArray *instants);
