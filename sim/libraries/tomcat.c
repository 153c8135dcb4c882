// What the embedded Tomcat does at shutdown.
#include "sim/libraries/libraries.h"
#include "sim/libraries/servers.h"

enum {
    THREADS = 200,
    EXECUTOR_TERMINATION_MS = 5000,
    // A servlet that is unloaded looks this often, and this many times, for its requests to end.
    UNLOAD_INTERVAL_MS = 100,
    UNLOAD_LOOKS = 21,
};

static GsBeanPools add_pools(GsContext *context, int server) {
    return gs__add_request_pool(context, server, THREADS);
}

static void plan_unload(GsContext *context) {
    GsPlanStep *step = gs__plan_pool_step(context, GS_STEP_POLL, context->web_pool);
    step->interval = UNLOAD_INTERVAL_MS;
    step->period = (GsDuration)UNLOAD_INTERVAL_MS * UNLOAD_LOOKS;
}

static bool service_owns_threads(const GsContext *context) {
    return gs__holds(context, GS_RULE_REQUESTS_OUTLIVE_CONNECTOR) &&
           !context->scenario->spring.virtual_web_threads;
}

static bool stop(GsContext *context, int server G_GNUC_UNUSED) {
    if (!gs__holds(context, GS_RULE_TOMCAT_DESTROYED_LAST)) {
        gs__plan_refusal(context);
        plan_unload(context);
    }
    // A connector leaves an executor that it did not create alone.
    if (context->scenario->spring.virtual_web_threads || service_owns_threads(context)) {
        gs__plan_refusal(context);
        return false;
    }
    gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, context->web_pool);
    gs__plan_pool_step(context, GS_STEP_AWAIT, context->web_pool)->period = EXECUTOR_TERMINATION_MS;
    return false;
}

static void destroy(GsContext *context, int server G_GNUC_UNUSED) {
    if (!gs__holds(context, GS_RULE_TOMCAT_DESTROYED_LAST))
        return;
    plan_unload(context);
    if (service_owns_threads(context))
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, context->web_pool);
}

const GsBeanKind gs_tomcat = {
    .name = "tomcat",
    .add_pools = add_pools,
    .drain = gs__plan_drain,
    .stop = stop,
    .destroy = destroy,
};
