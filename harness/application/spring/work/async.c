// @Async methods, and the calls to them that bypass Spring's proxy.
#include "harness/application/spring/work/task.h"

bool task_set_async(Application *application, TaskFact *task, Given *pool, const Bean *bean,
                    const Declaration *method) {
    const Annotation async = async_on(application, bean, method);
    if (!async.name || !can_be_proxied(method))
        return false;
    if (task_is_off(task))
        return true;
    if (why_async_is_off(application, task->origin))
        return false;
    const Value name = annotation_setting(application, async, WORDS("value"));
    *pool = given_text(name.kind != VALUE_TEXT ? NULL
                       : *name.text            ? executor_named(application, name.text)
                                               : default_async_executor(application));
    if (!pool->text)
        task_unresolved(task, arena_printf(application->arena, "@Async(%s) names no known pool",
                                           span_text(application->arena, async.arguments)));
    return true;
}

typedef struct {
    TaskFact *task;
    const Bean *bean;
    const Declaration *method;
} AsyncMethod;

static GPtrArray *async_methods(Application *application) {
    return sources_memo(application->sources, &application->works->handed);
}

TaskFact *async_task(Application *application, const Bean *bean, const Declaration *method) {
    char *key = g_strdup_printf("%s %p", bean->name, (const void *)method);
    TaskFact *task = g_hash_table_lookup(application->works->handed, key);
    if (task) {
        g_free(key);
        return task;
    }
    const Annotation own = annotation_named(method, "Async");
    task = task_add(application, bean, method,
                    own.name ? place_in(method, own.name) : declared_at(method));
    g_hash_table_insert(application->works->handed, key, task);
    if (!task_set_async(application, task, &task->pool, bean, method) && !task->absence.reason)
        task->absence.reason = can_be_proxied(method) ? application->async_off
                                                      : "Spring's proxy cannot reach this method";
    AsyncMethod *entry = ARENA_NEW(application->arena, AsyncMethod, 1);
    *entry = (AsyncMethod){task, bean, method};
    g_ptr_array_add(async_methods(application), entry);
    return task;
}

// An overload with as many parameters could be the one that is meant.
static bool has_plain_overload(Application *application, const Declaration *method) {
    EACH_MEMBER(other, method->owner) {
        if (other != method && strcmp(other->name, method->name) == 0 &&
            other->kind == DECLARES_METHOD && parameter_count(other) == parameter_count(method) &&
            !annotation_found(application->sources, other, WORDS("Async")).name)
            return true;
    }
    return false;
}

static void note_self_invocations(Application *application, const Declaration *method) {
    if (has_plain_overload(application, method) || why_code_inactive(application, method))
        return;
    const GPtrArray *nodes = code_within(application->arena, method->owner);
    EACH(const Code, code, nodes) {
        const bool calls = code->kind == CODE_CALL && method_takes(method, item_count(code));
        if ((calls || code->kind == CODE_REFERENCE) && strcmp(code->name, method->name) == 0 &&
            (!code->target || token_is(code->target->token, "this")) && code->in != method)
            remark_add(application->facts, FINDING_SELF_INVOKED_ASYNC, code_place(code),
                       "%s calls the @Async method %s of its own bean",
                       short_name(application, code->in), method->name);
    }
}

static bool has_trigger(Application *application, const Declaration *method) {
    Sources *sources = application->sources;
    EACH_LIBRARY(library) {
        const char *const *handlers = library->listener.handlers;
        if (library->listener.default_factory &&
            (annotation_found(sources, method, library->annotations).name ||
             (handlers && annotation_found(sources, method, handlers).name)))
            return true;
    }
    return annotation_found(sources, method, WORDS("Scheduled", "Schedules")).name;
}

static void add_tasks(Application *application, const Declaration *method) {
    const GPtrArray *beans = beans_running(application, method);
    EACH(const Bean, bean, beans) {
        const Declaration *run = method_in_bean(application, bean, method);
        if (!has_trigger(application, run))
            async_task(application, bean, run);
    }
    note_self_invocations(application, method);
}

void read_async_methods(Application *application) {
    const GPtrArray *marked = annotated_with(application->sources, WORDS("Async"));
    EACH(const Declaration, each, marked) {
        const Annotation async = annotation_found(application->sources, each, WORDS("Async"));
        if (!async.name || !is_from_spring(async))
            continue;
        if (each->kind == DECLARES_METHOD) {
            add_tasks(application, each);
            continue;
        }
        EACH_MEMBER(method, each) {
            if (can_be_proxied(method) && !has_modifier(method, "protected") &&
                !span_mentions(method->head,
                               WORDS("Async", "PostConstruct", "PreDestroy", "Autowired", "Bean")))
                add_tasks(application, method);
        }
    }
}

static bool is_followed(const Application *application, const TaskFact *task) {
    EACH(const Work, work, application->works->all) {
        if (work->task == task)
            return true;
    }
    return false;
}

// One that nothing is seen to call is kept, as a library or reflection may. One that runs only as a
// part of its own bean's methods is no task.
void finish_async_methods(Application *application) {
    const GPtrArray *methods = async_methods(application);
    EACH(const AsyncMethod, each, methods) {
        if (!task_is_off(each->task))
            find_callers(application, each->method);
    }
    for (int uncalled = 0; uncalled <= 1; uncalled++) {
        EACH(const AsyncMethod, each, methods) {
            // Those that other @Async methods may call come second.
            if (is_followed(application, each->task) ||
                (!uncalled && !task_is_off(each->task) && find_callers(application, each->method)))
                continue;
            if (uncalled && !each->task->absence.reason &&
                g_hash_table_contains(application->works->entered, each->method))
                each->task->absence.reason = "only its own bean calls it, on the caller's thread";
            each->task->run_by = RUN_BY_UNSEEN_CALLER;
            task_follow(application, each->task, each->bean, each->method);
        }
    }
}
