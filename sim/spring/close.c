#include "sim/spring/close.h"

#include "sim/kafka/plan.h"
#include "sim/spring/beans.h"

GsPlanStep *gs__plan_step(GsContext *context, GsPlanStepKind kind, GsSpanKind span, int bean) {
    GsPlanStep step = {.kind = kind,
                       .pool = GS_NONE,
                       .bean = bean,
                       .period = GS_UNSET,
                       .setting = {GS_SETTING_NONE, GS_NONE},
                       .vital = GS_NONE,
                       .latch = GS_NONE,
                       .span = span};
    g_array_append_val(context->steps, step);
    return &g_array_index(context->steps, GsPlanStep, context->steps->len - 1);
}

GsPlanStep *gs__plan_pool_step(GsContext *context, GsPlanStepKind kind, int pool) {
    static const GsSpanKind spans[] = {
        [GS_STEP_SHUTDOWN] = GS_SPAN_SHUTDOWN,   [GS_STEP_SHUTDOWN_NOW] = GS_SPAN_SHUTDOWN_NOW,
        [GS_STEP_AWAIT] = GS_SPAN_AWAIT,         [GS_STEP_POLL] = GS_SPAN_DESTROY,
        [GS_STEP_MEMBER_QUIET] = GS_SPAN_MEMBER, [GS_STEP_MEMBER_DRAINED] = GS_SPAN_MEMBER,
    };
    GsPlanStep *step = gs__plan_step(context, kind, spans[kind], context->pools[pool].bean);
    step->pool = pool;
    step->hidden = !context->pools[pool].used;
    return step;
}

void gs__plan_closing(GsContext *context, int bean) {
    gs__plan_step(context, GS_STEP_CLOSE, GS_SPAN_DESTROY, bean)->hidden = true;
}

static void plan_await(GsContext *context, int pool, GsDuration period, GsSettingKind setting) {
    if (period > 0) {
        GsPlanStep *step = gs__plan_pool_step(context, GS_STEP_AWAIT, pool);
        step->period = period;
        step->setting = (GsSetting){setting, step->bean};
        // An await in user code can burn its period on a pool with no work.
        step->hidden &= setting == GS_SETTING_AWAIT_PERIOD;
    }
}

static void plan_timers(GsContext *context, GsPlanStepKind kind, GsBeanPools pools) {
    gs__plan_pool_step(context, kind, pools.triggers);
    if (pools.fixed_delay != pools.triggers)
        gs__plan_pool_step(context, kind, pools.fixed_delay);
}

static void plan_cancel(GsContext *context) {
    if (context->has_annotated) {
        gs__plan_step(context, GS_STEP_CANCEL, GS_SPAN_CANCEL, GS_NONE)->interrupts =
            !gs__holds(context, GS_RULE_CANCEL_WITHOUT_INTERRUPT);
        context->has_annotated = false;
    }
}

static bool shuts_down_at_close(const GsContext *context, const GsBean *bean) {
    if (bean->type == GS_TASK_EXECUTOR &&
        gs__holds(context, GS_RULE_EXECUTORS_ACCEPT_AFTER_CLOSE) && !bean->strict_early_shutdown)
        return false;
    return bean->type == GS_SIMPLE_SCHEDULER || (gs__is_thread_pool(bean) && !gs__is_late(bean));
}

static void plan_closed_event(GsContext *context) {
    if (gs__holds(context, GS_RULE_CLOSE_CANCELS_SCHEDULED))
        plan_cancel(context);
    for (size_t bean = 0;
         bean < context->scenario->bean_count && gs__holds(context, GS_RULE_POOLS_JOIN_PHASES);
         bean++)
        if (shuts_down_at_close(context, &context->beans[bean]))
            plan_timers(context, GS_STEP_SHUTDOWN, context->pools_of[bean]);
}

// Without a timeout the class does not track its threads, so it cannot interrupt them either.
static void plan_simple_close(GsContext *context, const GsBean *bean, int pool) {
    if (!gs__holds(context, GS_RULE_VIRTUAL_THREADS))
        return;
    bool waits_first = gs__holds(context, GS_RULE_VIRTUAL_WAITS_BEFORE_INTERRUPT);
    gs__plan_pool_step(context, GS_STEP_SHUTDOWN, pool);
    if (bean->await_period > 0 && !waits_first)
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, pool);
    plan_await(context, pool, bean->await_period, GS_SETTING_AWAIT_PERIOD);
    if (bean->await_period > 0 && waits_first)
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, pool);
}

