// Beans that run no work, and that work may need: a SmartLifecycle and a resource.
#include "sim/spring/kinds.h"

static void apply_defaults(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    bean->phase = gs_or(bean->phase, INT32_MAX);
}

static bool stop_lifecycle(GsContext *context, int bean) {
    GsLifecycleSettings settings = context->beans[bean].lifecycle;
    GsPlanStepKind kind = settings.stop_blocks ? GS_STEP_SLEEP : GS_STEP_MEMBER_TIMED;
    gs__plan_closing(context, bean);
    gs__plan_step(context, kind, GS_SPAN_MEMBER, bean)->period = settings.stop_takes;
    return !settings.stop_blocks;
}

static void destroy_resource(GsContext *context, int bean) {
    gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_DESTROY, bean)->period =
        context->beans[bean].resource.destroy_takes;
}

const GsBeanKind gs__lifecycle = {
    .name = "SmartLifecycle",
    .apply_defaults = apply_defaults,
    .stop = stop_lifecycle,
};

const GsBeanKind gs__resource = {
    .name = "resource",
    .destroy = destroy_resource,
};
