// What the embedded Undertow does at shutdown.
#include "sim/libraries/libraries.h"
#include "sim/libraries/servers.h"

// It has eight for each processor, and at least this many.
enum { THREADS = 16 };

static GsBeanPools add_pools(GsContext *context, int server) {
    return gs__add_request_pool(context, server, THREADS);
}

// Boot sets the workers' timeout to 0, so nothing waits for them.
static bool stop(GsContext *context, int server G_GNUC_UNUSED) {
    gs__plan_disconnect(context);
    if (!context->scenario->spring.virtual_web_threads)
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, context->web_pool);
    return false;
}

const GsBeanKind gs_undertow = {
    .name = "undertow",
    .add_pools = add_pools,
    .drain = gs__plan_drain,
    .stop = stop,
};
