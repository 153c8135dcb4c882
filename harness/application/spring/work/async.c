// @Async methods, and the calls to them that bypass Spring's proxy.
#include "harness/application/spring/work/task.h"

static bool can_be_proxied(const Declaration *method) {
    return method->kind == DECLARES_METHOD && strcmp(method->name, CONSTRUCTOR) != 0 &&
           !has_modifier(method, "private") && !has_modifier(method, "static");
}

// On the method, on one that it overrides, or on the class.
static Annotation async_on(Application *application, const Bean *bean, const Declaration *method) {
    Sources *sources = application->sources;
    Annotation found = annotation_found(sources, method, WORDS("Async"));
    const GPtrArray *lineage = lineage_of(sources, bean->type ? bean->type : method->owner);
    EACH(const Declaration, type, lineage) {
        const Declaration *same = member_named(type, DECLARES_METHOD, method->name);
        if (!found.name && same && type != method->owner &&
            parameter_count(same) == parameter_count(method))
            found = annotation_found(sources, same, WORDS("Async"));
    }
    EACH(const Declaration, type, lineage) {
        if (!found.name)
            found = annotation_found(sources, type, WORDS("Async"));
    }
    return found.name && is_from_spring(found) ? found : (Annotation){0};
}

static const char *why_async_is_off(Application *application, Place place) {
    if (!application->async_asked) {
        application->async_asked = true;
        if (!find_enabler(application, "EnableAsync", &application->async_off).name)
            note_add(application->inventory, FINDING_ASYNC_NOT_ENABLED, place,
                     "@Async methods run on their callers' threads: %s",
                     application->async_off
                         ? application->async_off
                         : "these sources have no @EnableAsync. They are kept as asynchronous, in "
                           "case a library has it");
    }
    return application->async_off;
}

bool task_set_async(Application *application, Item *task, const char *key, const Bean *bean,
                    const Declaration *method) {
    const Annotation async = async_on(application, bean, method);
    if (!async.name || !can_be_proxied(method))
        return false;
    if (task->left_out && !task->unresolved)
        return true;
    if (why_async_is_off(application, task->place))
        return false;
    const Value name = annotation_setting(application, async, WORDS("value"));
    const char *pool = name.kind != VALUE_TEXT ? NULL
                       : *name.text            ? executor_named(application, name.text)
                                               : default_async_executor(application);
    key_set(application->inventory, task, key, datum_text(application->arena, pool));
    if (!pool)
        item_unresolved(application->inventory, task,
                        arena_printf(application->arena, "@Async(%s) names no known pool",
                                     span_text(application->arena, async.arguments)));
    return true;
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
    EACH_MEMBER(caller, method->owner) {
        EACH_TOKEN(token, caller->body) {
            if (caller != method && token_is(token, method->name) && !receiver_of(token) &&
                (token_is(token - 1, "::") ||
                 method_called(application->sources, caller, token) == method))
                note_add(application->inventory, FINDING_SELF_INVOKED_ASYNC,
                         place_in(caller, token), "%s calls the @Async method %s of its own bean",
                         short_name(application, caller), method->name);
        }
    }
}

static void add_tasks(Application *application, const Declaration *method, Place place) {
    const GPtrArray *beans = beans_running(application, method);
    EACH(const Bean, bean, beans) {
        const Declaration *run = method_in_bean(application, bean, method);
        const bool listed_there = run != method && (annotation_named(run, "Async").name ||
                                                    annotation_named(run->owner, "Async").name);
        if (listed_there || annotation_found(application->sources, run,
                                             WORDS("Scheduled", "Schedules", "KafkaListener"))
                                .name)
            continue;
        Item *task = task_add(application, bean, run, place);
        Datum *call =
            datum_put(datum_map(application->arena), "at", datum_duration(application->arena, 0));
        key_set(application->inventory, task, "submit", call)->comment =
            "assumed: one call; `every` makes it recur";
        if (!task_set_async(application, task, "executor", bean, run) && !task->left_out)
            task->left_out = can_be_proxied(run) ? application->async_off
                                                 : "Spring's proxy cannot reach this method";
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
            add_tasks(application, each,
                      async.on == each ? place_in(each, async.name) : declared_at(each));
            continue;
        }
        EACH_MEMBER(method, each) {
            if (can_be_proxied(method) && !has_modifier(method, "protected") &&
                !span_mentions(method->head,
                               WORDS("Async", "PostConstruct", "PreDestroy", "Autowired", "Bean")))
                add_tasks(application, method, declared_at(method));
        }
    }
}
