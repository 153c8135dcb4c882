// The steps of the plan that take no time and wait for nothing.
#pragma once

#include "sim/engine/world.h"

// Any other step is left alone.
void gs__act(GsWorld *world, const GsPlanStep *step);
