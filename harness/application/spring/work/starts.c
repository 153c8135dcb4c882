// What runs as the application starts: init methods, lifecycles, configurers, runners and
// listeners.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/container.h"

typedef struct {
    const Bean *bean;
    const Declaration *method; // NULL for a @Bean lambda
    const Listener *listener;  // NULL for a runner
    const char *const *event;
    int64_t order;
} Starter;

// It is over before time 0, so only what it sets going counts.
static void follow_early(Application *application, const Bean *bean, const Declaration *method) {
    if (!method)
        return;
    g_hash_table_add(application->works->roots, (void *)method);
    work_add(application, (Work){NULL, RUN_BY_CALL_AT_START,
                                 trace_in_bean(application, bean, method), method, NULL});
}

static void follow_init_methods(Application *application) {
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        const Value name = annotation_setting(application, annotation_named(bean->factory, "Bean"),
                                              WORDS("initMethod"));
        if (!bean->type && name.kind == VALUE_TEXT && *name.text &&
            factory_gives(application, bean->factory, WORDS("Thread")))
            remark_unresolved(application->facts, declared_at(bean->factory),
                              "the thread %s is started as an initMethod, which is not followed",
                              bean->name);
        if (bean->type && name.kind == VALUE_TEXT && *name.text)
            follow_early(
                application, bean,
                member_inherited(application->sources, bean->type, DECLARES_METHOD, name.text, 0));
    }
    EACH(const Bean, bean, factories) {
        if ((bean->type && *bean->type->name) ||
            !factory_gives(
                application, bean->factory,
                WORDS("InitializingBean", "SmartInitializingSingleton", "SmartLifecycle")))
            continue;
        const Value lambda = {.object = bean_object(application, bean)};
        if (!bean->type)
            work_add(application,
                     (Work){.run_by = RUN_BY_CALL_AT_START,
                            .trace = trace_work(application->machine, &lambda, 1, NULL_VALUE)});
        for (const char *const *name =
                 WORDS("start", "afterPropertiesSet", "afterSingletonsInstantiated");
             bean->type && *name; name++)
            follow_early(application, bean, member_named(bean->type, DECLARES_METHOD, *name));
    }
    const GPtrArray *servlets = beans_inheriting(application, WORDS("ServletContextListener"));
    EACH(const Bean, bean, servlets) {
        follow_early(application, bean,
                     member_inherited(application->sources, bean->type, DECLARES_METHOD,
                                      "contextInitialized", 1));
    }
    const GPtrArray *lifecycles = beans_inheriting(application, WORDS("SmartLifecycle"));
    EACH(const Bean, bean, lifecycles) {
        const Declaration *automatic =
            member_inherited(application->sources, bean->type, DECLARES_METHOD, "isAutoStartup", 0);
        if (automatic && !may_hold(trace_in_bean(application, bean, automatic)->result))
            continue;
        follow_early(
            application, bean,
            member_inherited(application->sources, bean->type, DECLARES_METHOD, "start", 0));
    }
    const GPtrArray *waiting = beans_inheriting(application, WORDS("SmartInitializingSingleton"));
    EACH(const Bean, bean, waiting) {
        follow_early(application, bean,
                     member_inherited(application->sources, bean->type, DECLARES_METHOD,
                                      "afterSingletonsInstantiated", 0));
    }
}

static bool has_task_at_start(const Application *application) {
    EACH(const TaskFact, task, application->facts->tasks) {
        if (task->run_by == RUN_AT_START)
            return true;
    }
    return false;
}

// A runner that ends by parking the main thread for good only keeps the JVM alive.
static void pass_over_keep_alive(Application *application, const Trace *trace) {
    Call *last = NULL;
    EACH(Call, call, trace->calls) { last = takes_time(application, call) ? call : last; }
    const Call *maker = last && last->receiver.object ? last->receiver.object->made_by : NULL;
    if (!last || nest_of_kind(last->nest, NEST_LOOP))
        return;
    if ((last->role == ROLE_WAIT && maker && strcmp(maker->name, "currentThread") == 0) ||
        (last->role == ROLE_SLEEP && call_argument(last, 0).number == INT64_MAX) ||
        (last->role == ROLE_AWAIT_FLAG && last->count == 0 && !trace_hands_off(trace)))
        g_hash_table_add(application->works->consumed, last);
}

