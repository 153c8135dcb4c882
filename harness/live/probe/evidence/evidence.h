// What a process's output shows, gathered a line at a time in bounded memory. Times are
// milliseconds on any one clock, which is the caller's to choose.
#pragma once

#include "harness/live/logs/line.h"
#include "harness/live/probe/evidence/patterns.h"
#include "reports/views/probe.h"

// A run, or work that was dropped or rejected.
typedef struct {
    int task;
    GsOutcome outcome;
    int64_t start;
    int64_t end;
    char id[LOG_THREAD_SIZE]; // the pattern's group "run"; may be empty, as may the thread
    char thread[LOG_THREAD_SIZE];
} Happening;

typedef struct {
    GQueue running;            // of Happening, oldest first
    int64_t lines[SIGN_COUNT]; // how many of each kind
    int64_t first_start;       // or GS_UNSET
    int64_t overlap;
    int64_t forgotten_until; // up to here, something was let go to bound memory; or GS_UNSET
    bool ended_in_silence;   // a thread began a run without logging the end of its last
    bool ended_elsewhere;    // a run ended on a thread that had begun none
} TaskEvidence;

bool task_has_lines(const TaskEvidence *task);

typedef struct {
    const Patterns *patterns;
    int64_t ready;       // these three may be GS_UNSET
    int64_t ready_clock; // the ready line's own time, if it has a zone
    int64_t stopping;    // the first line after SIGTERM
    TaskEvidence *tasks;
    GQueue past;       // of Happening, in the order they ended
    GArray *messages;  // of ProbeMessage, observed alone
    Happening *thrown; // the run that Spring has just reported; its stack trace follows
} Evidence;

Evidence *evidence_new(const Patterns *patterns);
void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

// True if the line was a task's.
bool evidence_read(Evidence *evidence, const char *line, int64_t at);

enum { KILLED_EXIT_CODE = 137 };

// When the process was stopped and how it ended, on the evidence's clock.
typedef struct {
    int64_t stop;
    int64_t sigterm;   // GS_UNSET if none was sent
    int64_t sigkill;   // the deadline, or GS_FOREVER
    int64_t end;       // of the process, or else of its log
    int exit_code;     // GS_NONE if only a log was seen
    int64_t last_line; // of a saved log
    bool exit_timed;   // the end is the process's
    int64_t clock;     // its wall clock at time 0, in milliseconds since 1970; or GS_UNSET
} Ending;

// The stop as observed, counted from the ready line and not yet judged. It uses the evidence up.
GsResult evidence_result(Evidence *evidence, const GsScenario *scenario, Ending ending,
                         bool history);
