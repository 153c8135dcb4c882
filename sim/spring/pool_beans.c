// Spring's thread pools, and the JDK's that the application stops itself.
#include "sim/spring/kinds.h"

#define DEFAULT_KEEP_ALIVE (60 * GS_SECOND)

void gs__apply_pool_defaults(const GsScenario *scenario, GsBean *bean) {
    GsPoolSettings *pool = &bean->pool;
    bool after_web = gs_rule_holds(scenario->spring.rules, GS_RULE_POOLS_STOP_AFTER_WEB);
    bean->phase = gs_or(bean->phase, after_web ? INT32_MAX / 2 : INT32_MAX);
    pool->core_size = gs_or(pool->core_size, 1);
    pool->max_size = gs_or(pool->max_size, pool->core_size);
    pool->queue_capacity = MAX(0, gs_or(pool->queue_capacity, GS_FOREVER));
    pool->keep_alive = gs_or(pool->keep_alive, DEFAULT_KEEP_ALIVE);
    pool->concurrency_limit = pool->concurrency_limit > 0 ? pool->concurrency_limit : GS_FOREVER;
    pool->execute_delayed = gs_or(pool->execute_delayed, true);
    pool->continue_periodic = gs_or(pool->continue_periodic, false);
    pool->wait_for_tasks = gs_or(pool->wait_for_tasks, false);
    pool->await_period = MAX(0, pool->await_period);
    pool->accept_after_close = gs_or(pool->accept_after_close, false);
    pool->strict_early_shutdown = gs_or(pool->strict_early_shutdown, false);
}

static void apply_executor_defaults(const GsScenario *scenario, GsBean *bean) {
    bean->pool.max_size = gs_or(bean->pool.max_size, GS_FOREVER);
    gs__apply_pool_defaults(scenario, bean);
    // The class holds it as a number of seconds.
    bean->pool.keep_alive -= bean->pool.keep_alive % GS_SECOND;
}

static GsWaitLimit unwaited_limit(const GsBean *bean, int index) {
    const GsPoolSettings *pool = &bean->pool;
    GsSettingKind kind = GS_SETTING_AWAIT;
    if (gs_bean_is(bean, GS_JDK_EXECUTOR)) {
        kind =
            pool->on_shutdown_hook.count > 0 ? GS_SETTING_ON_SHUTDOWN_HOOK : GS_SETTING_ON_DESTROY;
    } else if (pool->wait_for_tasks) {
        return (GsWaitLimit){{GS_SETTING_AWAIT_PERIOD, index}, pool->await_period};
    } else if (pool->accept_after_close) {
        kind = GS_SETTING_ACCEPT_AFTER_CLOSE;
    }
    return (GsWaitLimit){{kind, index}, GS_UNSET};
}

GsPoolSpec gs__pool_spec(const GsContext *context, int bean, GsPoolKind kind) {
    const GsPoolSettings *pool = &context->beans[bean].pool;
    return (GsPoolSpec){
        .kind = kind,
        .bean = bean,
        .core_size = pool->core_size,
        .max_size = kind == GS_POOL_TIMER ? MAX(1, pool->core_size) : pool->max_size,
        .capacity = pool->queue_capacity,
        .keep_alive = pool->keep_alive,
        .policy = pool->rejection_policy,
        .execute_delayed = pool->execute_delayed,
        .continue_periodic = pool->continue_periodic,
        .unwaited = unwaited_limit(&context->beans[bean], bean),
    };
}

static GsBeanPools add_timer(GsContext *context, int bean) {
    return gs__add_only_pool(context, gs__pool_spec(context, bean, GS_POOL_TIMER));
}

static GsBeanPools add_queue(GsContext *context, int bean) {
    return gs__add_only_pool(context, gs__pool_spec(context, bean, GS_POOL_QUEUE));
}

bool gs__pool_joins_phase(const GsContext *context, int bean G_GNUC_UNUSED) {
    return gs__holds(context, GS_RULE_POOLS_JOIN_PHASES);
}

static void shut_down_early(GsContext *context, int bean) {
    if (gs__pool_joins_phase(context, bean) && !gs_stops_late(&context->beans[bean]))
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN, gs__workers(context, bean));
}

static void shut_down_executor_early(GsContext *context, int bean) {
    if (!gs__holds(context, GS_RULE_EXECUTORS_ACCEPT_AFTER_CLOSE) ||
        context->beans[bean].pool.strict_early_shutdown)
        shut_down_early(context, bean);
}

