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

static bool is_spring_class(const Pool *pool) { return !is_jdk_pool(pool->type) || pool->wrapper; }

// A bean that look-ups by type can find.
static bool is_candidate(const Pool *pool) {
    if (!pool->factory)
        return false;
    const Annotation bean = annotation_named(pool->factory, "Bean");
    return !span_find(annotation_argument(bean, "defaultCandidate"), "false");
}

static bool is_task_scheduler(const Pool *pool) {
    const Pool *built = built_pool(pool);
    return is_candidate(pool) && built && is_timer(built->type) && is_spring_class(pool);
}

static bool is_jdk_scheduler(const Pool *pool) {
    return is_candidate(pool) && pool->type == GS_JDK_TIMER && !pool->same_as;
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

bool boot_supplies(Application *application, GsBeanType type) {
    if (is_timer(type))
        return count_pools(application, displaces_boots_scheduler) == 0 &&
               (boot_is_at_least(application->boot, SCHEDULER_IGNORES_CONFIGURERS) ||
                !scheduling_configurer(application));
    const Scope scope = scope_of(application, NULL);
    const Value mode = property_value(&scope, "spring.task.execution.mode");
    return count_pools(application, displaces_boots_executor) == 0 ||
           (boot_is_at_least(application->boot, EXECUTOR_CLAIMS_ASYNC) &&
            g_ascii_strcasecmp(mode.text, "force") == 0);
}

// The scenario format takes any Spring pool for a replacement of Boot's, unless it says otherwise.
void write_surviving_boot_pools(Application *application) {
    const bool scheduler = boot_supplies(application, GS_TASK_SCHEDULER);
    const bool executor = boot_supplies(application, GS_TASK_EXECUTOR);
    EACH(const Pool, pool, application->pools) {
        if (pool->same_as || pool->wrapper || !pool->factory || is_jdk_pool(pool->type))
            continue;
        GPtrArray *names = list_new(application->arena);
        if (scheduler && is_timer(pool->type))
            g_ptr_array_add(names, BOOT_SCHEDULER);
        if (executor)
            g_ptr_array_add(names, BOOT_EXECUTOR);
        if (names->len > 0)
            key_set(application->inventory, item_named(application->inventory->beans, pool->name),
                    "beside", datum_texts(application->arena, names));
    }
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
    const Pool *first = application->pools->len > 0 ? application->pools->pdata[0] : NULL;
    const Declaration *cause = !first           ? scheduling_configurer(application)
                               : first->factory ? first->factory
                                                : first->variable;
    Pool *pool = pool_new(application, name, first ? first->place : declared_at(cause));
    pool->type = type;
    if (type == GS_JDK_TIMER)
        pool_add_stop(pool, pool->on_destroy, "shutdownNow");
    else
        pool->factory = cause;
    pool_add(pool, NULL);
    key_named(item_named(application->inventory->beans, pool->name), "type")->comment = why;
    return pool->name;
}

static const char *scheduler_by_lookup(Application *application) {
    const bool with_boots = boot_supplies(application, GS_TASK_SCHEDULER);
    PoolTest *test = with_boots || count_pools(application, is_task_scheduler) ? is_task_scheduler
                                                                               : is_jdk_scheduler;
    const Pool *pool = unique_pool(application, test, with_boots);
    pool = built_pool(pool ? pool : pool_named(application, BOOT_SCHEDULER));
    if (pool || with_boots)
        return pool ? pool->name : BOOT_SCHEDULER;
    return fallback_pool(
        application, "fallbackScheduler", GS_JDK_TIMER,
        count_pools(application, test)
            ? "Spring's own, as none of several schedulers is taskScheduler"
            : "Spring's own, as this Boot makes none beside a SchedulingConfigurer");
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
    const char *inactive;
    if (boot_supplies(application, GS_TASK_EXECUTOR)) {
        const Pool *primary = built_pool(unique_pool(application, is_task_executor, 1));
        return primary && !boot_is_at_least(application->boot, EXECUTOR_CLAIMS_ASYNC)
                   ? primary->name
                   : BOOT_EXECUTOR;
    }
    // Boot's scheduler is a TaskExecutor too, which spoils the look-up by type.
    const bool with_boots = boot_supplies(application, GS_TASK_SCHEDULER) &&
                            find_enabler(application, "EnableScheduling", &inactive).name;
    if (with_boots && count_pools(application, is_task_executor) == 0)
        return BOOT_SCHEDULER;
    const guint unlisted =
        pool_named(application, BROKER_SCHEDULER) ? MESSAGE_BROKER_EXECUTORS : with_boots;
    const Pool *pool = unique_pool(application, is_task_executor, unlisted);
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
