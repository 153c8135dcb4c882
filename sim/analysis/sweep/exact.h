// The exact sweep of one JVM's life: steady state runs once, and every piece is accounted for.
#pragma once

#include "sim/analysis/sweep/fold.h"
#include "sim/lives/pace.h"

typedef struct {
    GsLife life;
    int64_t max_events;
    // It gives up when the window is out of reach for this much work...
    int64_t budget;
    // ...unless this is set and the plain sweep, too, would stay within max_events.
    bool persists;
    bool plain; // without the shortcuts
} GsExactOptions;

typedef struct {
    GsInstant until; // the fold has every instant before this one
    GsStatus status;
    int64_t events;
} GsExactReach;

GsExactReach gs__sweep_exactly(const GsPaces *paces, GsExactOptions options, GsFold *fold);
