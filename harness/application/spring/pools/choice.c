// Which pool Spring picks for @Scheduled and @Async methods that name none.
#include "harness/application/spring/pools/pool.h"

// Before this release, any SchedulingConfigurer made Boot leave out its scheduler.
static const GsVersion SCHEDULER_IGNORES_CONFIGURERS = {3, 2, 0};
// From this one, Boot's executor can be forced, and takes @Async work without a look-up.
static const GsVersion EXECUTOR_CLAIMS_ASYNC = {3, 5, 0};
// For inbound and outbound messages, and for the broker's own.
enum { MESSAGE_BROKER_EXECUTORS = 3 };

typedef bool PoolTest(const Pool *pool);

static const Pool *built_pool(const Pool *pool) {
    for (guint hops = 0; pool && pool->same_as; hops++)
        pool = hops > pool->application->pools->len ? NULL
                                                    : pool_named(pool->application, pool->same_as);
    return pool;
}

static bool is_spring_class(const Pool *pool) { return !is_jdk_pool(pool->class) || pool->wrapper; }

// A bean that look-ups by type can find.
static bool is_candidate(const Pool *pool) {
    if (!pool->factory)
        return false;
    const Annotation bean = annotation_named(pool->factory, "Bean");
    return !span_find(annotation_argument(bean, "defaultCandidate"), "false");
}

static bool is_task_scheduler(const Pool *pool) {
    const Pool *built = built_pool(pool);
    return is_candidate(pool) && built && is_timer(built->class) && is_spring_class(pool);
}

static bool is_jdk_scheduler(const Pool *pool) {
    return is_candidate(pool) && pool->class == CLASS_JDK_TIMER && !pool->same_as;
}

static bool is_task_executor(const Pool *pool) {
    return is_candidate(pool) && is_spring_class(pool);
}

// Boot's conditions are decided before any bean exists, so they see only the type that a @Bean
// method declares. The look-ups come later, and see the class that it built.
static bool is_declared_as(const Pool *pool, const char *const *types) {
    return pool->factory->kind == DECLARES_METHOD &&
           g_strv_contains(types, type_name_of(pool->factory));
}

static bool displaces_boots_scheduler(const Pool *pool) {
    return (is_task_scheduler(pool) || is_jdk_scheduler(pool)) &&
           !is_declared_as(pool, WORDS("Executor", "ExecutorService", "TaskExecutor",
                                       "AsyncTaskExecutor", "SchedulingTaskExecutor"));
}

static bool displaces_boots_executor(const Pool *pool) {
    return is_candidate(pool) && !is_declared_as(pool, WORDS("TaskScheduler"));
}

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

static const Declaration *scheduling_configurer(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, WORDS("SchedulingConfigurer"));
    EACH(const Declaration, each, near) {
        const bool is_bean =
            each->kind == DECLARES_TYPE
                ? beans_with(application, each)->len > 0 && !why_code_inactive(application, each)
                : annotation_named(each, "Bean").name &&
                      !bean_from_factory(application, each).inactive;
        if (is_bean && span_find(each->type, "SchedulingConfigurer"))
            return each;
    }
    return NULL;
}

bool boot_supplies(Application *application, PoolClass class) {
    if (is_timer(class))
        return count_pools(application, displaces_boots_scheduler) == 0 &&
               (gs_is_at_least(application->boot, SCHEDULER_IGNORES_CONFIGURERS) ||
                !scheduling_configurer(application));
    const Scope scope = scope_of(application, NULL);
    const Value mode = property_value(&scope, "spring.task.execution.mode");
    return count_pools(application, displaces_boots_executor) == 0 ||
           (gs_is_at_least(application->boot, EXECUTOR_CLAIMS_ASYNC) &&
            g_ascii_strcasecmp(mode.text, "force") == 0);
}

void mark_surviving_boot_pools(Application *application) {
    const bool scheduler = boot_supplies(application, CLASS_TASK_SCHEDULER);
    const bool executor = boot_supplies(application, CLASS_TASK_EXECUTOR);
    EACH(const Pool, pool, application->pools) {
        if (pool->same_as || pool->wrapper || !pool->factory || is_jdk_pool(pool->class))
            continue;
        pool->fact->beside_boots_scheduler = scheduler && is_timer(pool->class);
        pool->fact->beside_boots_executor = executor;
    }
}

