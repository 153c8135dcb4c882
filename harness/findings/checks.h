// Each check looks at a loaded scenario and adds what it finds. explain.c lists them.
#pragma once

#include "harness/scenario/scenario.h"
#include "sim/gracesim.h"

void check_budget(const Scenario *scenario, GPtrArray *findings);
void check_signal(const Scenario *scenario, GPtrArray *findings);
void check_traffic(const Scenario *scenario, GPtrArray *findings);
void check_neighbours(const Scenario *scenario, GPtrArray *findings);
void check_awaits(const Scenario *scenario, GPtrArray *findings);
void check_pools(const Scenario *scenario, GPtrArray *findings);
void check_resources(const Scenario *scenario, GPtrArray *findings);
void check_unawaited(const Scenario *scenario, GPtrArray *findings);
void check_libraries(const Scenario *scenario, GPtrArray *findings);
void check_crons(const Scenario *scenario, GPtrArray *findings);
void check_properties(const Scenario *scenario, GPtrArray *findings);

// When the last wait would end without a SIGKILL; GS_UNSET if the signal never reaches the JVM.
GsDuration budget_needed(const GsScenario *model);

bool task_uses_beans(const GsTask *task);
// Whether some work on the pool uses a bean that closes.
bool pool_needs_resources(const GsScenario *model, int pool);

// Where the setting was written; else where its bean was, or NOWHERE.
Place place_of_setting(const Scenario *scenario, GsSetting setting);
