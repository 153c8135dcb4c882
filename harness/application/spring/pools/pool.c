// The application's pools, and which of them a value stands for.
#include "harness/application/spring/pools/pool.h"

enum { MAX_DERIVATIONS = 12 };

Pool *pool_new(Application *application, const char *name, Place place) {
    Pool *pool = ARENA_NEW(application->arena, Pool, 1);
    pool->application = application;
    pool->fact = pool_fact_new(application->arena, name, place);
    return pool;
}

// A Spring pool that Spring does not see as one takes no part in the stop phases, so it behaves as
// the JDK pool inside it.
static void settle_class(Pool *pool) {
    PoolFact *fact = pool->fact;
    fact->class = pool->class;
    if (is_jdk_pool(pool->class) || fact->home == POOL_IS_BOOTS ||
        (pool->factory && !pool->wrapper))
        return;
    fact->class = is_timer(pool->class) ? CLASS_JDK_TIMER : CLASS_JDK_POOL;
    fact->remark =
        arena_printf(pool->application->arena, "a %s %s%s, so it misses the stop phases",
                     POOL_CLASSES[pool->class], pool->wrapper ? "inside " : "that is no bean",
                     pool->wrapper ? pool->wrapper : "");
    if (fact->settings[POOL_MAX_SIZE].kind != GIVEN_NOTHING ||
        (pool->class != CLASS_SIMPLE_EXECUTOR && fact->settings[POOL_QUEUE].kind == GIVEN_NOTHING))
        return;
    pool_set(pool, "maxPoolSize", fact->origin, number_value(ENDLESS_THREADS, false));
    if (pool->class == CLASS_SIMPLE_EXECUTOR)
        pool_set(pool, "queueCapacity", fact->origin, number_value(0, false));
}

static void name_variable(Pool *pool) {
    const Object *object = pool->inner;
    PoolFact *fact = pool->fact;
    if (object && object->field && fact->home == POOL_IN_FIELD) {
        fact->variable = object->field->name;
        fact->variable_type = *type_name_of(object->field) ? type_name_of(object->field) : NULL;
        fact->owner_class = enclosing_type(object->field)->name;
    } else if (object) {
        fact->variable = object->local;
        fact->variable_type = object->local ? object->declared : NULL;
        fact->owner_class = pool->factory ? enclosing_type(pool->factory)->name : NULL;
    }
}

void pool_add(Pool *pool, const char *inactive) {
    Application *application = pool->application;
    PoolFact *fact = pool->fact;
    const char *plain = fact->name;
    for (int use = 2; !inactive && pool_named(application, fact->name); use++)
        fact->name = arena_printf(application->arena, "%s-%d", plain, use);
    if (!inactive)
        g_ptr_array_add(application->pools, pool);
    if (pool->same_as)
        return;
    fact->absence.reason = inactive;
    fact->is_wrapped = pool->wrapper && pool->factory && fact->on_destroy->len == 0;
    if (pool->bean && !pool->wrapper && !inactive)
        pool_apply_post_processors(pool);
    settle_class(pool);
    name_variable(pool);
    g_ptr_array_add(application->facts->pools, fact);
}

void note_doubtful_pools(Application *application) {
    EACH(const Pool, pool, application->pools) {
        const PoolFact *fact = pool->fact;
        if (pool->doubt && !pool->same_as && pool_is_used(application->facts, fact->name))
            remark_unresolved(application->facts, fact->origin,
                              "%s may be built in another way: %s", fact->name, pool->doubt);
    }
}

Pool *pool_named(const Application *application, const char *name) {
    EACH(Pool, pool, application->pools) {
        if (strcmp(pool->fact->name, name) == 0 ||
            (pool->bean && bean_answers_to(application, pool->bean, name)))
            return pool;
    }
    return NULL;
}

// It is kept apart from the application's pools, among which Spring's look-ups choose.
static Pool *boots_pool(Application *application, const Bean *bean) {
    const bool schedules = strcmp(bean->name, BOOT_SCHEDULER) == 0;
    Pool *pool = pool_new(application, bean->name, NOWHERE);
    EACH(PoolFact, fact, application->facts->pools) {
        if (fact->home == POOL_IS_BOOTS && strcmp(fact->name, bean->name) == 0)
            pool->fact = fact;
    }
    pool->fact->home = POOL_IS_BOOTS;
    pool->class = pool->fact->class = schedules ? CLASS_TASK_SCHEDULER : CLASS_TASK_EXECUTOR;
    return pool;
}

static Pool *pool_of_bean(Application *application, const Bean *bean) {
    const char *name = executor_named(application, bean->name);
    if (!bean_declaration(bean) &&
        !boot_supplies(application, strcmp(bean->name, BOOT_SCHEDULER) ? CLASS_TASK_EXECUTOR
                                                                       : CLASS_TASK_SCHEDULER))
        name = strcmp(bean->name, BOOT_SCHEDULER) ? default_async_executor(application)
                                                  : default_scheduler(application);
    Pool *pool = name ? pool_named(application, name) : NULL;
    return pool || !name ? pool : boots_pool(application, &(Bean){.name = name});
}

static Pool *pool_derived(Application *application, const Object *object, int depth) {
    if (!object || depth > MAX_DERIVATIONS)
        return NULL;
    EACH(Pool, pool, application->pools) {
        if (!pool->same_as &&
            (same_object(pool->object, object) || same_object(pool->inner, object)))
            return pool;
    }
    Pool *pool = object->bean ? pool_of_bean(application, object->bean) : NULL;
    if (pool || object->type)
        return pool;
    for (guint i = 0; object->choices && !pool && i < object->choices->len; i++)
        pool = pool_derived(application, object->choices->pdata[i], depth + 1);
    const Call *maker = object->made_by;
    if (!maker || role_hands_over(maker->role))
        return pool;
    pool = pool_derived(application, maker->receiver.object, depth + 1);
    for (int i = 0; !pool && i < maker->count; i++)
        pool = pool_derived(application, maker->arguments[i].object, depth + 1);
    return pool;
}

Pool *pool_behind(Application *application, Value value) {
    return pool_derived(application, value.object, 0);
}

void pool_place_with(Pool *pool, const Declaration *code) {
    const GPtrArray *owners =
        beans_with(pool->application, enclosing_type(named_member_around(code)));
    if (owners->len == 1)
        pool->fact->bean = bean_fact(pool->application, owners->pdata[0]);
}

Pool *pool_used(Application *application, Value value, const char *owner) {
    Pool *pool = pool_behind(application, value);
    if (pool || !value.object || !value.object->made_by)
        return pool;
    // Each trace of a method makes its own object of the one pool.
    EACH(Pool, known, application->pools) {
        if (known->fact->home == POOL_IN_METHOD && known->object->made_by &&
            known->object->made_by->code == value.object->made_by->code)
            return known;
    }
    const char *variable = value.object->field ? value.object->field->name : value.object->local;
    pool = pool_new(application,
                    arena_printf(application->arena, "%s.%s", owner, variable ? variable : "pool"),
                    call_place(value.object->made_by));
    pool->fact->home = POOL_IN_METHOD;
    if (value.object->made_by->code)
        pool_place_with(pool, value.object->made_by->code->in);
    if (!pool_from_value(pool, value))
        return NULL;
    pool_add(pool, NULL);
    return pool;
}