static void plan_actions(GsContext *context, GsActions actions, int pool, GsSettingKind setting) {
    for (size_t i = 0; i < actions.count; i++) {
        GsAction action = actions.items[i];
        if (action.kind == GS_DO_AWAIT) {
            plan_await(context, pool, action.period, setting);
        } else {
            gs__plan_pool_step(
                context, action.kind == GS_DO_SHUTDOWN ? GS_STEP_SHUTDOWN : GS_STEP_SHUTDOWN_NOW,
                pool);
        }
    }
}

static void plan_sleep(GsContext *context, GsSpanKind span, int bean, GsDuration period) {
    if (period > 0 || span == GS_SPAN_DESTROY)
        gs__plan_step(context, GS_STEP_SLEEP, span, bean)->period = period;
}

static void plan_destruction(GsContext *context, int index) {
    const GsBean *bean = &context->beans[index];
    GsBeanPools pools = context->pools_of[index];
    // The bean that owns the @Scheduled methods is taken to be the application's last.
    if (bean->role != GS_BOOT_EXECUTOR)
        plan_cancel(context);
    gs__plan_closing(context, index);
    gs__plan_consumers(context, index, GS_STOPPED_IN_PRE_DESTROY);
    switch (bean->type) {
    case GS_TASK_SCHEDULER:
    case GS_TASK_EXECUTOR:
        gs__plan_pool_step(context, bean->wait_for_tasks ? GS_STEP_SHUTDOWN : GS_STEP_SHUTDOWN_NOW,
                           pools.workers);
        plan_await(context, pools.workers, bean->await_period, GS_SETTING_AWAIT_PERIOD);
        break;
    case GS_SIMPLE_SCHEDULER:
        plan_timers(context, GS_STEP_SHUTDOWN_NOW, pools);
        plan_simple_close(context, bean, pools.workers);
        break;
    case GS_SIMPLE_EXECUTOR:
        plan_simple_close(context, bean, pools.workers);
        break;
    case GS_JDK_TIMER:
    case GS_JDK_POOL:
        plan_actions(context, bean->on_destroy, pools.workers, GS_SETTING_ON_DESTROY);
        break;
    case GS_RESOURCE:
        plan_sleep(context, GS_SPAN_DESTROY, index, bean->destroy_takes);
        break;
    case GS_LIFECYCLE:
        break;
    }
}

static void end_hook(const GsContext *context, GArray *hooks, int bean) {
    int first = hooks->len > 0 ? g_array_index(hooks, GsHookSpec, hooks->len - 1).end : 0;
    GsHookSpec hook = {bean, first, (int)context->steps->len};
    g_array_append_val(hooks, hook);
}

GsPlan gs__plan_close(GsContext *context) {
    const GsScenario *scenario = context->scenario;
    g_autofree int *created = gs_creation_order(scenario);
    GArray *hooks = g_array_new(false, false, sizeof(GsHookSpec));
    context->steps = g_array_new(false, false, sizeof(GsPlanStep));

    plan_closed_event(context);
    gs__plan_phases(context);
    for (size_t i = scenario->bean_count; i > 0; i--)
        plan_destruction(context, created[i - 1]);
    gs__plan_web_destroy(context);
    plan_sleep(context, GS_SPAN_EXIT_TAKES, GS_NONE, scenario->spring.exit_takes);
    end_hook(context, hooks, GS_NONE);

    for (int bean = 0; bean < (int)scenario->bean_count; bean++) {
        GsActions actions = context->beans[bean].on_shutdown_hook;
        if (gs__plan_consumers(context, bean, GS_STOPPED_IN_HOOK) || actions.count > 0) {
            plan_actions(context, actions, context->pools_of[bean].workers,
                         GS_SETTING_ON_SHUTDOWN_HOOK);
            end_hook(context, hooks, bean);
        }
    }
    GsPlan plan = {.step_count = (int)context->steps->len, .hook_count = (int)hooks->len};
    plan.steps = (GsPlanStep *)g_array_free(g_steal_pointer(&context->steps), false);
    plan.hooks = (GsHookSpec *)g_array_free(hooks, false);
    return plan;
}
