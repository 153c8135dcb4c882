// What the embedded Tomcat does at shutdown.
#include "sim/spring/beans.h"
#include "sim/spring/close.h"

enum {
    LOWERED_BY = 1024,
    EXECUTOR_TERMINATION_MS = 5000,
    // A servlet that is unloaded looks this often, and this many times, for its requests to end.
    UNLOAD_INTERVAL_MS = 100,
    UNLOAD_LOOKS = 21,
};

static int64_t phase_gap(const GsContext *context, int64_t unlowered) {
    return gs__holds(context, GS_RULE_WEB_PHASES_LOWERED) ? LOWERED_BY : unlowered;
}

int64_t gs__web_drain_phase(const GsContext *context) { return INT32_MAX - phase_gap(context, 0); }

int64_t gs__web_stop_phase(const GsContext *context) {
    return gs__web_drain_phase(context) - phase_gap(context, 1);
}

static void plan_refusal(GsContext *context) {
    gs__plan_pool_step(context, GS_STEP_SHUTDOWN, context->web_pool)->hidden = true;
}

bool gs__plan_web_drain(GsContext *context) {
    if (!gs_web_is_graceful(context->scenario))
        return false;
    plan_refusal(context);
    gs__plan_pool_step(context, GS_STEP_MEMBER_DRAINED, context->web_pool);
    return true;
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

void gs__plan_web_stop(GsContext *context) {
    if (!gs__holds(context, GS_RULE_TOMCAT_DESTROYED_LAST)) {
        plan_refusal(context);
        plan_unload(context);
    }
    // A connector leaves an executor that it did not create alone.
    if (context->scenario->spring.virtual_web_threads || service_owns_threads(context)) {
        plan_refusal(context);
        return;
    }
    gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, context->web_pool);
    gs__plan_pool_step(context, GS_STEP_AWAIT, context->web_pool)->period = EXECUTOR_TERMINATION_MS;
}

void gs__plan_web_destroy(GsContext *context) {
    if (context->web_pool == GS_NONE || !gs__holds(context, GS_RULE_TOMCAT_DESTROYED_LAST))
        return;
    plan_unload(context);
    if (service_owns_threads(context))
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, context->web_pool);
}
