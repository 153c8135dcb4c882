// The sweep of what cannot be swept exactly: a search for the worst stops, and samples for shares.
#pragma once

#include "sim/analysis/sweep/fold.h"
#include "sim/lives/pace.h"

typedef struct {
    GsStatus status;
    int64_t events;
    int64_t samples;
    double *leeway; // for each task, half the 95% interval of its time at risk; the caller frees it
    double unseen;  // the time at risk that samples without any could have missed, at 95%
} GsEstimate;

// The fold has every instant before `from`. It gets the rest.
GsEstimate gs__estimate(const GsPaces *paces, const GsSweepOptions *options, GsInstant from,
                        GsFold *fold);
