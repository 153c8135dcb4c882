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

static void customize(Application *application, const char *name, PoolClass class) {
    Pool *pool = pool_new(application, name, NOWHERE);
    pool->class = pool->fact->class = class;
    pool->fact->home = POOL_IS_BOOTS;
    if (boot_supplies(application, class) && pool_apply_customizers(pool))
        g_ptr_array_add(application->facts->pools, pool->fact);
}

void customize_boots_pools(Application *application) {
    const bool simple = has_virtual_threads(application);
    customize(application, BOOT_SCHEDULER, simple ? CLASS_SIMPLE_SCHEDULER : CLASS_TASK_SCHEDULER);
    customize(application, BOOT_EXECUTOR, simple ? CLASS_SIMPLE_EXECUTOR : CLASS_TASK_EXECUTOR);
}
