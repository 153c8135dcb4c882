// A recording as a producer of facts. It is laid over what the sources gave, or over nothing.
#pragma once

#include "harness/application/config/config.h"
#include "harness/application/facts/facts.h"
#include "harness/application/recording/life.h"

typedef struct {
    GsVersion boot;           // the scenario's
    const GPtrArray *sources; // paths of the project's source files; NULL without a project
    bool is_elsewhere;        // it ran under other profiles, so it may add but not overrule
    GPtrArray *warnings;      // may be NULL
} Surroundings;

// What was seen replaces what was read, and what was not seen yet stays. Remarks that the life
// answers are taken out.
void recording_lay_over(const Life *life, Facts *facts, Surroundings surroundings);

// For the doubts about unseen work, which are not among the facts. The subject may be NULL.
bool recording_answers(const Life *life, FindingKind kind, const char *subject,
                       const char *message);

// NULL if it has none, or one that is not known.
const Library *life_web_server(const Life *life);
