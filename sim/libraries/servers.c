#include "sim/libraries/servers.h"

GsBeanPools gs__add_request_pool(GsContext *context, int server, int64_t default_threads) {
    const GsSpring *spring = &context->scenario->spring;
    bool unlimited = spring->virtual_web_threads || default_threads == GS_FOREVER;
    int64_t threads =
        unlimited ? GS_FOREVER : gs_or(spring->properties.web_threads, default_threads);
    GsPoolSpec spec = {
        .kind = GS_POOL_QUEUE,
        .bean = server,
        .core_size = unlimited ? 0 : threads,
        .max_size = threads,
        .capacity = unlimited ? 0 : GS_FOREVER,
        .abandons_queue = true, // a stopping server does not serve a socket that gets a thread
        .unwaited = {{GS_SETTING_WEB_SHUTDOWN, GS_NONE}, GS_UNSET},
    };
    return gs__add_only_pool(context, spec);
}

void gs__plan_refusal(GsContext *context) {
    gs__plan_pool_step(context, GS_STEP_SHUTDOWN, context->web_pool)->hidden = true;
}

void gs__plan_disconnect(GsContext *context) {
    gs__plan_refusal(context);
    gs__plan_pool_step(context, GS_STEP_DISCONNECT, context->web_pool);
}

bool gs__plan_drain(GsContext *context, int server G_GNUC_UNUSED) {
    gs__plan_refusal(context);
    gs__plan_pool_step(context, GS_STEP_MEMBER_DRAINED, context->web_pool);
    return true;
}
