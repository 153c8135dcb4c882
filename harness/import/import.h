// A Maven or Gradle project, read as a scenario. What only its sources can tell is written into
// that scenario as sources.notes, so whoever loads it, from memory or from a file, has the facts:
//
//     sources:
//       from: ..
//       notes:
//         - {rule: unresolved, at: "src/main/java/Retry.java:31", message: "..."}
#pragma once

#include "harness/scenario/scenario.h"

// The rules that a note can have.
#define NOTE_UNRESOLVED "unresolved"
#define NOTE_FIVE_FIELD_CRON "five-field-cron"
#define NOTE_SELF_INVOKED_ASYNC "self-invoked-async"
#define NOTE_SCHEDULING_NOT_ENABLED "scheduling-not-enabled"
#define NOTE_ASYNC_NOT_ENABLED "async-not-enabled"

// Any field may be NULL, but one of folder and actuator is needed.
typedef struct {
    const char *folder;
    const char *actuator;    // a saved /actuator/scheduledtasks
    const char *application; // the main class, where there are several
    const char *boot;
    const char *profiles; // separated by commas
    const char *platform; // a manifest, in place of those found in the project
    const char *workload;
} ImportOptions;

// The text that `init` would print, for scenario_parse(path, ...). Its paths are relative to that
// path, which need not exist. Free it with g_free().
char *import_scenario(const ImportOptions *options, const char *path, GPtrArray *warnings,
                      Diagnostic **error);
