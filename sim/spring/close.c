// The shutdown hooks as a plan. What each bean does at each point is its kind's business.
#include "sim/spring/parts.h"

static void plan_cancel(GsContext *context) {
    if (context->has_annotated) {
        gs__plan_step(context, GS_STEP_CANCEL, GS_SPAN_CANCEL, GS_NONE)->interrupts =
            !gs__holds(context, GS_RULE_CANCEL_WITHOUT_INTERRUPT);
        context->has_annotated = false;
    }
}

static void plan_closed_event(GsContext *context) {
    if (gs__holds(context, GS_RULE_CLOSE_CANCELS_SCHEDULED))
        plan_cancel(context);
    for (int bean = 0; bean < (int)context->scenario->bean_count; bean++) {
        const GsBeanKind *kind = gs_bean_kind(&context->beans[bean]);
        if (kind->closing != NULL)
            kind->closing(context, bean);
    }
}

static void plan_destruction(GsContext *context, int index) {
    const GsBean *bean = &context->beans[index];
    // The bean that owns the @Scheduled methods is taken to be the application's last.
    if (bean->role != GS_BOOT_EXECUTOR)
        plan_cancel(context);
    gs__plan_closing(context, index);
    gs__plan_consumers(context, index, GS_STOPPED_IN_PRE_DESTROY);
    if (gs_bean_kind(bean)->destroy != NULL)
        gs_bean_kind(bean)->destroy(context, index);
}

static void plan_springs_hook(GsContext *context) {
    const GsScenario *scenario = context->scenario;
    g_autofree int *created = gs_creation_order(scenario);
    plan_closed_event(context);
    gs__plan_phases(context);
    for (size_t i = scenario->bean_count; i > 0; i--)
        plan_destruction(context, created[i - 1]);
    if (context->web_pool != GS_NONE && scenario->spring.web_server->destroy != NULL)
        scenario->spring.web_server->destroy(context, GS_WEB_SERVER);
    if (scenario->spring.exit_takes > 0) {
        gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_EXIT_TAKES, GS_NONE)->period =
            scenario->spring.exit_takes;
    }
}

// The steps since the last hook ended are this one's. Only Spring's can be empty.
static void end_hook(const GsContext *context, GArray *hooks, int bean) {
    int first = hooks->len > 0 ? g_array_index(hooks, GsHookSpec, hooks->len - 1).end : 0;
    GsHookSpec hook = {bean, first, (int)context->steps->len};
    if (hooks->len == 0 || hook.end > first)
        g_array_append_val(hooks, hook);
}

GsPlan gs__plan_close(GsContext *context) {
    GArray *hooks = g_array_new(false, false, sizeof(GsHookSpec));
    context->steps = g_array_new(false, false, sizeof(GsPlanStep));
    if (gs__has_springs_hook(context))
        plan_springs_hook(context);
    end_hook(context, hooks, GS_NONE);
    for (int bean = 0; bean < (int)context->scenario->bean_count; bean++) {
        const GsBeanKind *kind = gs_bean_kind(&context->beans[bean]);
        gs__plan_consumers(context, bean, GS_STOPPED_IN_HOOK);
        if (kind->hook != NULL)
            kind->hook(context, bean);
        end_hook(context, hooks, bean);
    }
    GsPlan plan = {.step_count = (int)context->steps->len, .hook_count = (int)hooks->len};
    plan.steps = (GsPlanStep *)g_array_free(g_steal_pointer(&context->steps), false);
    plan.hooks = (GsHookSpec *)g_array_free(hooks, false);
    return plan;
}
