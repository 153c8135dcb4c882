// Finding the code that runs during the shutdown: listeners, lifecycles, destroy methods and hooks.
#include "harness/application/spring/work/task.h"

static void add_ending(Application *application, Ending ending) {
    Works *works = application->works;
    EACH(const Ending, known, works->endings) {
        if (ending.site ? known->site == ending.site
                        : known->trace == ending.trace && known->moment.kind == ending.moment.kind)
            return;
    }
    Ending *copy = ARENA_NEW(application->arena, Ending, 1);
    *copy = ending;
    g_ptr_array_add(works->endings, copy);
    if (ending.method) {
        g_hash_table_add(works->roots, (void *)ending.method);
        g_hash_table_add(works->entered, (void *)ending.method);
    }
    mark_entered(application, ending.trace);
}

static void add_method(Application *application, const Bean *bean, const Declaration *method,
                       Moment moment) {
    if (method)
        add_ending(application,
                   (Ending){bean, method, trace_in_bean(application, bean, method), NULL, moment});
}

void add_hook(Application *application, const Call *call) {
    const Value thread = call_argument(call, 0);
    add_ending(application,
               (Ending){.trace = trace_work(application->machine, &thread, 1, NULL_VALUE),
                        .site = call->code,
                        .moment = {MOMENT_HOOK, NULL}});
}

static void find_listeners(Application *application, bool early) {
    const GPtrArray *listeners = event_listeners(application);
    EACH(const Listener, listener, listeners) {
        if (strcmp(listener->event, "ContextClosedEvent") != 0 || listener->is_early != early)
            continue;
        const Moment moment = {early ? MOMENT_CLOSED_FIRST : MOMENT_CLOSED, NULL};
        const Value lambda = {.object = bean_object(application, listener->bean)};
        if (listener->method)
            add_method(application, listener->bean, listener->method, moment);
        else
            add_ending(application,
                       (Ending){listener->bean, NULL,
                                trace_work(application->machine, &lambda, 1, NULL_VALUE),
                                code_of(application->arena, listener->bean->factory), moment});
    }
}

static const Declaration *method_of(const Application *application, const Bean *bean,
                                    const char *name, int arguments) {
    return member_inherited(application->sources, bean->type, DECLARES_METHOD, name, arguments);
}

static Value result_of(Application *application, const Bean *bean, const char *name,
                       Value otherwise) {
    const Declaration *method = method_of(application, bean, name, 0);
    return method ? trace_in_bean(application, bean, method)->result : otherwise;
}

// Its stop(Runnable) may leave the work to another thread, and the phase's timeout then limits it.
static void add_stop_with_callback(Application *application, const Bean *bean,
                                   const Declaration *stop, BeanFact *fact) {
    Value callback = object_value(application->works->callback);
    const Call call = {.name = "stop",
                       .method = stop,
                       .receiver = {.object = bean_object(application, bean)},
                       .arguments = &callback,
                       .labels = &(const char *){NULL},
                       .count = 1};
    const Trace *trace = trace_call(application->machine, &call);
    const Moment moment = {MOMENT_STOP, fact};
    add_ending(application, (Ending){bean, stop, trace, NULL, moment});
    if (trace_takes_time(application, trace))
        return;
    EACH(const Call, each, trace->calls) {
        if (each->method || each->role < ROLE_SUBMIT || each->role > ROLE_SUBSCRIBE)
            continue;
        const Value work = each->count > 0
                               ? each->arguments[each->role == ROLE_RUN_ASYNC ? 0 : each->count - 1]
                               : each->receiver;
        const Trace *beside = trace_work(application->machine, &work, 1, NULL_VALUE);
        g_hash_table_add(application->works->consumed, (void *)each);
        fact->stop_blocks = false;
        add_ending(application, (Ending){bean, NULL, beside, each->code, moment});
    }
}

static void find_lifecycle(Application *application, const Bean *bean) {
    const bool is_smart = inherits_from(application->sources, bean->type, WORDS("SmartLifecycle"));
    const Value running = result_of(application, bean, "isRunning", flag_value(true));
    // Spring stops only what says that it runs, and starts a plain Lifecycle only on request.
    if (!may_hold(running) || inherits_from(application->sources, bean->type, POOL_CLASSES))
        return;
    BeanFact *fact = bean_fact(application, bean);
    const Scope scope = scope_of(application, NULL);
    const Value phase =
        result_of(application, bean, "getPhase", is_smart ? NULL_VALUE : number_value(0, false));
    fact->is_lifecycle = true;
    fact->stop_blocks = true;
    if (phase.kind != VALUE_NULL)
        fact->phase = given_value(as_number(&scope, phase), fact->origin);
    const Declaration *with_callback = is_smart ? method_of(application, bean, "stop", 1) : NULL;
    if (with_callback)
        add_stop_with_callback(application, bean, with_callback, fact);
    else if (is_smart || is_known(running))
        add_method(application, bean, method_of(application, bean, "stop", 0),
                   (Moment){MOMENT_STOP, fact});
}

static void add_destroy_method(Application *application, const Bean *bean,
                               const Declaration *method) {
    // A pool's own shutdown is known.
    if (!bean->inactive && !inherits_from(application->sources, bean->type, POOL_CLASSES))
        add_method(application, bean, method,
                   (Moment){MOMENT_DESTROY, bean_fact(application, bean)});
}

static void find_factory_destroy_method(Application *application, const Bean *bean) {
    const char *stated = stated_destroy_method(application, bean->factory);
    if (stated && strcmp(stated, "(inferred)") != 0) {
        add_destroy_method(application, bean, method_of(application, bean, stated, 0));
    } else if (!inherits_from(application->sources, bean->type, WORDS("DisposableBean"))) {
        const Declaration *method = method_of(application, bean, "close", 0);
        add_destroy_method(application, bean,
                           method ? method : method_of(application, bean, "shutdown", 0));
    }
}

static void find_destroy_methods(Application *application) {
    const GPtrArray *marked = annotated_with(application->sources, WORDS("PreDestroy"));
    EACH(const Declaration, method, marked) {
        const GPtrArray *beans = beans_with(application, enclosing_type(method));
        EACH(const Bean, bean, beans) {
            if (method->kind == DECLARES_METHOD)
                add_destroy_method(application, bean, method_in_bean(application, bean, method));
        }
    }
    const GPtrArray *disposable = beans_inheriting(application, WORDS("DisposableBean"));
    EACH(const Bean, bean, disposable) {
        add_destroy_method(application, bean, method_of(application, bean, "destroy", 0));
    }
    const GPtrArray *closeable = beans_inheriting(application, WORDS("AutoCloseable", "Closeable"));
    EACH(const Bean, bean, closeable) {
        if (!bean->factory && !g_ptr_array_find((GPtrArray *)disposable, bean, NULL))
            add_destroy_method(application, bean, method_of(application, bean, "close", 0));
    }
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (bean->type && factory_builds(application, bean->factory, bean->type))
            find_factory_destroy_method(application, bean);
    }
}

void find_endings(Application *application) {
    find_listeners(application, true);
    find_listeners(application, false);
    const char *const *lifecycle = WORDS("SmartLifecycle", "Lifecycle");
    const GPtrArray *classes = beans_inheriting(application, lifecycle);
    EACH(const Bean, bean, classes) { find_lifecycle(application, bean); }
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if (bean->type && !*bean->type->name &&
            factory_gives(application, bean->factory, lifecycle))
            find_lifecycle(application, bean);
    }
    find_destroy_methods(application);
}
