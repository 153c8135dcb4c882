// What must be true of any scenario. Each check returns NULL, or a new sentence on what is not.
#pragma once

#include "harness/scenario/scenario.h"

#define REQUIRE(condition, ...)                                                                    \
    if (!(condition)) {                                                                            \
        return g_strdup_printf(__VA_ARGS__);                                                       \
    }

// A result is consistent in itself, and the same bytes when it is made again.
char *check_run(const Scenario *scenario);
// A sweep says of every instant what a run at that instant says.
char *check_sweep(const GsScenario *scenario);
// Each worst case is what a run at its instant and in its life gives.
char *check_replays(const GsScenario *scenario, const GsSweep *sweep);

typedef struct {
    int compared;  // sweeps that were held against the plain one
    int shortened; // and that simulated under half of its stops
    // Estimates cannot be right every time, so they are judged by these counts of tasks.
    int shares;
    int shares_covered; // by their intervals
    int risks;
    int risks_found;
} ShortcutCounts;

// From stop.between's start to `to`, a sweep gives just what the plain sweep does.
char *check_shortcuts(const GsScenario *scenario, GsInstant to, ShortcutCounts *counts);
