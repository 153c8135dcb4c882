// Everything that can be said about a scenario without its durations.
#pragma once

#include "harness/scenario/scenario.h"
#include "reports/views/explain.h"

// With a project's folder, the scenario was imported from it and is in no file. The arena owns the
// result, and must not outlive the scenario.
Explanation *explain(Arena *arena, const Scenario *scenario, const char *project);

// The warnings that a scenario draws as it stands. The arena owns them.
typedef struct KnownWarnings KnownWarnings;
KnownWarnings *known_warnings(Arena *arena, const Scenario *scenario);
// How many others it would draw with this model in place of its own, waived ones aside.
int count_new_warnings(const KnownWarnings *known, const GsScenario *model);
