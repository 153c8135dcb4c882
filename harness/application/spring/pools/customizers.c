// Beans such as ThreadPoolTaskSchedulerCustomizer, which Boot applies to the pools that it builds.
#include "harness/application/spring/pools/pool.h"

static void apply_customizer(Pool *pool, const Bean *bean) {
    Application *application = pool->application;
    Object *subject = object_new(application->machine, NULL);
    subject->declared = POOL_CLASSES[pool->class];
    const Value customizer = {.object = bean_object(application, bean)};
    trace_work(application->machine, &customizer, 1, object_value(subject));
    for (guint i = 0; subject->calls && i < subject->calls->len; i++)
        pool_apply_call(pool, subject->calls->pdata[i]);
    if (!pool->fact->origin.file)
        pool->fact->origin = declared_at(bean_declaration(bean));
}

bool pool_apply_customizers(Pool *pool) {
    Application *application = pool->application;
    const char *name = arena_printf(application->arena, "%sCustomizer", POOL_CLASSES[pool->class]);
    // Before Boot 3.2 they had no "ThreadPool" in front.
    const char *older = g_str_has_prefix(name, "ThreadPool") ? name + strlen("ThreadPool") : NULL;
    const char *const *names = WORDS(name, older);
    GPtrArray *beans = beans_inheriting(application, names);
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if ((!bean->type || !*bean->type->name) && factory_gives(application, bean->factory, names))
            list_add_once(beans, bean);
    }
    EACH(const Bean, bean, beans) { apply_customizer(pool, bean); }
    return beans->len > 0;
}

static GPtrArray *tuning_beans(Application *application) {
    GPtrArray *beans = list_new(application->arena);
    const GPtrArray *near = declarations_near(application->sources, SHUTDOWN_SETTERS);
    EACH(const Declaration, type, near) {
        const GPtrArray *own =
            type->kind == DECLARES_TYPE && span_mentions(type->body, SHUTDOWN_SETTERS)
                ? beans_of(application, type)
                : NULL;
        for (guint i = 0; own && i < own->len; i++)
            list_add_once(beans, ((const Bean *)own->pdata[i])->inactive ? NULL : own->pdata[i]);
    }
    return beans;
}

GPtrArray *tuning_traces(Application *application) {
    GPtrArray *traces = list_new(application->arena);
    const GPtrArray *beans = tuning_beans(application);
    EACH(const Bean, bean, beans) {
        Object *object = bean_object(application, bean);
        list_add_once(traces, object ? object_creation(application->machine, object) : NULL);
    }
    return traces;
}

// Most other settings are fixed once the pool has been initialized.
static bool apply_late_call(Pool *pool, const Call *call) {
    const PoolSetter *setter = call->method ? NULL : pool_setter_named(call->name);
    if (setter && setter->setting != POOL_QUEUE)
        pool_apply_call(pool, call);
    return setter;
}

static bool post_process(Pool *pool, Object *processor, const Declaration *method) {
    Application *application = pool->application;
    Object *subject = object_new(application->machine, NULL);
    subject->classes = POOL_ANCESTRIES[pool->class];
    subject->declared = POOL_CLASSES[pool->class];
    Value arguments[] = {object_value(subject), text_value(pool->fact->name)};
    trace_with(application->machine, processor, method, arguments, 2);
    g_hash_table_add(application->accounted_for, (void *)method);
    bool applied = false;
    for (guint i = 0; subject->calls && i < subject->calls->len; i++)
        applied |= apply_late_call(pool, subject->calls->pdata[i]);
    if (applied && !pool->fact->origin.file)
        pool->fact->origin = declared_at(method);
    return applied;
}

bool pool_apply_post_processors(Pool *pool) {
    Application *application = pool->application;
    GPtrArray *beans = tuning_beans(application);
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (bean->type && !*bean->type->name && span_mentions(bean->type->body, SHUTDOWN_SETTERS))
            g_ptr_array_add(beans, (void *)bean);
    }
    bool applied = false;
    EACH(const Bean, bean, beans) {
        Object *processor = bean_object(application, bean);
        if (is_jdk_pool(pool->class) || !processor || !processor->type)
            continue;
        EACH_MEMBER(method, processor->type) {
            if (names_match(WORDS("postProcess*Initialization"), method->name))
                applied |= post_process(pool, processor, method);
        }
    }
    return applied;
}

// As where a bean is given Boot's scheduler, and makes it wait.
static bool apply_tuning(Pool *pool) {
    const GPtrArray *traces = tuning_traces(pool->application);
    bool applied = false;
    EACH(const Trace, trace, traces) {
        EACH(const Call, call, trace->calls) {
            const Bean *bean = call->receiver.object ? call->receiver.object->bean : NULL;
            if (!bean || bean_declaration(bean) || strcmp(bean->name, pool->fact->name) != 0 ||
                !apply_late_call(pool, call))
                continue;
            applied = true;
            pool->fact->origin = pool->fact->origin.file ? pool->fact->origin : call_place(call);
        }
    }
    return applied;
}

static void customize(Application *application, const char *name, PoolClass class) {
    Pool *pool = pool_new(application, name, NOWHERE);
    pool->class = pool->fact->class = class;
    pool->fact->home = POOL_IS_BOOTS;
    if (!boot_supplies(application, class))
        return;
    bool is_changed = pool_apply_customizers(pool);
    is_changed |= pool_apply_post_processors(pool);
    is_changed |= apply_tuning(pool);
    if (is_changed)
        g_ptr_array_add(application->facts->pools, pool->fact);
}

void customize_boots_pools(Application *application) {
    const bool simple = has_virtual_threads(application);
    customize(application, BOOT_SCHEDULER, simple ? CLASS_SIMPLE_SCHEDULER : CLASS_TASK_SCHEDULER);
    customize(application, BOOT_EXECUTOR, simple ? CLASS_SIMPLE_EXECUTOR : CLASS_TASK_EXECUTOR);
}
