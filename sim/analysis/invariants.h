// The engine's audit of itself, for the soak test.
#pragma once

#include "sim/model/scenario.h"

// Steps through one JVM's life to its stop at stop.at and on to the halt, and looks at its state
// after every event. Returns NULL, or a new sentence on what is wrong.
char *gs_broken_invariant(const GsScenario *scenario);
