// The patterns, from a scenario's `log` keys, by which a real process's output is understood.
#pragma once

#include "harness/scenario/scenario.h"

// What a line says of a task. A line that matches several means the first.
typedef enum {
    SIGN_INTERRUPTED,
    SIGN_FAILED,
    SIGN_END,
    SIGN_REJECTED,
    SIGN_DROPPED,
    SIGN_QUEUED,
    SIGN_START,
} Sign;

enum { SIGN_COUNT = SIGN_START + 1 };

// Each may be NULL. A task that has any has those for its start and its end.
typedef struct {
    GRegex *of[SIGN_COUNT];
} TaskPatterns;

typedef struct {
    GRegex *ready;
    GRegex *stop; // the first line after SIGTERM
    TaskPatterns *tasks;
    size_t task_count;
} Patterns;

// The arena owns the result. `ready`, unless NULL, replaces the scenario's pattern.
const Patterns *patterns_read(Arena *arena, const Scenario *scenario, const char *ready,
                              Diagnostic **error);

bool pattern_matches(const GRegex *pattern, const char *line);
