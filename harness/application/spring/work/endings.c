// Finding the code that runs during the shutdown: listeners, lifecycles, destroy methods and hooks.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/container.h"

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
        add_ending(application, (Ending){.bean = bean,
                                         .method = method,
                                         .trace = trace_in_bean(application, bean, method),
                                         .moment = moment});
}

void read_registration(Application *application, const Call *call) {
    if (!g_hash_table_add(application->works->handed,
                          g_strdup_printf("registered %p", (const void *)call->code)))
        return;
    const Value work = call_argument(call, 0);
    const bool listens = call->role == ROLE_ADD_LISTENER;
    const Trace *trace = listens ? registered_listener_trace(application, call, CONTEXT_CLOSED)
                                 : trace_work(application->machine, &work, 1, NULL_VALUE);
    const Trace *ready =
        listens ? registered_listener_trace(application, call, APPLICATION_READY) : NULL;
    Moment moment = {listens ? MOMENT_CLOSED_FIRST : MOMENT_HOOK, NULL};
    if (call->role == ROLE_ADD_HANDLER) {
        BeanFact *last = bean_fact(application, &(Bean){.name = "shutdownHandlers"});
        last->origin = call_place(call);
        last->is_boots_pool = false;
        last->created = CREATED_FIRST;
        moment = (Moment){MOMENT_DESTROY, last};
    }
    if (trace)
        add_ending(application, (Ending){.trace = trace, .site = call->code, .moment = moment});
    if (ready)
        follow_on_main_thread(application, ready, call->code);
}

// The closing thread only hands such a listener to its pool.
static void add_async_listener(Application *application, const Listener *listener, Moment moment) {
    TaskFact *task = async_task(application, listener->bean, listener->method);
    TaskFact *caller = task_add(application, listener->bean, listener->method, task->origin);
    const HandOff hand_off = {
        .task = task, .origin = task->origin, .at = HANDED_AT_START, .count = 1};
    caller->run_by = RUN_AT_STOP;
    caller->moment = moment;
    caller->is_instant = true;
    g_array_append_val(caller->hand_offs, hand_off);
    task_follow(application, task, listener->bean, listener->method);
}

// A web application says that it is no longer ready just before it closes its context.
static bool hears_refusal(const Application *application, const Listener *listener) {
    return application->has_web_server && listener->method &&
           strcmp(listener->event, "AvailabilityChangeEvent") == 0 &&
           span_mentions(listener->method->body, WORDS("REFUSING_TRAFFIC"));
}

// A transactional listener hears nothing outside a transaction.
static bool has_condition(Application *application, const Declaration *method) {
    const Annotation listens =
        annotation_found(application->sources, method, LISTENING_ANNOTATIONS);
    return listens.name && (!span_empty(annotation_argument(listens, "condition")) ||
                            token_is(listens.name, "TransactionalEventListener"));
}

static void find_listeners(Application *application, bool early) {
    const GPtrArray *listeners = event_listeners(application);
    EACH(const Listener, listener, listeners) {
        if (early && hears_refusal(application, listener))
            add_method(application, listener->bean, listener->method,
                       (Moment){MOMENT_CLOSED_FIRST, NULL});
        if (!listener_hears(listener, CONTEXT_CLOSED) || listener->is_early != early)
            continue;
        const Declaration *method = listener->method;
        if (method && has_condition(application, method))
            remark_unresolved(application->facts, declared_at(method),
                              "%s is taken to run at the close, but it has a condition",
                              short_name(application, method));
        const Moment moment = {early ? MOMENT_CLOSED_FIRST : MOMENT_CLOSED, NULL};
        if (method && can_be_proxied(method) &&
            async_on(application, listener->bean, method).name &&
            !why_async_is_off(application, declared_at(method)))
            add_async_listener(application, listener, moment);
        else
            add_ending(application,
                       (Ending){.bean = listener->bean,
                                .method = method,
                                .trace = listener_trace(application, listener, CONTEXT_CLOSED),
                                .site = method
                                            ? NULL
                                            : code_of(application->arena, listener->bean->factory),
                                .moment = moment});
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
    callback.object->field = NULL;
    const Trace *trace =
        trace_with(application->machine, bean_object(application, bean), stop, &callback, 1);
    const Moment moment = {MOMENT_STOP, fact};
    Object *kept = callback.object->field ? object_new(application->machine, NULL) : NULL;
    if (kept)
        *kept = *callback.object;
    add_ending(
        application,
        (Ending){.bean = bean, .method = stop, .trace = trace, .moment = moment, .callback = kept});
    fact->never_calls_back = !span_mentions(stop->body, WORDS(stop->first_member->name));
    fact->stop_blocks = !fact->never_calls_back && !kept;
    if (trace_takes_time(application, trace))
        return;
    EACH(const Call, each, trace->calls) {
        if (each->method || each->role < ROLE_SUBMIT || each->role > ROLE_SUBSCRIBE)
            continue;
        const Trace *beside = trace_handed(application, each);
        g_hash_table_add(application->works->consumed, (void *)each);
        fact->stop_blocks = false;
        add_ending(application,
                   (Ending){.bean = bean, .trace = beside, .site = each->code, .moment = moment});
    }
}

static void find_lifecycle(Application *application, const Bean *bean) {
    const bool is_smart = inherits_from(application->sources, bean->type, WORDS("SmartLifecycle"));
    const Value running = result_of(application, bean, "isRunning", flag_value(true));
    // Spring stops only what says that it runs, and starts a plain Lifecycle only on request.
    if (!may_hold(running) || lifecycle_never_runs(application, bean) ||
        inherits_from(application->sources, bean->type, POOL_CLASSES))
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
    else if (is_smart || is_known(running) || running.watches)
        add_method(application, bean, method_of(application, bean, "stop", 0),
                   (Moment){MOMENT_STOP, fact});
}

static void add_destroy_method(Application *application, const Bean *bean,
                               const Declaration *method) {
    // Spring destroys no prototype, and a pool's own shutdown is known.
    if (!bean->inactive && !bean_is_prototype(bean) &&
        !inherits_from(application->sources, bean->type, POOL_CLASSES))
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
    } else if (!*bean->type->name) {
        add_destroy_method(application, bean, method_of(application, bean, "destroy", 0));
    }
}

