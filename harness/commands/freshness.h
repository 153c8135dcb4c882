// An input against its sources. A scenario that has drifted from them is in doubt, unless it is
// refreshed: brought up to date in memory, and judged as they stand. Overrides that bear on the
// sources, such as another profile, refresh it too.
#pragma once

#include "harness/commands/inputs.h"

// Any field may be left out.
typedef struct {
    const char *text;         // stands in for the file, and is taken to be fresh
    const Checkout *checkout; // that the file is in
    const Datum *earlier;     // as in a RevisionRequest
    bool refresh;
} Reading;

Scenario *load_written(Input *input, const Reading *reading, Overrides overrides,
                       Diagnostic **error);
// As scenario_vary().
Scenario *load_varied(Input *input, const Scenario *base, Overrides overrides, Diagnostic **error);

// In a refreshed input, a task that lacks a duration gets a stand-in, so that the others can be
// judged.
bool stand_in_for_durations(Input *input, Diagnostic **error);
// Raises the doubts that all this has come upon.
void raise_drift(Input *input);