const char *executor_named(const Application *application, const char *name) {
    const Pool *pool = pool_named(application, name);
    const Pool *built = built_pool(pool);
    if (built)
        return built->fact->name;
    name = pool ? pool->same_as : name;
    if (strcmp(name, BOOT_SCHEDULER) == 0)
        return BOOT_SCHEDULER;
    return g_strv_contains(WORDS(BOOT_EXECUTOR, "taskExecutor"), name) ? BOOT_EXECUTOR : NULL;
}

// What Spring makes for itself when it finds no single bean.
static const char *fallback_pool(Application *application, const char *name, PoolClass class,
                                 const char *why) {
    const Pool *first = application->pools->len > 0 ? application->pools->pdata[0] : NULL;
    const Declaration *cause = scheduling_configurer(application);
    EACH(const Pool, each, application->pools) { cause = cause ? cause : each->factory; }
    Pool *pool = pool_new(application, name, first ? first->fact->origin : declared_at(cause));
    pool->class = class;
    pool->fact->home = POOL_IS_FALLBACK;
    if (class == CLASS_JDK_TIMER)
        pool_add_stop(pool, pool->fact->on_destroy, "shutdownNow");
    else
        pool->factory = cause;
    pool_add(pool, NULL);
    pool->fact->remark = why;
    return pool->fact->name;
}

static const char *scheduler_by_lookup(Application *application) {
    const bool with_boots = boot_supplies(application, CLASS_TASK_SCHEDULER);
    PoolTest *test = with_boots || count_pools(application, is_task_scheduler) ? is_task_scheduler
                                                                               : is_jdk_scheduler;
    const Pool *pool = unique_pool(application, test, with_boots);
    pool = built_pool(pool ? pool : pool_named(application, BOOT_SCHEDULER));
    if (pool || with_boots)
        return pool ? pool->fact->name : BOOT_SCHEDULER;
    return fallback_pool(
        application, "fallbackScheduler", CLASS_JDK_TIMER,
        count_pools(application, test)
            ? "Spring's own, as none of several schedulers is taskScheduler"
            : "Spring's own, as this Boot makes none beside a SchedulingConfigurer");
}

const char *default_scheduler(Application *application) {
    if (!application->scheduler) {
        application->scheduler = scheduler_from_configurer(application);
        application->scheduler_is_configured = application->scheduler != NULL;
    }
    if (!application->scheduler)
        application->scheduler = scheduler_by_lookup(application);
    return application->scheduler;
}

static const char *executor_by_lookup(Application *application) {
    const char *inactive;
    if (boot_supplies(application, CLASS_TASK_EXECUTOR)) {
        const Pool *primary = built_pool(unique_pool(application, is_task_executor, 1));
        return primary && !gs_is_at_least(application->boot, EXECUTOR_CLAIMS_ASYNC)
                   ? primary->fact->name
                   : BOOT_EXECUTOR;
    }
    // Boot's scheduler is a TaskExecutor too, which spoils the look-up by type.
    const bool with_boots = boot_supplies(application, CLASS_TASK_SCHEDULER) &&
                            find_enabler(application, "EnableScheduling", &inactive).name;
    if (with_boots && count_pools(application, is_task_executor) == 0)
        return BOOT_SCHEDULER;
    const guint unlisted =
        pool_named(application, BROKER_SCHEDULER) ? MESSAGE_BROKER_EXECUTORS : with_boots;
    const Pool *pool = unique_pool(application, is_task_executor, unlisted);
    pool = built_pool(pool ? pool : pool_named(application, "taskExecutor"));
    return pool ? pool->fact->name
                : fallback_pool(application, "fallbackExecutor", CLASS_SIMPLE_EXECUTOR,
                                "Spring's own, as no single executor is there or is taskExecutor");
}

const char *default_async_executor(Application *application) {
    if (!application->async_executor)
        application->async_executor = executor_from_configurer(application);
    if (!application->async_executor)
        application->async_executor = executor_by_lookup(application);
    return application->async_executor;
}
