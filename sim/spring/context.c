#include "sim/spring/context.h"

int gs__add_pool(GsContext *context, GsPoolSpec spec) {
    g_array_append_val(context->pools, spec);
    return (int)context->pools->len - 1;
}

GsBeanPools gs__add_only_pool(GsContext *context, GsPoolSpec spec) {
    int pool = gs__add_pool(context, spec);
    return (GsBeanPools){pool, pool, pool};
}

GsPlanStep *gs__plan_step(GsContext *context, GsPlanStepKind kind, GsSpanKind span, int bean) {
    GsPlanStep step = {.kind = kind,
                       .pool = GS_NONE,
                       .bean = bean,
                       .task = GS_NONE,
                       .period = GS_UNSET,
                       .setting = {GS_SETTING_NONE, GS_NONE},
                       .watched_pool = GS_NONE,
                       .latch = GS_NONE,
                       .span = span};
    g_array_append_val(context->steps, step);
    return &g_array_index(context->steps, GsPlanStep, context->steps->len - 1);
}

GsPlanStep *gs__plan_pool_step(GsContext *context, GsPlanStepKind kind, int pool) {
    static const GsSpanKind spans[] = {
        [GS_STEP_SHUTDOWN] = GS_SPAN_SHUTDOWN,     [GS_STEP_SHUTDOWN_NOW] = GS_SPAN_SHUTDOWN_NOW,
        [GS_STEP_AWAIT] = GS_SPAN_AWAIT,           [GS_STEP_POLL] = GS_SPAN_DESTROY,
        [GS_STEP_DISCONNECT] = GS_SPAN_DISCONNECT, [GS_STEP_MEMBER_QUIET] = GS_SPAN_MEMBER,
        [GS_STEP_MEMBER_DRAINED] = GS_SPAN_MEMBER,
    };
    const GsPoolSpec *spec = &g_array_index(context->pools, GsPoolSpec, pool);
    GsPlanStep *step = gs__plan_step(context, kind, spans[kind], spec->bean);
    step->pool = pool;
    step->hidden = !spec->used;
    return step;
}

void gs__plan_closing(GsContext *context, int bean) {
    gs__plan_step(context, GS_STEP_CLOSE, GS_SPAN_DESTROY, bean)->hidden = true;
}

GsPlanStep *gs__plan_cancel(GsContext *context, int bean) {
    return gs__plan_step(context, GS_STEP_CANCEL, GS_SPAN_CANCEL, bean);
}

void gs__plan_aside(GsContext *context, int bean, void (*plan)(GsContext *context, int bean)) {
    GsAside aside = {(int)context->steps->len, bean, plan};
    g_array_append_val(context->asides, aside);
    gs__plan_step(context, GS_STEP_MEMBER_ASIDE, GS_SPAN_MEMBER, bean);
}
