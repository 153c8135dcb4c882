// What Reactor Netty does at shutdown. A request holds no thread, so any number run at once.
#include "sim/libraries/libraries.h"
#include "sim/libraries/servers.h"

enum { DISPOSE_TIMEOUT_MS = 3000, QUIET_PERIOD_MS = 2000 };

static GsBeanPools add_pools(GsContext *context, int server) {
    return gs__add_request_pool(context, server, GS_FOREVER);
}

// Disposing of the server waits for open requests, unless a drain has already disposed of it.
static bool stop(GsContext *context, int server G_GNUC_UNUSED) {
    gs__plan_refusal(context);
    if (!gs_web_is_graceful(context->scenario))
        gs__plan_pool_step(context, GS_STEP_AWAIT, context->web_pool)->period = DISPOSE_TIMEOUT_MS;
    return false;
}

// The loops close their connections at once, and then wait for a quiet period.
static void end_event_loops(GsContext *context, int server) {
    gs__plan_disconnect(context);
    gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_DESTROY, server)->period = QUIET_PERIOD_MS;
}

static void release(GsContext *context, int server) {
    if (gs__holds(context, GS_RULE_CONNECTIONS_STOP_IN_PHASE))
        end_event_loops(context, server);
}

static void destroy(GsContext *context, int server) {
    if (!gs__holds(context, GS_RULE_CONNECTIONS_STOP_IN_PHASE))
        end_event_loops(context, server);
}

const GsBeanKind gs_reactor_netty = {
    .name = "reactor-netty",
    .add_pools = add_pools,
    .drain = gs__plan_drain,
    .stop = stop,
    .release = release,
    .destroy = destroy,
};
