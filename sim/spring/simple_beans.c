// SimpleAsyncTaskScheduler and SimpleAsyncTaskExecutor, which give each task a thread.
#include "sim/spring/kinds.h"

// These classes have no setters for the JDK's policies.
static GsPoolSpec plain_spec(const GsContext *context, int bean, GsPoolKind kind, int64_t threads) {
    GsPoolSpec spec = gs__pool_spec(context, bean, kind);
    spec.max_size = threads;
    spec.policy = GS_ABORT;
    spec.execute_delayed = true;
    spec.continue_periodic = false;
    return spec;
}

static GsBeanPools add_spawner(GsContext *context, int bean) {
    const GsPoolSettings *pool = &context->beans[bean].pool;
    GsPoolSpec spec = plain_spec(context, bean, GS_POOL_SPAWNER, pool->concurrency_limit);
    spec.cancels_late_work =
        pool->await_period > 0 && gs__holds(context, GS_RULE_VIRTUAL_CANCELS_LATE_WORK);
    return gs__add_only_pool(context, spec);
}

static GsBeanPools add_scheduler_pools(GsContext *context, int bean) {
    GsPoolSpec timer = plain_spec(context, bean, GS_POOL_TIMER, 1);
    int triggers = gs__add_pool(context, timer);
    bool own_thread = gs__holds(context, GS_RULE_VIRTUAL_DELAY_OWN_THREAD);
    int fixed_delay = own_thread ? gs__add_pool(context, timer) : triggers;
    return (GsBeanPools){triggers, fixed_delay, add_spawner(context, bean).workers};
}

static void plan_timers(GsContext *context, GsPlanStepKind kind, int bean) {
    GsBeanPools pools = context->pools_of[bean];
    gs__plan_pool_step(context, kind, pools.triggers);
    if (pools.fixed_delay != pools.triggers)
        gs__plan_pool_step(context, kind, pools.fixed_delay);
}

static void shut_down_timers(GsContext *context, int bean) {
    if (gs__pool_joins_phase(context, bean))
        plan_timers(context, GS_STEP_SHUTDOWN, bean);
}

static bool stop_scheduler(GsContext *context, int bean) {
    GsBeanPools pools = context->pools_of[bean];
    gs__plan_closing(context, bean);
    GsPlanStep *step = gs__plan_pool_step(context, GS_STEP_MEMBER_QUIET, pools.fixed_delay);
    // In these releases isRunning() looks at the trigger thread alone.
    if (gs__holds(context, GS_RULE_VIRTUAL_DELAY_MISSES_PHASE))
        step->watched_pool = pools.triggers;
    return true;
}

// Without a timeout the class does not track its threads, so it cannot interrupt them either.
static void close_executor(GsContext *context, int bean) {
    if (!gs__holds(context, GS_RULE_VIRTUAL_THREADS))
        return;
    GsDuration period = context->beans[bean].pool.await_period;
    int pool = gs__workers(context, bean);
    bool waits_first = gs__holds(context, GS_RULE_VIRTUAL_WAITS_BEFORE_INTERRUPT);
    gs__plan_pool_step(context, GS_STEP_SHUTDOWN, pool);
    if (period > 0 && !waits_first)
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, pool);
    gs__plan_await(context, pool, period, GS_SETTING_AWAIT_PERIOD);
    if (period > 0 && waits_first)
        gs__plan_pool_step(context, GS_STEP_SHUTDOWN_NOW, pool);
}

static void close_scheduler(GsContext *context, int bean) {
    plan_timers(context, GS_STEP_SHUTDOWN_NOW, bean);
    close_executor(context, bean);
}

const GsBeanKind gs__simple_scheduler = {
    .name = "SimpleAsyncTaskScheduler",
    .traits = GS_RUNS_WORK | GS_SCHEDULES | GS_THREAD_PER_TASK,
    .apply_defaults = gs__apply_pool_defaults,
    .add_pools = add_scheduler_pools,
    .closing = shut_down_timers,
    .joins_phase = gs__pool_joins_phase,
    .stop = stop_scheduler,
    .destroy = close_scheduler,
};

const GsBeanKind gs__simple_executor = {
    .name = "SimpleAsyncTaskExecutor",
    .traits = GS_RUNS_WORK | GS_THREAD_PER_TASK,
    .apply_defaults = gs__apply_pool_defaults,
    .add_pools = add_spawner,
    .destroy = close_executor,
};
