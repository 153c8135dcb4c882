// Turns a scenario into a blueprint, as Boot turns a configuration into a running context: beans
// become JDK pools, tasks become routes through them, and the close becomes a plan.
#pragma once

#include "sim/engine/world.h"

GsBlueprint *gs__blueprint_new(const GsScenario *scenario);
void gs__blueprint_free(GsBlueprint *blueprint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsBlueprint, gs__blueprint_free)
