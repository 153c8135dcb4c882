// A pass can hang on the stop instant: a run that starts just after it may be the one that is cut.
#pragma once

#include "sim/engine/world.h"

// The first instant that counts as near this stop.
static inline GsInstant gs__nearby_from(GsInstant stop_at) {
    return MAX(0, stop_at - GS_THIN_MARGIN + 1);
}

// The least shift of the result's stop that fails one of its checks, or 0 if no near one does.
// steady is at gs__nearby_from(), and is advanced. The search ends at the limit on work.
GsDuration gs__nearest_failure(GsWorld *steady, const GsResult *result);