static bool stop_when_quiet(GsContext *context, int bean) {
    if (gs_stops_late(&context->beans[bean]))
        return false;
    gs__plan_closing(context, bean);
    gs__plan_pool_step(context, GS_STEP_MEMBER_QUIET, gs__workers(context, bean));
    return true;
}

void gs__plan_await(GsContext *context, int pool, GsDuration period, GsSettingKind setting) {
    if (period > 0) {
        GsPlanStep *step = gs__plan_pool_step(context, GS_STEP_AWAIT, pool);
        step->period = period;
        step->setting = (GsSetting){setting, step->bean};
        // An await in user code can burn its period on a pool with no work.
        step->hidden &= setting == GS_SETTING_AWAIT_PERIOD;
    }
}

static void destroy_spring_pool(GsContext *context, int bean) {
    const GsPoolSettings *settings = &context->beans[bean].pool;
    int pool = gs__workers(context, bean);
    gs__plan_pool_step(context, settings->wait_for_tasks ? GS_STEP_SHUTDOWN : GS_STEP_SHUTDOWN_NOW,
                       pool);
    gs__plan_await(context, pool, settings->await_period, GS_SETTING_AWAIT_PERIOD);
}

static void plan_actions(GsContext *context, int bean, GsActions actions, GsSettingKind setting) {
    int pool = gs__workers(context, bean);
    for (size_t i = 0; i < actions.count; i++) {
        GsActionKind kind = gs_action_in_force(context->scenario, actions.items[i].kind);
        if (kind != GS_DO_AWAIT)
            gs__plan_pool_step(context,
                               kind == GS_DO_SHUTDOWN_NOW ? GS_STEP_SHUTDOWN_NOW : GS_STEP_SHUTDOWN,
                               pool);
        if (kind == GS_DO_AWAIT || kind == GS_DO_CLOSE)
            gs__plan_await(context, pool,
                           kind == GS_DO_CLOSE ? GS_FOREVER : actions.items[i].period, setting);
    }
}

static void destroy_by_owner(GsContext *context, int bean) {
    plan_actions(context, bean, context->beans[bean].pool.on_destroy, GS_SETTING_ON_DESTROY);
}

// Actions on a Spring pool go to the JDK executor inside it.
void gs__plan_pool_stop(GsContext *context, int bean) {
    const GsBean *pool = &context->beans[bean];
    if (gs_bean_is(pool, GS_SPRING_POOL) && pool->pool.on_destroy.count > 0)
        destroy_by_owner(context, bean);
    else
        gs_bean_kind(pool)->destroy(context, bean);
}

static void stop_in_hook(GsContext *context, int bean) {
    plan_actions(context, bean, context->beans[bean].pool.on_shutdown_hook,
                 GS_SETTING_ON_SHUTDOWN_HOOK);
}

const GsBeanKind gs__task_scheduler = {
    .name = "ThreadPoolTaskScheduler",
    .traits = GS_RUNS_WORK | GS_SCHEDULES | GS_SPRING_POOL,
    .apply_defaults = gs__apply_pool_defaults,
    .add_pools = add_timer,
    .closing = shut_down_early,
    .joins_phase = gs__pool_joins_phase,
    .stop = stop_when_quiet,
    .destroy = destroy_spring_pool,
};

const GsBeanKind gs__task_executor = {
    .name = "ThreadPoolTaskExecutor",
    .traits = GS_RUNS_WORK | GS_SPRING_POOL,
    .apply_defaults = apply_executor_defaults,
    .add_pools = add_queue,
    .closing = shut_down_executor_early,
    .joins_phase = gs__pool_joins_phase,
    .stop = stop_when_quiet,
    .destroy = destroy_spring_pool,
};

const GsBeanKind gs__jdk_timer = {
    .name = "ScheduledThreadPoolExecutor",
    .traits = GS_RUNS_WORK | GS_SCHEDULES | GS_JDK_EXECUTOR,
    .apply_defaults = gs__apply_pool_defaults,
    .add_pools = add_timer,
    .destroy = destroy_by_owner,
    .hook = stop_in_hook,
};

const GsBeanKind gs__jdk_pool = {
    .name = "ThreadPoolExecutor",
    .traits = GS_RUNS_WORK | GS_JDK_EXECUTOR,
    .apply_defaults = gs__apply_pool_defaults,
    .add_pools = add_queue,
    .destroy = destroy_by_owner,
    .hook = stop_in_hook,
};
