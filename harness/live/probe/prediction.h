// The simulator's side of a probe: the same stop, on the clock that the real process had.
#pragma once

#include "harness/live/probe/live.h"

typedef struct {
    const GsScenario *scenario;
    StopMoment moment;
    int64_t clock;          // at time 0; GS_UNSET for the scenario's
    const GsInstant *calls; // NULL, or as testimony_calls() gives them
    bool history;
    int64_t max_events;
} Question;

// Errors are placed in the file. After one there is nothing to clear.
bool predict(const Question *question, const char *file, GsResult *result, Diagnostic **error);

// Whether the time of day plays a part.
bool has_cron(const GsScenario *scenario);
