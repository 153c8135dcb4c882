// What the embedded Jetty does at shutdown.
#include "sim/libraries/libraries.h"
#include "sim/libraries/servers.h"

enum { THREADS = 200, HALF_STOP_TIMEOUT_MS = 2500 };

static GsBeanPools add_pools(GsContext *context, int server) {
    return gs__add_request_pool(context, server, THREADS);
}

static void wait_for_threads(GsContext *context) {
    if (gs__holds(context, GS_RULE_JETTY_WAITS))
        gs__plan_pool_step(context, GS_STEP_AWAIT, context->web_pool)->period =
            HALF_STOP_TIMEOUT_MS;
}

// Virtual threads are not the pool's own, so it neither awaits nor interrupts them.
static void stop_threads(GsContext *context) {
    if (context->scenario->spring.virtual_web_threads)
        return;
    wait_for_threads(context);
    if (gs__holds(context, GS_RULE_JETTY_INTERRUPTS))
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, context->web_pool);
    wait_for_threads(context);
}

static bool stop(GsContext *context, int server G_GNUC_UNUSED) {
    gs__plan_disconnect(context);
    if (!gs__holds(context, GS_RULE_JETTY_DESTROYED_LAST))
        stop_threads(context);
    return false;
}

static void destroy(GsContext *context, int server G_GNUC_UNUSED) {
    if (gs__holds(context, GS_RULE_JETTY_DESTROYED_LAST))
        stop_threads(context);
}

const GsBeanKind gs_jetty = {
    .name = "jetty",
    .add_pools = add_pools,
    .drain = gs__plan_drain,
    .stop = stop,
    .destroy = destroy,
};
