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
