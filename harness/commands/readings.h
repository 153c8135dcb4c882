// A scenario that leaves questions open has several readings, and a verdict must hold for them all.
#pragma once

#include "reports/views/subject.h"

typedef struct {
    GsScenario scenario;
    GsResult *stop; // NULL for a sweep
    GsSweep sweep;  // of a stop, that stop alone
} Reading;

typedef struct {
    Subject subject; // with the scenario that is shown, and these doubts
    Doubts *doubts;  // the scenario's own, and what the readings add
    Reading *items;
    int count;
    Reading *shown; // the first, until another is chosen
} Readings;

// As gs_run() and gs_sweep(). Each gives NULL unless the status is GS_OK.
Readings *readings_run(const Subject *subject, GsRunOptions options, GsStatus *status);
Readings *readings_sweep(const Subject *subject, GsSweepOptions options, GsStatus *status);
void readings_free(Readings *readings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Readings, readings_free)

// Shows the reading with the fewest failures. What only another has, a failure or a thin margin,
// becomes a doubt.
void readings_settle(Readings *readings);
void readings_show(Readings *readings, Reading *reading);

// How many questions two readings of one scenario answer differently.
int readings_distance(const Reading *a, const Reading *b);
// Raises the doubt "`harm` if" followed by the answers that take the good reading to the bad one.
void doubt_answers(Doubts *doubts, const char *harm, const Reading *good, const Reading *bad);
