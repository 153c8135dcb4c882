// What a budget leaves over the time that it must give.
#pragma once

#include <stdbool.h>

#include "sim/model/duration.h"

typedef struct {
    double share;
    GsDuration least;
} GsHeadroom;

static inline bool gs_is_headroom(GsHeadroom headroom) {
    return headroom.share > 0 || headroom.least > 0;
}

// The budget for a wait of this length.
GsDuration gs__with_headroom(GsHeadroom headroom, GsDuration wait);
// The longest wait that this budget covers.
GsDuration gs__without_headroom(GsHeadroom headroom, GsDuration budget);
// Rounded up, as budgets are written.
GsDuration gs__whole_seconds(GsDuration duration);