static void add_destroying_lambda(Application *application, const Bean *bean) {
    const Value lambda = {.object = bean_object(application, bean)};
    if (lambda.object && lambda.object->function)
        add_ending(application,
                   (Ending){.bean = bean,
                            .trace = trace_work(application->machine, &lambda, 1, NULL_VALUE),
                            .site = lambda.object->function,
                            .moment = {MOMENT_DESTROY, bean_fact(application, bean)}});
}

// From Boot 3.2 the servlet context outlasts the beans, as one that is created early does. Before
// that it ends with the web server, ahead of them all.
static void find_servlet_endings(Application *application, const char *const *types,
                                 const char *name, int arguments) {
    const bool is_late = gs_is_at_least(application->boot, (GsVersion){3, 2, 0});
    const GPtrArray *beans = beans_inheriting(application, types);
    EACH(const Bean, bean, beans) {
        const Declaration *method = method_of(application, bean, name, arguments);
        if (method)
            add_method(application, bean, method,
                       is_late ? (Moment){MOMENT_DESTROY, bean_fact(application, bean)}
                               : (Moment){MOMENT_CLOSED, NULL});
    }
    // One that is no bean comes to the server by a scan or a registration.
    GPtrArray *near = declarations_near(application->sources, types);
    const GPtrArray *files = files_mentioning(application->sources, types);
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) { list_add_once(near, code->anonymous); }
    }
    EACH(const Declaration, type, near) {
        const Declaration *method = type->kind == DECLARES_TYPE && span_mentions(type->type, types)
                                        ? member_named(type, DECLARES_METHOD, name)
                                        : NULL;
        if (method && !g_hash_table_contains(application->works->roots, method) &&
            !why_code_inactive(application, type) &&
            trace_takes_time(application,
                             trace_method(application->machine,
                                          object_injected(application->machine, type), method)))
            remark_unresolved(
                application->facts, declared_at(method),
                "%s() in %s runs when the web server stops, and its class is no bean; "
                "describe it as an `at-stop` task",
                name, short_name(application, type));
    }
}

// Boot 2 knows only the javax annotation, and Boot 4 only the jakarta one.
static bool spring_knows_pre_destroy(const Application *application, const Declaration *method) {
    const char *path = import_of(method->file, "PreDestroy");
    return !path || (g_str_has_prefix(path, "javax.") ? application->boot.major < 4
                                                      : application->boot.major > 2);
}

static void find_destroy_methods(Application *application) {
    const GPtrArray *marked = annotated_with(application->sources, WORDS("PreDestroy"));
    EACH(const Declaration, method, marked) {
        const GPtrArray *beans = beans_with(application, enclosing_type(method));
        EACH(const Bean, bean, beans) {
            if (method->kind == DECLARES_METHOD && spring_knows_pre_destroy(application, method))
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
        else if (factory_gives(application, bean->factory,
                               WORDS("DisposableBean", "AutoCloseable", "Closeable")))
            add_destroying_lambda(application, bean);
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
    find_servlet_endings(application, WORDS("ServletContextListener"), "contextDestroyed", 1);
    find_servlet_endings(application, SERVLET_PARTS, "destroy", 0);
}
