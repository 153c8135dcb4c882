// Runs a command under the agent for one life, and then stops it as a platform would.
#pragma once

#include "harness/support/diagnostic.h"
#include "sim/gracesim.h"

typedef struct {
    char **command;
    const char *file;     // which the agent first writes once the application has started
    const char *packages; // may be NULL
    GsDuration length;    // from then; GS_UNSET for until Ctrl-C
    GsDuration grace;
} LifePlan;

// The command's output is passed on. Ctrl-C or SIGTERM begins the stop, and a second one kills.
bool life_record(const LifePlan *plan, int *exit_code, Diagnostic **error);
