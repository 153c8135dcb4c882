// The pools that are beans: @Bean methods and components.
#include "harness/application/spring/pools/pool.h"

static const GsVersion BROKER_STOPS_IN_PHASE_0 = {3, 2, 3};

static void add_destruction(Pool *pool, const char *stated) {
    const PoolStop inferred = {pool->declares_close ? STOP_CLOSE : STOP_INFERRED, 0};
    if (stated && strcmp(stated, "(inferred)") != 0)
        pool_add_stop(pool, pool->fact->on_destroy, stated);
    else if (g_strcmp0(pool->fact->constructed, "VirtualThreadTaskExecutor") != 0)
        g_array_append_val(pool->fact->on_destroy, inferred);
}

static void read_wrapper(Pool *pool, const char *stated) {
    // JHipster's wrapper passes destroy() on to the pool, and nothing else of its life cycle.
    if (strcmp(pool->wrapper, "ExceptionHandlingAsyncTaskExecutor") == 0) {
        pool_add_stop(pool, pool->fact->on_destroy, "destroy");
    } else if (pool->is_inner_executor ||
               g_str_has_suffix(type_name_of(pool->factory), "ExecutorService") ||
               g_str_has_suffix(pool->wrapper, "ExecutorService")) {
        pool->declares_close = false;
        add_destruction(pool, stated);
    } else if (!names_match(PASSIVE_POOL_WRAPPERS, pool->wrapper) &&
               !(pool->object && pool->object->type)) {
        pool->doubt = arena_printf(pool->application->arena,
                                   "%s is taken not to stop the pool inside it", pool->wrapper);
    }
}

static void guess_class(Pool *pool, const char *declared) {
    pool->class = g_str_has_suffix(declared, "TaskScheduler")  ? CLASS_TASK_SCHEDULER
                  : g_str_has_suffix(declared, "TaskExecutor") ? CLASS_TASK_EXECUTOR
                  : g_str_has_prefix(declared, "Scheduled")    ? CLASS_JDK_TIMER
                                                               : CLASS_JDK_POOL;
    pool->doubt = "what it returns cannot be followed, so its class and settings are guesses";
}

static void read_bean(Application *application, const Bean *bean) {
    const Declaration *declaration = bean_declaration(bean);
    Pool *pool = pool_new(application, bean->name, declared_at(declaration));
    pool->factory = declaration;
    pool->bean = bean;
    Object *object = bean_object(application, bean);
    const Value value =
        bean->factory ? bean_factory_trace(application, bean)->result : object_value(object);
    if (value.kind == VALUE_NULL)
        return;
    if (!pool_from_value(pool, value)) {
        if (!bean->factory)
            return;
        guess_class(pool, type_name_of(declaration));
        pool->object = object;
    }
    if (object && object->prefix && !pool->same_as)
        pool_apply_properties(pool, object->prefix);
    const char *stated = stated_destroy_method(application, declaration);
    if (pool->wrapper && !pool->same_as)
        read_wrapper(pool, stated);
    else if (is_jdk_pool(pool->class))
        add_destruction(pool, stated);
    if (bean_is_prototype(bean))
        pool->doubt = "it is a prototype, and Spring never stops one";
    pool->fact->bean = bean_fact(application, bean);
    pool_add(pool, bean->inactive);
}

static void read_factory(Application *application, const Declaration *factory) {
    Bean *bean = ARENA_NEW(application->arena, Bean, 1);
    const Object *product = factory_product(application, factory);
    *bean = (Bean){.type = product ? product->type : NULL, .factory = factory};
    bool schedules;
    if (!bean_is_pool(application, bean, &schedules))
        return;
    *bean = bean_from_factory(application, factory);
    read_bean(application, bean);
}

static void read_component(Application *application, const Declaration *type) {
    const GPtrArray *beans =
        inherits_from(application->sources, type, POOL_WORDS) ? beans_of(application, type) : NULL;
    for (guint i = 0; beans && i < beans->len; i++)
        if (!((const Bean *)beans->pdata[i])->factory)
            read_bean(application, beans->pdata[i]);
}

// Spring's WebSocket broker brings a scheduler of its own, and Boot's then backs off.
static void read_message_broker(Application *application) {
    const char *inactive;
    const Annotation broker = find_enabler(application, "EnableWebSocketMessageBroker", &inactive);
    if (!broker.name)
        return;
    Pool *pool = pool_new(application, BROKER_SCHEDULER, declared_at(broker.on));
    pool->class = CLASS_TASK_SCHEDULER;
    pool->factory = broker.on;
    pool_set(pool, "poolSize", pool->fact->origin, (Value){.text = "it depends on the machine"});
    if (gs_is_at_least(application->boot, BROKER_STOPS_IN_PHASE_0))
        pool_set(pool, "phase", pool->fact->origin, number_value(0, false));
    pool_add(pool, NULL);
}

void read_pools(Application *application) {
    tuning_traces(application);
    const GPtrArray *near = declarations_near(application->sources, POOL_WORDS);
    EACH(const Declaration, each, near) {
        if (each->kind == DECLARES_TYPE)
            read_component(application, each);
    }
    const GPtrArray *factories = factory_methods(application);
    EACH(const Declaration, factory, factories) { read_factory(application, factory); }
    read_message_broker(application);
    EACH(const Declaration, each, near) {
        if (is_field(each))
            read_field_pool(application, each);
    }
    customize_boots_pools(application);
    mark_surviving_boot_pools(application);
}
