#include "sim/analysis/tune/headroom.h"

#include <glib.h>
#include <math.h>

GsDuration gs__with_headroom(GsHeadroom headroom, GsDuration wait) {
    if (wait >= GS_FOREVER)
        return wait;
    return gs_add(wait, MAX(headroom.least, llround((double)wait * headroom.share)));
}

GsDuration gs__without_headroom(GsHeadroom headroom, GsDuration budget) {
    if (budget >= GS_FOREVER)
        return budget;
    return MAX(0, MIN(budget - headroom.least, llround((double)budget / (1 + headroom.share))));
}

GsDuration gs__whole_seconds(GsDuration duration) {
    return (duration + GS_SECOND - 1) / GS_SECOND * GS_SECOND;
}
