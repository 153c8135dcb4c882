// Beans that run no work, and that work may need: a SmartLifecycle, a resource and a plain bean.
#include "sim/spring/kinds.h"
#include "sim/spring/parts.h"

static void apply_defaults(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    bean->phase = gs_or(bean->phase, INT32_MAX);
}

static void plan_own_code(GsContext *context, int bean) {
    GsDuration takes = context->beans[bean].lifecycle.stop_takes;
    gs__plan_point(context, (GsShutdownPoint){GS_AT_STOP_OF, bean});
    if (takes > 0) {
        GsPlanStep *step = gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_MEMBER, bean);
        step->period = takes;
        step->hidden = true;
    }
}

static bool stop_lifecycle(GsContext *context, int bean) {
    GsLifecycleSettings settings = context->beans[bean].lifecycle;
    GsShutdownPoint point = {GS_AT_STOP_OF, bean};
    gs__plan_closing(context, bean);
    if (settings.stop_blocks) {
        gs__plan_point(context, point);
        gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_MEMBER, bean)->period = settings.stop_takes;
    } else if (gs__point_is_used(context, point)) {
        gs__plan_aside(context, bean, plan_own_code);
    } else {
        gs__plan_step(context, GS_STEP_MEMBER_TIMED, GS_SPAN_MEMBER, bean)->period =
            settings.stop_takes;
    }
    return !settings.stop_blocks;
}

static void plan_close(GsContext *context, int bean) {
    gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_DESTROY, bean)->period =
        context->beans[bean].resource.destroy_takes;
}

bool gs__resource_joins_phase(const GsContext *context, int bean) {
    return context->beans[bean].phase != GS_UNSET;
}

bool gs__stop_resource(GsContext *context, int bean) {
    gs__plan_closing(context, bean);
    plan_close(context, bean);
    return false;
}

void gs__destroy_resource(GsContext *context, int bean) {
    if (!gs__resource_joins_phase(context, bean))
        plan_close(context, bean);
}

const GsBeanKind gs__lifecycle = {
    .name = "SmartLifecycle",
    .apply_defaults = apply_defaults,
    .stop = stop_lifecycle,
};

const GsBeanKind gs__resource = {
    .name = "resource", .traits = GS_IS_RESOURCE, GS_CLOSES_AS_RESOURCE};

const GsBeanKind gs__plain_bean = {.name = "bean"};
