// The pools that are beans: @Bean methods and components.
#include "harness/application/spring/pools/pool.h"

static const GsVersion BROKER_STOPS_IN_PHASE_0 = {3, 2, 3};

const char *const POOL_WORDS[] = {"ThreadPoolTaskScheduler",
                                  "ThreadPoolTaskExecutor",
                                  "SimpleAsyncTaskScheduler",
                                  "SimpleAsyncTaskExecutor",
                                  "ScheduledThreadPoolExecutor",
                                  "ThreadPoolExecutor",
                                  "ThreadPoolTaskSchedulerBuilder",
                                  "ThreadPoolTaskExecutorBuilder",
                                  "VirtualThreadTaskExecutor",
                                  "TaskScheduler",
                                  "TaskExecutor",
                                  "AsyncTaskExecutor",
                                  "ConcurrentTaskScheduler",
                                  "ConcurrentTaskExecutor",
                                  "Executors",
                                  "Executor",
                                  "ExecutorService",
                                  "ScheduledExecutorService",
                                  "ForkJoinPool",
                                  NULL};

static void read_wrapper(Pool *pool) {
    Application *application = pool->application;
    // JHipster's wrapper passes destroy() on to the pool, and nothing else of its life cycle.
    if (strcmp(pool->wrapper, "ExceptionHandlingAsyncTaskExecutor") == 0)
        pool_add_stop(pool, pool->on_destroy, "destroy");
    else if (strcmp(type_name_of(pool->factory), "ExecutorService") == 0)
        pool_add_stop(pool, pool->on_destroy, "shutdown");
    else if (!g_str_has_prefix(pool->wrapper, "Concurrent") &&
             !g_str_has_prefix(pool->wrapper, "DelegatingSecurityContext") &&
             strcmp(pool->wrapper, "TaskExecutorAdapter") != 0)
        pool->doubt = arena_printf(application->arena, "%s is taken not to stop the pool inside it",
                                   pool->wrapper);
}

static void guess_type(Pool *pool, const char *declared) {
    pool->type = g_str_has_suffix(declared, "TaskScheduler")  ? GS_TASK_SCHEDULER
                 : g_str_has_suffix(declared, "TaskExecutor") ? GS_TASK_EXECUTOR
                 : g_str_has_prefix(declared, "Scheduled")    ? GS_JDK_TIMER
                                                              : GS_JDK_POOL;
    pool->doubt = "what it returns cannot be followed, so its class and settings are guesses";
}

static void read_factory(Application *application, const Declaration *factory) {
    const char *declared = type_name_of(factory);
    const Declaration *own = type_seen_from(application->sources, factory, declared);
    const bool is_pool = own ? inherits_from(application->sources, own, POOL_WORDS) != NULL
                             : is_pool_type_name(declared);
    Pool *pool = pool_new(application, factory->name, declared_at(factory));
    if ((!is_pool && *declared) || (!pool_from_method(pool, factory) && !is_pool))
        return;
    if (!pool->found)
        guess_type(pool, declared);
    if (pool->variable && pool->variable->owner == factory->owner)
        pool_take_from_field(pool, pool->variable);
    const Bean bean = bean_from_factory(application, factory);
    pool->name = bean.name;
    pool->factory = factory;
    const Scope scope = scope_of(application, factory);
    const Value prefix =
        annotation_setting(application, annotation_named(factory, "ConfigurationProperties"),
                           WORDS("value", "prefix"));
    if (prefix.kind == VALUE_TEXT && *prefix.text)
        pool_apply_properties(pool, &scope, prefix.text);
    const char *destroy = stated_destroy_method(application, factory);
    if (pool->wrapper && !pool->same_as)
        read_wrapper(pool);
    else if (is_jdk_pool(pool->type))
        pool_add_stop(pool, pool->on_destroy, destroy ? destroy : "shutdown");
    pool_add(pool, bean.inactive);
}

static void read_component(Application *application, const Declaration *type) {
    if (!inherits_from(application->sources, type, POOL_CLASSES))
        return;
    const GPtrArray *beans = beans_of(application, type);
    EACH(const Bean, bean, beans) {
        Pool *pool = pool_new(application, bean->name, declared_at(type));
        if (bean->factory || !pool_from_subclass(pool, type))
            continue;
        pool->factory = type;
        if (is_jdk_pool(pool->type))
            pool_add_stop(pool, pool->on_destroy, "shutdown");
        pool_add(pool, bean->inactive);
    }
}

// Spring's WebSocket broker brings a scheduler of its own, and Boot's then backs off.
static void read_message_broker(Application *application) {
    const char *inactive;
    const Annotation broker = find_enabler(application, "EnableWebSocketMessageBroker", &inactive);
    if (!broker.name)
        return;
    const Scope scope = scope_of(application, broker.on);
    Pool *pool = pool_new(application, BROKER_SCHEDULER, declared_at(broker.on));
    pool->type = GS_TASK_SCHEDULER;
    pool->factory = broker.on;
    pool_set(pool, "poolSize", &scope, pool->place, unknown(&scope, "it depends on the machine"));
    if (boot_is_at_least(application->boot, BROKER_STOPS_IN_PHASE_0))
        pool_set(pool, "phase", &scope, pool->place, number_value(0, false));
    pool_add(pool, NULL);
}

static bool is_field(const Declaration *declaration) {
    return declaration->kind == DECLARES_VARIABLE && declaration->owner->kind != DECLARES_METHOD;
}

void read_pools(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, POOL_WORDS);
    EACH(const Declaration, each, near) {
        if (each->kind == DECLARES_TYPE)
            read_component(application, each);
        else if (is_field(each))
            read_field_pool(application, each);
    }
    const GPtrArray *factories = annotated_with(application->sources, WORDS("Bean"));
    EACH(const Declaration, factory, factories) { read_factory(application, factory); }
    read_message_broker(application);
    EACH(const Declaration, each, near) {
        if (is_field(each))
            read_injected_pool(application, each);
    }
    customize_boots_pools(application);
    write_surviving_boot_pools(application);
}
