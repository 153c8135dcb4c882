// HTTP requests. One task stands for them all, so that it keeps its name as endpoints come and go.
#include "harness/application/spring/work/task.h"
#include "harness/libraries/container.h"

#include "harness/libraries/table.h"

#define REQUESTS_TASK "http.requests"

typedef struct {
    const Bean *bean;
    const Declaration *method;
} Handler;

static bool is_controller(const Declaration *type) {
    // Path is also the name of other libraries' annotations.
    return type->kind == DECLARES_TYPE &&
           (!annotation_named(type, "Path").name || imports_from(type->file, "jakarta.ws.rs") ||
            imports_from(type->file, "javax.ws.rs"));
}

static GPtrArray *controllers(Application *application) {
    GPtrArray *active = list_new(application->arena);
    const GPtrArray *marked = annotated_with(application->sources, CONTROLLER_ANNOTATIONS);
    EACH(const Declaration, type, marked) {
        const GPtrArray *beans = is_controller(type) ? beans_with(application, type) : NULL;
        for (guint i = 0; beans && i < beans->len; i++)
            if (!((const Bean *)beans->pdata[i])->inactive)
                list_add_once(active, beans->pdata[i]);
    }
    return active;
}

static const Declaration *first_router(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, ROUTER_WORDS);
    EACH(const Declaration, each, near) {
        if (annotation_named(each, "Bean").name && !bean_from_factory(application, each).inactive &&
            (span_mentions(each->type, ROUTER_WORDS) || span_mentions(each->body, ROUTER_WORDS)))
            return each;
    }
    return NULL;
}

// A servlet need not be a bean, and Spring WS makes one of each @Endpoint.
static const Declaration *first_other_handler(Application *application) {
    const GPtrArray *near = declarations_near(application->sources, OTHER_HANDLERS);
    EACH(const Declaration, type, near) {
        if (type->kind == DECLARES_TYPE && !has_modifier(type, "abstract") &&
            (span_mentions(type->head, OTHER_HANDLERS) ||
             span_mentions(type->type, OTHER_HANDLERS)) &&
            !why_code_inactive(application, type))
            return type;
    }
    return NULL;
}

// An override counts, as its mapping may be in a generated interface.
static bool may_handle(const Declaration *member) {
    return member->kind == DECLARES_METHOD &&
           (span_mentions(member->head, REQUEST_MAPPINGS) ||
            span_mentions(member->head, WORDS("Override", "override")));
}

// What Spring runs of the handler's result, as a part of the request; NULL if there is nothing.
static const Trace *trace_of_answer(Application *application, const Declaration *method,
                                    const Trace *trace) {
    return span_mentions(method->type, RUNNABLE_ANSWERS)
               ? trace_work(application->machine, &trace->result, 1, NULL_VALUE)
               : NULL;
}

static bool is_busy(Application *application, const Declaration *method, const Trace *trace) {
    const Trace *answer = trace_of_answer(application, method, trace);
    return trace_takes_time(application, trace) || trace_hands_off(trace) ||
           (answer && trace_takes_time(application, answer));
}

// The only handler that does any work; none if there are several.
static Handler sole_busy_handler(Application *application, const GPtrArray *beans) {
    Handler sole = {0};
    EACH(const Bean, bean, beans) {
        const GPtrArray *lineage = lineage_of(application->sources, bean->type);
        EACH(const Declaration, type, lineage) {
            EACH_MEMBER(member, type) {
                const Declaration *method =
                    may_handle(member) ? method_in_bean(application, bean, member) : NULL;
                const Trace *trace = method ? trace_in_bean(application, bean, method) : NULL;
                if (!trace || method == sole.method || !is_busy(application, method, trace))
                    continue;
                if (sole.method || !span_mentions(member->head, REQUEST_MAPPINGS) ||
                    async_on(application, bean, method).name)
                    return (Handler){0};
                sole = (Handler){bean, method};
            }
        }
    }
    return sole;
}

// Its event loops hold the shutdown up even where only WebClient brought it into the build.
static void add_idle_server(Application *application) {
    if (!application->main_class ||
        class_path_web_server(application->class_path, WEB_STACK_UNSTATED) !=
            &LIBRARY_REACTOR_NETTY)
        return;
    TaskFact *task =
        task_fact_add(application->facts, REQUESTS_TASK, declared_at(application->main_class));
    task->run_by = RUN_BY_REQUESTS;
    task->is_instant = true;
}

void read_requests(Application *application) {
    if (!application->has_web_server)
        return;
    const GPtrArray *beans = controllers(application);
    const Declaration *other = first_router(application);
    other = other ? other : first_other_handler(application);
    const Declaration *first = beans->len > 0 ? bean_declaration(beans->pdata[0]) : other;
    if (!first) {
        add_idle_server(application);
        return;
    }
    TaskFact *task = task_fact_add(application->facts, REQUESTS_TASK, declared_at(first));
    task->run_by = RUN_BY_REQUESTS;
    // What one of several endpoints hands off is not what every request does. Such work stays a
    // call whose time is not known.
    const Handler sole = other ? (Handler){0} : sole_busy_handler(application, beans);
    if (!sole.method)
        return;
    g_hash_table_add(application->works->roots, (void *)sole.method);
    const Trace *trace = trace_in_bean(application, sole.bean, sole.method);
    work_add(application, (Work){task, RUN_BY_UNSEEN_CALLER, trace, sole.method, sole.bean->type});
    work_add(application, (Work){task, RUN_BY_UNSEEN_CALLER,
                                 trace_of_answer(application, sole.method, trace), NULL, NULL});
}
