// Reads one life from a saved log. The evidence is timed by the lines' own times.
#pragma once

#include "harness/live/probe/evidence/evidence.h"

typedef struct {
    const char *path; // "-" for standard input
    const GsScenario *scenario;
    bool stop_is_given; // stop.at counts even where the log shows a shutdown
    int exit_code;      // or GS_NONE
} SavedLog;

// Adds a sentence to the notes for each thing that it had to assume.
bool saved_log_observe(const SavedLog *log, Evidence *evidence, Ending *ending, GPtrArray *notes,
                       Diagnostic **error);