static void follow_starter(Application *application, const Starter *starter, bool is_early) {
    const Bean *bean = starter->bean;
    const Declaration *method = starter->method;
    if (method)
        g_hash_table_add(application->works->roots, (void *)method);
    if (method && can_be_proxied(method) && async_on(application, bean, method).name &&
        !why_async_is_off(application, declared_at(method))) {
        TaskFact *task = async_task(application, bean, method);
        task->run_by = MAX(task->run_by, RUN_BY_CALL_AT_START);
        task_follow(application, task, bean, method);
        return;
    }
    const Value lambda = {.object = bean_object(application, bean)};
    const Trace *trace = starter->listener
                             ? listener_trace(application, starter->listener, starter->event)
                         : method ? trace_in_bean(application, bean, method)
                                  : trace_work(application->machine, &lambda, 1,
                                               (Value){.text = "it is set at run time"});
    pass_over_keep_alive(application, trace);
    const bool is_slow = trace_takes_time(application, trace);
    TaskFact *task = NULL;
    // One that only hands work over matters where it must wait for its turn.
    if (!is_early && (is_slow || (trace_hands_off(trace) && has_task_at_start(application)))) {
        task = method
                   ? task_add(application, bean, method, declared_at(method))
                   : task_add_for(application, trace, code_of(application->arena, bean->factory));
        task->run_by = RUN_AT_START;
        task->is_instant = !is_slow;
    }
    work_add(application, (Work){task, RUN_BY_CALL_AT_START, trace, method, bean->type});
}

static void add_starter(Application *application, GArray *starters, Starter starter) {
    const Bean *bean = starter.bean;
    const Declaration *method = starter.method;
    Annotation order = method ? annotation_named(method, "Order") : (Annotation){0};
    if (!order.name)
        order = annotation_named(bean_declaration(bean), "Order");
    const Value value = annotation_setting(application, order, WORDS("value"));
    starter.order = value.kind == VALUE_NUMBER ? value.number : INT32_MAX;
    g_array_append_val(starters, starter);
}

static int by_order(const void *one, const void *other) {
    const int64_t first = ((const Starter *)one)->order;
    const int64_t second = ((const Starter *)other)->order;
    return (first > second) - (first < second);
}

static void follow_in_order(Application *application, GArray *starters, bool is_early) {
    g_array_sort(starters, by_order);
    EACH_IN(const Starter, starter, starters) { follow_starter(application, starter, is_early); }
}

static void follow_listeners(Application *application, const char *const *event, bool is_early) {
    g_autoptr(GArray) starters = g_array_new(FALSE, FALSE, sizeof(Starter));
    const GPtrArray *listeners = event_listeners(application);
    EACH(const Listener, listener, listeners) {
        if (listener_hears(listener, event))
            add_starter(application, starters,
                        (Starter){listener->bean, listener->method, listener, event, 0});
    }
    follow_in_order(application, starters, is_early);
}

static void follow_runners(Application *application) {
    g_autoptr(GArray) starters = g_array_new(FALSE, FALSE, sizeof(Starter));
    const GPtrArray *classes = beans_inheriting(application, RUNNER_TYPES);
    EACH(const Bean, bean, classes) {
        const Declaration *run =
            member_inherited(application->sources, bean->type, DECLARES_METHOD, "run", 1);
        if (run)
            add_starter(application, starters, (Starter){.bean = bean, .method = run});
    }
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        if ((!bean->type || !*bean->type->name) &&
            factory_gives(application, bean->factory, RUNNER_TYPES))
            add_starter(application, starters, (Starter){.bean = bean});
    }
    follow_in_order(application, starters, false);
}

void follow_on_main_thread(Application *application, const Trace *trace, const Code *site) {
    TaskFact *task =
        trace_takes_time(application, trace) ? task_add_for(application, trace, site) : NULL;
    if (task)
        task->run_by = RUN_AT_START;
    work_add(application, (Work){task, RUN_BY_CALL_AT_START, trace, NULL, NULL});
}

static bool is_in_bean(const Call *call) {
    for (const Nest *nest = call->nest; nest; nest = nest->outer)
        if (nest->kind == NEST_CALL && nest->call->receiver.object->bean)
            return true;
    return false;
}

// Its work is what it has beans do once the application has started. The rest only sets that up,
// or keeps the JVM alive.
static void follow_main(Application *application) {
    const Declaration *type = application->main_class;
    const Declaration *method =
        type ? member_seen_from(application->sources, type, DECLARES_METHOD, "main", ANY_ARGUMENTS)
             : NULL;
    if (!method)
        return;
    const Trace *trace = trace_method(application->machine, NULL, method);
    bool has_started = false;
    EACH(Call, call, trace->calls) {
        has_started |= call->role == ROLE_START_APPLICATION;
        if (!role_hands_over(call->role) && !(has_started && is_in_bean(call)))
            g_hash_table_add(application->works->consumed, call);
    }
    EACH(Nest, loop, trace->loops) { g_hash_table_add(application->works->consumed, loop); }
    g_hash_table_add(application->works->roots, (void *)method);
    follow_on_main_thread(application, trace, code_of(application->arena, method));
}

void read_start_up(Application *application) {
    follow_init_methods(application);
    const GPtrArray *configurers = configurer_traces(application);
    EACH(const Trace, trace, configurers) {
        work_add(application, (Work){.run_by = RUN_BY_CALL_AT_START, .trace = trace});
    }
    follow_listeners(application, SERVER_INITIALIZED, true);
    follow_listeners(application, CONTEXT_REFRESHED, true);
    follow_listeners(application, APPLICATION_STARTED, false);
    read_batch_runner(application);
    follow_runners(application);
    follow_listeners(application, APPLICATION_READY, false);
    follow_main(application);
}
