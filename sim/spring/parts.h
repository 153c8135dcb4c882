// The parts from which blueprint.c builds a blueprint.
#pragma once

#include "sim/spring/context.h"

static inline bool gs__has_springs_hook(const GsContext *context) {
    return gs_or(context->scenario->spring.properties.shutdown_hook, true);
}

// One for each task. These also add the web server's pool, and mark the pools that are used.
GsRoute *gs__route_tasks(GsContext *context);
GsDelivery *gs__deliveries(const GsContext *context, int *poller_count);

// Spring's hook first: the closed event, the stop phases, then each bean's destruction. Then the
// hooks of the application's beans.
GsPlan gs__plan_close(GsContext *context);
void gs__plan_phases(GsContext *context);
// Stops and joins each consumer that this bean stops in that place.
void gs__plan_consumers(GsContext *context, int owner, GsConsumerStop place);
