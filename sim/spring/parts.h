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

// What the application's own code does at a point of the shutdown, in the order of these kinds.
typedef enum {
    GS_SETS_FLAG,
    GS_CANCELS_TASK,
    GS_CANCELS_FUTURE,
    GS_RUNS_TASK,
    GS_STOPS_POOL
} GsOwnCodeKind;

typedef struct {
    GsShutdownPoint point;
    GsOwnCodeKind kind;
    int subject; // a task or a bean
} GsOwnCode;

GArray *gs__list_own_code(const GsContext *context);
bool gs__point_is_used(const GsContext *context, GsShutdownPoint point);
void gs__plan_own_code(GsContext *context, GsOwnCode code);
// What the application does to a pool at its stopped-at.
void gs__plan_pool_stop(GsContext *context, int bean);
// All that is at the point.
void gs__plan_point(GsContext *context, GsShutdownPoint point);
// Of @Scheduled tasks: those that this bean's destruction cancels, or with GS_NONE the others.
void gs__plan_scheduled_cancel(GsContext *context, int bean);
