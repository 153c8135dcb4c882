#include "sim/spring/beans.h"

#include "sim/model/readings.h"
#include "sim/spring/kinds.h"

#define DEFAULT_PHASE_TIMEOUT (30 * GS_SECOND)

enum {
    BOOT_EXECUTOR_CORE_SIZE = 8,
    FIRST_JAVA_WITH_CLOSE = 19,
    FIRST_JAVA_WITH_VIRTUAL_THREADS = 21
};

static bool holds(const GsScenario *scenario, GsRule rule) {
    return gs_rule_holds(scenario->spring.rules, rule);
}

bool gs_uses_virtual_threads(const GsScenario *scenario) {
    int java = scenario->spring.java;
    return (java == 0 || java >= FIRST_JAVA_WITH_VIRTUAL_THREADS) &&
           holds(scenario, GS_RULE_VIRTUAL_THREADS) &&
           gs_or(scenario->spring.properties.virtual_threads, false);
}

// Boot hands a virtual-thread executor the period only together with the flag.
static void apply_virtual(const GsScenario *scenario, GsBean *bean, int64_t await,
                          GsDuration period, int64_t limit) {
    if (gs_or(await, false) && holds(scenario, GS_RULE_VIRTUAL_AWAIT_PERIOD))
        bean->pool.await_period = gs_or(bean->pool.await_period, period);
    bean->pool.concurrency_limit = gs_or(bean->pool.concurrency_limit, limit);
}

static void apply_scheduler_properties(const GsScenario *scenario, GsBean *bean) {
    const GsProperties *set = &scenario->spring.properties;
    if (gs_uses_virtual_threads(scenario)) {
        bean->type = GS_SIMPLE_SCHEDULER;
        apply_virtual(scenario, bean, set->scheduler_await, set->scheduler_period,
                      set->scheduler_limit);
        return;
    }
    GsDuration period = gs_or(set->scheduler_period, 0);
    if (!holds(scenario, GS_RULE_SCHEDULER_PERIOD_KEEPS_MILLIS))
        period -= period % GS_SECOND;
    bean->type = GS_TASK_SCHEDULER;
    bean->pool.core_size = gs_or(bean->pool.core_size, set->scheduler_size);
    bean->pool.wait_for_tasks = gs_or(bean->pool.wait_for_tasks, set->scheduler_await);
    bean->pool.await_period = gs_or(bean->pool.await_period, period);
}

static void apply_executor_properties(const GsScenario *scenario, GsBean *bean) {
    const GsProperties *set = &scenario->spring.properties;
    if (gs_uses_virtual_threads(scenario)) {
        bean->type = GS_SIMPLE_EXECUTOR;
        apply_virtual(scenario, bean, set->executor_await, set->executor_period,
                      set->executor_limit);
        return;
    }
    bean->type = GS_TASK_EXECUTOR;
    bean->pool.core_size =
        gs_or(bean->pool.core_size, gs_or(set->executor_core_size, BOOT_EXECUTOR_CORE_SIZE));
    bean->pool.max_size = gs_or(bean->pool.max_size, set->executor_max_size);
    bean->pool.queue_capacity = gs_or(bean->pool.queue_capacity, set->executor_queue);
    bean->pool.keep_alive = gs_or(bean->pool.keep_alive, set->executor_keep_alive);
    bean->pool.accept_after_close = gs_or(bean->pool.accept_after_close, set->executor_accept_late);
    bean->pool.wait_for_tasks = gs_or(bean->pool.wait_for_tasks, set->executor_await);
    bean->pool.await_period = gs_or(bean->pool.await_period, set->executor_period);
}

const GsBeanKind *gs_bean_kind(const GsBean *bean) {
    static const GsBeanKind *const kinds[] = {
        [GS_TASK_SCHEDULER] = &gs__task_scheduler,
        [GS_TASK_EXECUTOR] = &gs__task_executor,
        [GS_SIMPLE_SCHEDULER] = &gs__simple_scheduler,
        [GS_SIMPLE_EXECUTOR] = &gs__simple_executor,
        [GS_JDK_TIMER] = &gs__jdk_timer,
        [GS_JDK_POOL] = &gs__jdk_pool,
        [GS_LIFECYCLE] = &gs__lifecycle,
        [GS_RESOURCE] = &gs__resource,
        [GS_PLAIN_BEAN] = &gs__plain_bean,
    };
    if (bean->type == GS_RESOURCE && bean->resource.library != NULL)
        return bean->resource.library;
    return bean->type == GS_LIBRARY_BEAN ? bean->library.kind : kinds[bean->type];
}

GsBean gs_bean_in_force(const GsScenario *scenario, int bean) {
    GsBean in_force = scenario->beans[bean];
    if (gs_second_answer(scenario, in_force.order_question))
        in_force.created = in_force.or_created;
    if (in_force.role == GS_BOOT_SCHEDULER)
        apply_scheduler_properties(scenario, &in_force);
    else if (in_force.role == GS_BOOT_EXECUTOR)
        apply_executor_properties(scenario, &in_force);
    const GsBeanKind *kind = gs_bean_kind(&in_force);
    if (kind->apply_defaults != NULL)
        kind->apply_defaults(scenario, &in_force);
    return in_force;
}

GsDuration gs_phase_timeout(const GsScenario *scenario) {
    return MAX(0, gs_or(scenario->spring.properties.phase_timeout, DEFAULT_PHASE_TIMEOUT));
}

bool gs_web_is_graceful(const GsScenario *scenario) {
    return gs_or(scenario->spring.properties.graceful_web,
                 holds(scenario, GS_RULE_GRACEFUL_WEB_BY_DEFAULT));
}

GsActionKind gs_action_in_force(const GsScenario *scenario, GsActionKind action) {
    const GsSpring *spring = &scenario->spring;
    bool can_close = spring->java >= FIRST_JAVA_WITH_CLOSE ||
                     (spring->java == 0 &&
                      (action == GS_DO_CLOSE || gs_second_answer(scenario, spring->java_question)));
    if (action == GS_DO_INFERRED)
        action = holds(scenario, GS_RULE_EXECUTOR_BEANS_ARE_CLOSED) ? GS_DO_CLOSE : GS_DO_SHUTDOWN;
    return action == GS_DO_CLOSE && !can_close ? GS_DO_SHUTDOWN : action;
}
