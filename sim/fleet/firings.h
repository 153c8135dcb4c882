// Sorts one task's runs, from every pod, into firings, and counts what became of those.
//
// A cron's firings are its instants, whichever pod's clock showed them. Fixed-rate and fixed-delay
// timers share no instants across pods, so there a run opens a firing, a run that was due before
// the next is a repeat of it, and each further whole period without a run is a missed one.
//
// Only firings that can still change are kept, so memory does not grow with time.
#pragma once

#include <glib.h>

#include "sim/model/replicas.h"

// On the shared clock.
typedef struct {
    GsDuration skew; // of its pod
    GsInstant due;
    GsInstant start;
} GsAttempt;

typedef struct {
    const GsTask *task;
    int64_t clock_start;
    GArray *open; // firings, in time order
    int64_t counts[GS_LOCK_MEASURE_COUNT];
    int64_t in_flight;
    GsInstant last;        // later firings do not count
    GsInstant uncounted;   // cron: the first of its instants that is not among the firings yet
    GsInstant next_due;    // otherwise: a run due before this is a repeat
    GsInstant quiet_until; // otherwise: periods count as missed from here
} GsFirings;

// `first` is the earliest time that any pod's clock shows.
GsFirings gs__firings_new(const GsScenario *scenario, int task, GsInstant first);
// Counts nothing that falls due before an instant, at which the pods are joined in mid-life.
void gs__firings_resume(GsFirings *firings, GsInstant due);
void gs__firings_copy(GsFirings *copy, const GsFirings *firings);
void gs__firings_clear(GsFirings *firings);

void gs__firings_begin(GsFirings *firings, GsAttempt run);
void gs__firings_end(GsFirings *firings, GsAttempt run, GsInstant now, bool finished);
// No pod will start a run for a cron instant before this one.
void gs__firings_forget(GsFirings *firings, GsInstant before);
// Completes the counts, up to `last`. Runs still in flight are taken to finish.
void gs__firings_close(GsFirings *firings);
