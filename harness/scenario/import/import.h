// A Maven or Gradle project, read as a scenario. What only its sources can tell is written into
// that scenario as sources.notes, so whoever loads it, from memory or from a file, has the facts.
//
// application/ reads the project and its measurements into an inventory. This folder writes a
// scenario from that, or brings one up to date, and is the only place that writes YAML.
#pragma once

#include "harness/application/inventory.h"
#include "harness/scenario/scenario.h"

// Any field may be NULL, but a new scenario needs a folder, an actuator or a recording. Lists
// end with NULL.
typedef struct {
    const char *folder;
    const char *actuator;    // a saved /actuator/scheduledtasks
    const char *application; // the main class, where there are several
    const char *const *recordings;
    int64_t context; // which one in them, or 0
    const char *boot;
    const char *profiles;        // separated by commas
    const char *const *platform; // files in place of those found in the project
    const char *workload;
    const char *environment;       // which of those that are found
    const char *const *durations;  // each FILE or TASK=FILE
    const char *const *log_starts; // each PATTERN or TASK=PATTERN
    const char *const *log_ends;   // one for each start
    bool saved; // it is kept at its path, so paths in it are relative even if those given are not
} ImportOptions;

// The text that `init` prints, for scenario_parse(path, ...). The path need not exist. Free it with
// g_free().
char *import_scenario(const ImportOptions *options, const char *path, GPtrArray *warnings,
                      Diagnostic **error);
// The same, and what was read, which the arena owns.
char *import_project(Arena *arena, const ImportOptions *options, const char *path,
                     const Inventory **inventory, GPtrArray *warnings, Diagnostic **error);
