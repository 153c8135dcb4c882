// The pools that a SchedulingConfigurer or an AsyncConfigurer sets.
#include "harness/application/spring/pools/pool.h"

static Object *object_running(Application *application, const Declaration *method) {
    return object_injected(application->machine, method->owner);
}

GPtrArray *configurer_traces(Application *application) {
    GPtrArray *traces = g_hash_table_lookup(application->wired, &application->scheduler);
    if (traces)
        return traces;
    g_hash_table_insert(application->wired, &application->scheduler,
                        traces = list_new(application->arena));
    const GPtrArray *near = declarations_near(application->sources, WORDS("configureTasks"));
    EACH(const Declaration, method, near) {
        if (strcmp(method->name, "configureTasks") == 0 && !why_code_inactive(application, method))
            list_add_once(traces, trace_method(application->machine,
                                               object_running(application, method), method));
    }
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if ((bean->type && *bean->type->name) ||
            !factory_gives(application, bean->factory, WORDS("SchedulingConfigurer")))
            continue;
        Object *registrar = object_new(application->machine, NULL);
        registrar->declared = "ScheduledTaskRegistrar";
        const Value configurer = {.object = bean_object(application, bean)};
        list_add_once(traces,
                      trace_work(application->machine, &configurer, 1, object_value(registrar)));
    }
    return traces;
}

// The name of a pool that a configurer builds or is given; NULL if it cannot be told.
static const char *configured_pool(Application *application, const Declaration *method,
                                   const char *role, Value value) {
    const Pool *known = pool_behind(application, value);
    if (known)
        return known->fact->name;
    const char *owner =
        default_bean_name(application->arena, enclosing_type(named_member_around(method))->name);
    Pool *pool = pool_new(application, arena_printf(application->arena, "%s.%s", owner, role),
                          declared_at(method));
    pool->fact->home = POOL_IN_METHOD;
    pool_place_with(pool, method);
    if (!pool_from_value(pool, value) || pool->same_as) {
        remark_unresolved(
            application->facts, declared_at(method),
            "the pool that is set here cannot be followed, so the default is assumed");
        return NULL;
    }
    pool_add(pool, NULL);
    return pool->fact->name;
}

const char *scheduler_from_configurer(Application *application) {
    const GPtrArray *traces = configurer_traces(application);
    EACH(const Trace, trace, traces) {
        EACH(const Call, call, trace->calls) {
            if (!call->method &&
                g_strv_contains(WORDS("setScheduler", "setTaskScheduler"), call->name))
                return configured_pool(application, call->code->in, "scheduler",
                                       call_argument(call, 0));
        }
    }
    return NULL;
}

const char *executor_from_configurer(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, WORDS("getAsyncExecutor"));
    EACH(const Declaration, method, near) {
        if (strcmp(method->name, "getAsyncExecutor") != 0 || why_code_inactive(application, method))
            continue;
        if (annotation_named(method, "Bean").name)
            return executor_named(application, bean_from_factory(application, method).name);
        const Value result =
            trace_method(application->machine, object_running(application, method), method)->result;
        if (result.kind != VALUE_NULL && !span_mentions(method->body, WORDS("super")))
            return configured_pool(application, method, "executor", result);
    }
    return NULL;
}
