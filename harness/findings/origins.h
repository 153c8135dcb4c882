// Where things were written, in words that do not depend on where gracesim was started.
#pragma once

#include "harness/scenario/scenario.h"

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    const char *folder; // paths are shown from here
    bool imported;      // the scenario's own lines exist only in memory
} Origins;

// "file:line"; NULL for NOWHERE. The name, which may be NULL, is of the task or bean concerned.
const char *origin_of(const Origins *origins, Place place, const char *name);
// The same, and then how the entry got to the JVM.
const char *origin_of_entry(const Origins *origins, const Entry *entry);
