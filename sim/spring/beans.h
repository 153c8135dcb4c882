// What Boot makes of the properties and the listed beans.
#pragma once

#include "sim/model/scenario.h"

// The bean with its type decided and no field left GS_UNSET. Unbounded sizes are GS_FOREVER.
GsBean gs_bean_in_force(const GsScenario *scenario, int bean);

GsDuration gs_phase_timeout(const GsScenario *scenario);
bool gs_web_is_graceful(const GsScenario *scenario);

// Every bean's index, first created to last; they are destroyed in reverse. Free with g_free().
int *gs_creation_order(const GsScenario *scenario);
