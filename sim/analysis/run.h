// One life, stopped at one instant.
#pragma once

#include "sim/model/limits.h"
#include "sim/model/result.h"

typedef struct {
    GsInstant stop_at;
    GsLife life;
    bool history;
    int64_t max_events;
    bool look_nearby; // for failing_shift
} GsRunOptions;

// Fills and judges the result. After a refusal there is nothing to clear.
GsStatus gs_run(const GsScenario *scenario, GsRunOptions options, GsResult *result);
