// Starts a real process and stops it as a platform would, in one loop that waits for output, the
// process's end, a signal to ourselves or the next deadline. The evidence is timed by when each
// line arrives, on the child's clock.
#pragma once

#include <stdio.h>

#include "harness/live/probe/evidence/evidence.h"
#include "harness/live/probe/process/faketime.h"
#include "harness/live/probe/witness/witness.h"

// The stop begins this long after time 0, or after the start of a task's first run.
typedef struct {
    int task; // or GS_NONE
    GsDuration after;
} StopMoment;

typedef struct {
    char **command;
    const Scenario *scenario;
    StopMoment moment;
    FakeClock clock;
    FILE *log; // may be NULL
    // A wait that no deadline of the platform's ends may last this much real time more than
    // predicted. The two predictions count from time 0 and from the stop.
    GsDuration timeout;
    GsInstant predicted_run;
    GsDuration predicted_exit;
    void (*progress)(double done, void *context); // of the predicted life
    void *progress_context;
} LivePlan;

// On Ctrl-C or SIGTERM it ends the command's processes, and then ours by that signal. The
// witness may be NULL.
bool live_observe(const LivePlan *plan, Evidence *evidence, Witness *witness, Ending *ending,
                  Diagnostic **error);
