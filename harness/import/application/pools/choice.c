// Which pool Spring picks for @Scheduled and @Async methods that name none.
#include "harness/import/application/pools/pool.h"

typedef bool PoolTest(const Pool *pool);

static const Pool *built_pool(const Pool *pool) {
    for (guint hops = 0; pool && pool->same_as; hops++)
        pool = hops > pool->application->pools->len ? NULL
                                                    : pool_named(pool->application, pool->same_as);
    return pool;
}

static bool is_spring_class(const Pool *pool) { return !is_jdk_pool(pool->type) || pool->wrapper; }

static bool is_task_scheduler(const Pool *pool) {
    const Pool *built = built_pool(pool);
    return pool->factory && built && is_timer(built->type) && is_spring_class(pool);
}

static bool is_jdk_scheduler(const Pool *pool) {
    return pool->factory && pool->type == GS_JDK_TIMER && !pool->same_as;
}

static bool is_task_executor(const Pool *pool) { return pool->factory && is_spring_class(pool); }

static bool is_bean(const Pool *pool) { return pool->factory; }

static guint count_pools(const Application *application, PoolTest *test) {
    guint count = 0;
    EACH(const Pool, pool, application->pools) { count += test(pool); }
    return count;
}

// As Spring looks a bean up by type: the only one, or else the @Primary one.
static const Pool *unique_pool(const Application *application, PoolTest *test, guint others) {
    const bool alone = count_pools(application, test) + others == 1;
    EACH(const Pool, pool, application->pools) {
        if (test(pool) && (alone || annotation_named(pool->factory, "Primary").name))
            return pool;
    }
    return NULL;
}

bool boot_supplies(const Application *application, GsBeanType type) {
    if (is_timer(type))
        return count_pools(application, is_task_scheduler) +
                   count_pools(application, is_jdk_scheduler) ==
               0;
    return count_pools(application, is_bean) == 0;
}

const char *executor_named(const Application *application, const char *name) {
    const Pool *pool = pool_named(application, name);
    const Pool *built = built_pool(pool);
    if (built)
        return built->name;
    name = pool ? pool->same_as : name;
    if (strcmp(name, BOOT_SCHEDULER) == 0)
        return BOOT_SCHEDULER;
    return g_strv_contains(WORDS(BOOT_EXECUTOR, "taskExecutor"), name) ? BOOT_EXECUTOR : NULL;
}

// The name of a pool that a configurer builds or is given; NULL if it cannot be told.
static const char *configured_pool(Pool *pool, PoolTest *injectable, const char *boots) {
    Application *application = pool->application;
    if (!pool->found) {
        note_unresolved(application->inventory, pool->place,
                        "the pool that is set here cannot be followed, so the default is assumed");
        return NULL;
    }
    if (!pool->same_as) {
        pool_add(pool, NULL);
        return pool->name;
    }
    const Pool *held = pool->variable ? pool_in_field(application, pool->variable) : NULL;
    const char *name = held ? held->name : executor_named(application, pool->same_as);
    const Pool *only = built_pool(unique_pool(application, injectable, 0));
    return name ? name : only ? only->name : boots;
}

static Pool *configurer_pool(Application *application, const Declaration *method,
                             const char *role) {
    const char *owner = default_bean_name(application->arena, enclosing_type(method)->name);
    return pool_new(application, arena_printf(application->arena, "%s.%s", owner, role),
                    declared_at(method));
}

static const char *scheduler_from_configurer(Application *application) {
    const char *const *setters = WORDS("setScheduler", "setTaskScheduler");
    const GPtrArray *near = declarations_near(application->sources, WORDS("configureTasks"));
    EACH(const Declaration, method, near) {
        const Token *call =
            strcmp(method->name, "configureTasks") ? NULL : span_mentions(method->body, setters);
        if (!call || why_code_inactive(application, method))
            continue;
        const Scope scope = scope_of(application, method);
        Pool *pool = configurer_pool(application, method, "scheduler");
        pool_from_expression(pool, &scope, call_arguments(call));
        return configured_pool(pool, is_task_scheduler, BOOT_SCHEDULER);
    }
    return NULL;
}

// What Spring makes for itself when it finds no single bean.
static const char *fallback_pool(Application *application, const char *name, GsBeanType type,
                                 const char *why) {
    const Pool *first = application->pools->pdata[0];
    Pool *pool = pool_new(application, name, first->place);
    pool->type = type;
    if (type == GS_JDK_TIMER)
        pool_add_stop(pool, pool->on_destroy, "shutdownNow");
    else
        pool->factory = first->factory ? first->factory : first->variable;
    pool_add(pool, NULL);
    key_named(item_named(application->inventory->beans, pool->name), "type")->comment = why;
    return pool->name;
}

static const char *scheduler_by_lookup(Application *application) {
    if (boot_supplies(application, GS_TASK_SCHEDULER))
        return BOOT_SCHEDULER;
    PoolTest *test =
        count_pools(application, is_task_scheduler) ? is_task_scheduler : is_jdk_scheduler;
    const Pool *pool = unique_pool(application, test, 0);
    pool = built_pool(pool ? pool : pool_named(application, BOOT_SCHEDULER));
    return pool ? pool->name
                : fallback_pool(application, "fallbackScheduler", GS_JDK_TIMER,
                                "Spring's own, as none of several schedulers is taskScheduler");
}

const char *default_scheduler(Application *application) {
    if (!application->scheduler)
        application->scheduler = scheduler_from_configurer(application);
    if (!application->scheduler)
        application->scheduler = scheduler_by_lookup(application);
    return application->scheduler;
}

static const char *executor_from_configurer(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, WORDS("getAsyncExecutor"));
    EACH(const Declaration, method, near) {
        const Span result = returned_by(method);
        if (strcmp(method->name, "getAsyncExecutor") != 0 || span_empty(result) ||
            span_mentions(result, WORDS("null", "super")) || why_code_inactive(application, method))
            continue;
        if (annotation_named(method, "Bean").name)
            return executor_named(application, bean_from_factory(application, method).name);
        Pool *pool = configurer_pool(application, method, "executor");
        pool_from_method(pool, method);
        return configured_pool(pool, is_task_executor, BOOT_EXECUTOR);
    }
    return NULL;
}

static const char *executor_by_lookup(Application *application) {
    if (boot_supplies(application, GS_TASK_EXECUTOR))
        return BOOT_EXECUTOR;
    // Boot's scheduler is a TaskExecutor too, which spoils the look-up by type.
    const char *inactive;
    const bool with_boots = boot_supplies(application, GS_TASK_SCHEDULER) &&
                            find_enabler(application, "EnableScheduling", &inactive).name;
    if (with_boots && count_pools(application, is_task_executor) == 0)
        return BOOT_SCHEDULER;
    const Pool *pool = unique_pool(application, is_task_executor, with_boots);
    pool = built_pool(pool ? pool : pool_named(application, "taskExecutor"));
    return pool ? pool->name
                : fallback_pool(application, "fallbackExecutor", GS_SIMPLE_EXECUTOR,
                                "Spring's own, as no single executor is there or is taskExecutor");
}

const char *default_async_executor(Application *application) {
    if (!application->async_executor)
        application->async_executor = executor_from_configurer(application);
    if (!application->async_executor)
        application->async_executor = executor_by_lookup(application);
    return application->async_executor;
}
