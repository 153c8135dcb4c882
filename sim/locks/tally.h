// Sorts one task's runs, from every pod, into firings, and counts what became of those.
//
// A cron's firings are its instants, whichever pod's clock showed them. Fixed-rate and fixed-delay
// timers share no instants across pods, so there a run opens a firing, a run that was due before
// the next is a repeat of it, and each further whole period without a run is a missed one.
//
// Only firings that can still change are kept, so memory does not grow with time.
#pragma once

#include <glib.h>

#include "sim/locks/locks.h"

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
    GsInstant uncounted;   // cron: the first of its instants that is not among the firings yet
    GsInstant last;        // cron: later instants do not count
    GsInstant next_due;    // otherwise: a run due before this is a repeat
    GsInstant quiet_until; // otherwise: periods count as missed from here
} GsTally;

// `first` is the earliest time that any pod's clock shows.
GsTally gs__tally_new(const GsScenario *scenario, int task, GsInstant first);
GsTally gs__tally_copy(const GsTally *tally);
void gs__tally_clear(GsTally *tally);

// Returns whether the run repeats a firing.
bool gs__tally_begin(GsTally *tally, GsAttempt run);
void gs__tally_end(GsTally *tally, GsAttempt run, GsInstant now, bool finished);
// No pod will start a run for a cron instant before this one.
void gs__tally_forget(GsTally *tally, GsInstant before);
// Completes the counts. Runs still in flight are taken to finish.
void gs__tally_close(GsTally *tally, GsInstant now);
