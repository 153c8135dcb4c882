// Everything that can be said about a scenario without its durations.
#pragma once

#include "harness/scenario/scenario.h"
#include "reports/views/explain.h"

// With a project's folder, the scenario was imported from it and is in no file. The arena owns the
// result, and must not outlive the scenario.
Explanation *explain(Arena *arena, const Scenario *scenario, const char *project);
