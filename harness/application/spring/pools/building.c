// From a value back to the constructor, factory or builder that makes a pool.
#include "harness/application/spring/pools/pool.h"

enum { MAX_FOLLOWED = 40 };

static Value queue_capacity(const Scope *scope, Value queue) {
    const Call *maker = queue.object ? queue.object->made_by : NULL;
    if (!maker || !(strstr(maker->name, "Queue") || strstr(maker->name, "Deque")))
        return unknown(scope, "its queue is not built here");
    if (strcmp(maker->name, "SynchronousQueue") == 0)
        return number_value(0, false);
    return maker->count == 0 || strcmp(maker->name, "PriorityBlockingQueue") == 0
               ? number_value(INT32_MAX, false)
               : maker->arguments[0];
}

static void read_jdk_arguments(Pool *pool, const Call *call) {
    const Scope scope = scope_of(pool->application, NULL);
    const Place place = call_place(call);
    pool_set(pool, "maxPoolSize", place, call_argument(call, 1));
    pool_set(pool, "queueCapacity", place, queue_capacity(&scope, call_argument(call, 4)));
    // The sixth of six is a handler or a thread factory.
    const Value last = call_argument(call, call->count - 1);
    if (call->count == 7 || (call->count == 6 && value_is(pool->application->machine, last,
                                                          WORDS("*Policy", "*Handler"))))
        pool_set(pool, "rejectedExecutionHandler", place, last);
}

static void read_maker(Pool *pool, const PoolMaker *maker, const Call *call) {
    const Place place = call_place(call);
    pool->class = maker->class;
    pool->declares_close = maker->declares_close;
    pool->fact->constructed = maker->name;
    if (maker->threads == ENDLESS_THREADS) {
        pool_set(pool, "corePoolSize", place, number_value(0, false));
        pool_set(pool, "maxPoolSize", place, number_value(ENDLESS_THREADS, false));
        pool_set(pool, "queueCapacity", place, number_value(0, false));
    } else if (maker->threads != THREADS_FROM_SETTERS) {
        pool_set(pool, "corePoolSize", place,
                 maker->threads != THREADS_FROM_ARGUMENT ? number_value(maker->threads, false)
                 : call->count > 0                       ? call->arguments[0]
                                   : (Value){.text = "it depends on the machine"});
    }
    if (strcmp(maker->name, "ThreadPoolExecutor") == 0)
        read_jdk_arguments(pool, call);
}

// The builder that Boot supplies starts from Boot's properties and customizers.
static bool from_boots_builder(Pool *pool, const Object *object) {
    const PoolMaker *maker = object->declared && g_str_has_suffix(object->declared, "Builder")
                                 ? pool_maker_named(object->declared)
                                 : NULL;
    if (!maker)
        return false;
    pool->class = maker->class;
    pool->fact->constructed = POOL_CLASSES[maker->class];
    if (pool->class == CLASS_TASK_EXECUTOR)
        pool_set(pool, "corePoolSize", pool->fact->origin, number_value(8, false));
    pool_apply_properties(pool, is_timer(pool->class) ? "spring.task.scheduling"
                                                      : "spring.task.execution");
    if ((pool->class == CLASS_SIMPLE_EXECUTOR || pool->class == CLASS_SIMPLE_SCHEDULER) &&
        !pool_waits(pool))
        pool->fact->settings[POOL_PERIOD] = (Given){0};
    pool->from_boot_builder = true;
    return true;
}

static bool follow(Pool *pool, const Object *object, int *budget);

static bool from_wrapper(Pool *pool, const char *wrapper, const Value *parts, int count,
                         int *budget) {
    for (int i = 0; i < count; i++) {
        if (follow(pool, parts[i].object, budget)) {
            pool->wrapper = wrapper;
            return true;
        }
    }
    return false;
}

// A class of the project that passes its work on to a pool in one of its fields.
static bool from_own_wrapper(Pool *pool, Object *object, int *budget) {
    Application *application = pool->application;
    if (!inherits_from(application->sources, object->type, POOL_WORDS))
        return false;
    EACH_MEMBER(field, object->type) {
        const Value part = is_field(field) && is_pool_type_name(type_name_of(field))
                               ? object_field(application->machine, object, field)
                               : NULL_VALUE;
        if (from_wrapper(pool, object->type->name, &part, 1, budget))
            return true;
    }
    return false;
}

static bool from_call(Pool *pool, const Call *call, int *budget) {
    const PoolMaker *maker = pool_maker_named(call->name);
    if (call->code)
        g_hash_table_add(pool->application->accounted_for, (void *)call->code->token);
    if (maker) {
        read_maker(pool, maker, call);
        pool->inner = call->result.object;
        return true;
    }
    if (strcmp(call->name, "ConcurrentTaskScheduler") == 0 && call->count == 0) {
        pool->class = CLASS_JDK_TIMER;
        pool->wrapper = call->name;
        return true;
    }
    // A step of a builder, or Kotlin's asCoroutineDispatcher().
    if (call->receiver.object && !role_hands_over(call->role) &&
        follow(pool, call->receiver.object, budget)) {
        pool_apply_call(pool, call);
        // The bean is then the JDK's pool, and the Spring pool around it is lost.
        if (pool->factory && !pool->same_as && names_match(WORDS("get*Executor"), call->name)) {
            pool->wrapper = "a plain ExecutorService";
            pool->is_inner_executor = true;
        }
        pool->inner = strcmp(call->name, "build") == 0 ? call->result.object : pool->inner;
        return true;
    }
    return names_match(POOL_WRAPPERS, call->name) &&
           from_wrapper(pool, call->name, call->arguments, call->count, budget);
}

static void note_own_shutdown(const Pool *pool, const Declaration *type) {
    EACH_MEMBER(method, type) {
        if (method->kind == DECLARES_METHOD &&
            g_strv_contains(WORDS("shutdown", "destroy", "shutdownNow", "close", "stop"),
                            method->name))
            remark_unresolved(pool->application->facts, declared_at(type),
                              "%s has shutdown code of its own, which is not read",
                              short_name(pool->application, type));
    }
}

static bool follow(Pool *pool, const Object *object, int *budget) {
    if (!object || --*budget < 0)
        return false;
    const Bean *bean = object->bean;
    if (bean && (!pool->factory || bean_declaration(bean) != pool->factory)) {
        bool schedules;
        if (bean_declaration(bean) && !bean_is_pool(pool->application, bean, &schedules))
            return false;
        pool->same_as = bean->name;
        return true;
    }
    for (guint i = object->choices ? object->choices->len : 0; i-- > 0;)
        if (follow(pool, object->choices->pdata[i], budget))
            return true;
    if (object->type)
        object_creation(pool->application->machine, (Object *)object);
    const bool found = object->made_by && from_call(pool, object->made_by, budget) ? true
                       : object->type ? from_own_wrapper(pool, (Object *)object, budget)
                                      : from_boots_builder(pool, object);
    if (found && object->type && !pool->wrapper)
        note_own_shutdown(pool, object->type);
    // A builder is not changed by its steps.
    const bool is_builder = pool->from_boot_builder && pool->inner != object;
    for (guint i = 0; found && !is_builder && object->calls && i < object->calls->len; i++)
        pool_apply_call(pool, object->calls->pdata[i]);
    return found;
}

bool pool_from_value(Pool *pool, Value value) {
    if (!follow(pool, value.object, &(int){MAX_FOLLOWED}))
        return false;
    pool->object = value.object;
    if (value.object->choices)
        pool->doubt = value.text;
    if (pool->from_boot_builder)
        pool_apply_customizers(pool);
    return true;
}
