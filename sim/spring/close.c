// The shutdown hooks as a plan. What each bean does at each point is its kind's business.
#include "sim/spring/parts.h"

static void plan_cancel(GsContext *context) {
    if (context->has_annotated)
        gs__plan_scheduled_cancel(context, GS_NONE);
    context->has_annotated = false;
}

static void cancel_every_scheduled_task(GsContext *context) {
    plan_cancel(context);
    for (guint i = 0; i < context->own_code->len; i++) {
        GsOwnCode code = g_array_index(context->own_code, GsOwnCode, i);
        if (code.kind == GS_CANCELS_TASK)
            gs__plan_own_code(context, code);
    }
}

static void plan_closed_event(GsContext *context) {
    gs__plan_point(context, (GsShutdownPoint){.kind = GS_AT_CLOSED_FIRST});
    if (gs__holds(context, GS_RULE_CLOSE_CANCELS_SCHEDULED))
        cancel_every_scheduled_task(context);
    for (int bean = 0; bean < (int)context->scenario->bean_count; bean++) {
        const GsBeanKind *kind = gs_bean_kind(&context->beans[bean]);
        if (kind->closing != NULL)
            kind->closing(context, bean);
    }
    gs__plan_point(context, (GsShutdownPoint){.kind = GS_AT_CLOSED});
}

static void plan_destruction(GsContext *context, int index) {
    const GsBean *bean = &context->beans[index];
    if (gs_bean_is(bean, GS_UNMANAGED))
        return;
    // The bean that owns the @Scheduled methods is taken to be the application's last. A lazy
    // one comes later still, and cannot be it.
    bool is_lazy = bean->created == GS_CREATED_LAST && !gs_bean_is(bean, GS_SCHEDULES);
    if (bean->role != GS_BOOT_EXECUTOR && !is_lazy)
        plan_cancel(context);
    gs__plan_closing(context, index);
    gs__plan_point(context, (GsShutdownPoint){GS_AT_DESTROY_OF, index});
    gs__plan_consumers(context, index, GS_STOPPED_IN_PRE_DESTROY);
    bool stopped_elsewhere =
        gs_bean_is(bean, GS_JDK_EXECUTOR) && bean->pool.stopped_at.kind != GS_NO_POINT;
    if (gs_bean_kind(bean)->destroy != NULL && !stopped_elsewhere)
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

// The steps since the last hook ended are this one's.
static void end_hook(const GsContext *context, GArray *hooks, int bean, int member) {
    int first = hooks->len > 0 ? g_array_index(hooks, GsHookSpec, hooks->len - 1).end : 0;
    GsHookSpec hook = {bean, first, (int)context->steps->len, member};
    if (hooks->len == 0 || member != GS_NONE || hook.end > first)
        g_array_append_val(hooks, hook);
}

static void plan_applications_hooks(GsContext *context, GArray *hooks) {
    for (int bean = 0; bean < (int)context->scenario->bean_count; bean++) {
        const GsBeanKind *kind = gs_bean_kind(&context->beans[bean]);
        gs__plan_consumers(context, bean, GS_STOPPED_IN_HOOK);
        if (kind->hook != NULL)
            kind->hook(context, bean);
        end_hook(context, hooks, bean, GS_NONE);
    }
    for (guint i = 0; i < context->own_code->len; i++) {
        GsOwnCode code = g_array_index(context->own_code, GsOwnCode, i);
        if (code.point.kind != GS_AT_JVM_HOOK)
            continue;
        gs__plan_own_code(context, code);
        int bean = code.kind == GS_STOPS_POOL ? code.subject
                                              : context->scenario->tasks[code.subject].executor;
        end_hook(context, hooks, bean, GS_NONE);
    }
}

static void plan_asides(GsContext *context, GArray *hooks) {
    for (guint i = 0; i < context->asides->len; i++) {
        GsAside aside = g_array_index(context->asides, GsAside, i);
        g_array_index(context->steps, GsPlanStep, aside.member).hook = (int)hooks->len;
        aside.plan(context, aside.bean);
        end_hook(context, hooks, GS_NONE, aside.member);
    }
}

GsPlan gs__plan_close(GsContext *context) {
    GArray *hooks = g_array_new(false, false, sizeof(GsHookSpec));
    context->steps = g_array_new(false, false, sizeof(GsPlanStep));
    context->asides = g_array_new(false, false, sizeof(GsAside));
    context->own_code = gs__list_own_code(context);
    if (gs__has_springs_hook(context))
        plan_springs_hook(context);
    end_hook(context, hooks, GS_NONE, GS_NONE);
    plan_applications_hooks(context, hooks);
    plan_asides(context, hooks);
    g_clear_pointer(&context->asides, g_array_unref);
    g_clear_pointer(&context->own_code, g_array_unref);
    GsPlan plan = {.step_count = (int)context->steps->len, .hook_count = (int)hooks->len};
    plan.steps = (GsPlanStep *)g_array_free(g_steal_pointer(&context->steps), false);
    plan.hooks = (GsHookSpec *)g_array_free(hooks, false);
    return plan;
}
