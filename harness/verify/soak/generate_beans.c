#include "harness/verify/soak/generate_libraries.h"
#include "harness/verify/soak/generate_work.h"

static void sizes(Draft *draft) {
    int core = roll(draft, 0, 2);
    int more = roll(draft, 0, 2);
    SAY(draft, "core-pool-size: %d, max-pool-size: %d, ", core, MAX(1, core + more));
    maybe_number(draft, 70, "queue-capacity", 0, 3);
}

static void policy(Draft *draft) {
    SAY(draft, "rejection-policy: %s, ",
        ONE_OF(draft, "abort", "caller-runs", "discard", "discard-oldest"));
}

static void timer_policies(Draft *draft) {
    maybe_flag(draft, 40, "execute-existing-delayed-tasks");
    maybe_flag(draft, 40, "continue-existing-periodic-tasks");
}

static void phase(Draft *draft) {
    if (chance(draft, 40))
        SAY(draft, "phase: %s, ", ONE_OF(draft, "0", "1073741823", "2147482623", "2147483647"));
}

static void spring_keys(Draft *draft) {
    policy(draft);
    maybe_flag(draft, 60, "wait-for-tasks-to-complete-on-shutdown");
    maybe_time(draft, 60, "await-termination-period", 0, 40);
    if (draft->modern) {
        maybe_flag(draft, 20, "accept-tasks-after-context-close");
        phase(draft);
    }
}

static void actions(Draft *draft, const char *key) {
    SAY(draft, "%s: [", key);
    for (int left = roll(draft, 0, 3); left > 0; left--)
        if (chance(draft, 40))
            SAY(draft, "{await: %dms}, ", roll(draft, 0, 30) * draft->unit);
        else
            SAY(draft, "%s, ",
                ONE_OF(draft, "shutdown", "shutdown", "shutdown-now", "shutdown-now", "close",
                       "inferred"));
    SAY(draft, "], ");
}

static void jdk_keys(Draft *draft) {
    actions(draft, "on-destroy");
    if (chance(draft, 40))
        actions(draft, "on-shutdown-hook");
}

static PoolUse task_executor(Draft *draft) {
    SAY(draft, "type: ThreadPoolTaskExecutor, keep-alive: %ds, ", roll(draft, 0, 1));
    sizes(draft);
    spring_keys(draft);
    maybe_flag(draft, draft->modern ? 20 : 0, "strict-early-shutdown");
    draft->boot_executor = false;
    return POOL_EXECUTOR;
}

static PoolUse task_scheduler(Draft *draft) {
    SAY(draft, "type: ThreadPoolTaskScheduler, pool-size: %d, ", roll(draft, 1, 3));
    spring_keys(draft);
    timer_policies(draft);
    draft->boot_executor = draft->boot_scheduler = false;
    return POOL_SCHEDULER;
}

static PoolUse simple_pool(Draft *draft) {
    bool scheduler = draft->modern && chance(draft, 50);
    SAY(draft, "type: SimpleAsyncTask%s, ", scheduler ? "Scheduler" : "Executor");
    maybe_time(draft, draft->modern ? 60 : 0, "task-termination-timeout", 0, 40);
    maybe_number(draft, 50, "concurrency-limit", 1, 2);
    draft->boot_executor = false;
    draft->boot_scheduler &= !scheduler;
    return scheduler ? POOL_SCHEDULER : POOL_EXECUTOR;
}

static PoolUse jdk_pool(Draft *draft) {
    SAY(draft, "type: ThreadPoolExecutor, ");
    sizes(draft);
    policy(draft);
    jdk_keys(draft);
    return POOL_EXECUTOR;
}

static PoolUse jdk_timer(Draft *draft) {
    SAY(draft, "type: ScheduledThreadPoolExecutor, core-pool-size: %d, ", roll(draft, 1, 2));
    timer_policies(draft);
    jdk_keys(draft);
    return POOL_JDK_TIMER;
}

static PoolUse lifecycle(Draft *draft) {
    SAY(draft, "type: SmartLifecycle, ");
    phase(draft);
    maybe_time(draft, 90, "stop-takes", 0, 40);
    maybe_flag(draft, 50, "stop-blocks");
    return POOL_NONE;
}

static PoolUse resource(Draft *draft) {
    SAY(draft, "type: resource, ");
    maybe_time(draft, 70, "destroy-takes", 0, 20);
    maybe_time(draft, 15, "gone-after", 0, 40);
    if (chance(draft, 50))
        SAY(draft, "library: %s, ", ONE_OF(draft, "data-source", "jpa", "redis"));
    else
        phase(draft);
    return POOL_NONE;
}

static PoolUse plain_bean(Draft *draft) {
    SAY(draft, "type: bean, ");
    return POOL_NONE;
}

void generate_beans(Draft *draft) {
    static PoolUse (*const types[])(Draft *) = {task_executor, task_scheduler, simple_pool,
                                                jdk_pool,      jdk_timer,      lifecycle,
                                                resource,      plain_bean,     library_scheduler};
    draft->bean_count = roll(draft, 0, MOST_BEANS);
    SAY(draft, "beans: {\n");
    for (int bean = 0; bean < draft->bean_count; bean++) {
        SAY(draft, "  b%d: {", bean);
        draft->beans_written = bean;
        PoolUse (*type)(Draft *) = types[roll(draft, 0, G_N_ELEMENTS(types) - 1)];
        draft->uses[bean] = type(draft);
        if (draft->uses[bean] != POOL_NONE && chance(draft, 15)) {
            say_point(draft, "stopped-at");
            if ((type == task_executor || type == task_scheduler) && chance(draft, 50))
                actions(draft, "on-destroy");
        }
        if (chance(draft, 20))
            SAY(draft, "created: %s, ", ONE_OF(draft, "first", "early", "late", "last", "unknown"));
        // Only on later beans: that reorders creation, and makes no cycle.
        if (bean + 1 < draft->bean_count && chance(draft, 30))
            SAY(draft, "depends-on: [b%d]", roll(draft, bean + 1, draft->bean_count - 1));
        SAY(draft, "},\n");
    }
    if (draft->boot_scheduler && !draft->virtual_threads && chance(draft, 30)) {
        SAY(draft, "  taskScheduler: {");
        timer_policies(draft);
        SAY(draft, "}\n");
    }
    SAY(draft, "  }\n");
}
