// Follows the first process through inits, wrappers and shells to the JVM.
#pragma once

#include "harness/deployment/common/reading.h"

typedef struct {
    GsSignalFate fate;
    bool depends_on_shell; // the fate is that under a shell that does not hand over
    const char *reason;    // NULL if the signal arrives
    Place place;
    Signalled signalled;  // as it stands after any init
    bool reduced_signals; // -Xrs
} Journey;

// Also fills the launch's properties and arguments.
Journey follow_start(Reading *reading);
