// Hand-written poll loops: a `while` around poll() that ends only on a flag, or never. They are
// known by their shape alone, so each is a sketch for the user to check.
#include "harness/application/spring/work/settings.h"
#include "harness/support/times.h"

static bool is_kafka_poll(const Code *code) {
    return code && code->kind == CODE_CALL && strcmp(code->name, "poll") == 0 &&
           item_count(code) == 1 &&
           imports_from(code->in->file, "org.apache.kafka.clients.consumer");
}

const Call *poll_loop_in(const Trace *trace) {
    EACH(const Call, call, trace->calls) {
        for (const Nest *nest = is_kafka_poll(call->code) ? call->nest : NULL; nest;
             nest = nest->outer)
            if (nest->kind == NEST_LOOP && (nest->is_endless || nest->ends))
                return call;
    }
    return NULL;
}

static const Nest *outer_loop(const Call *poll) {
    const Nest *loop = NULL;
    for (const Nest *nest = poll->nest; nest; nest = nest->outer)
        loop = nest->kind == NEST_LOOP ? nest : loop;
    return loop;
}

static void add_time(Application *application, TaskFact *task, const char *key, const Call *call) {
    const Scope scope = scope_of(application, NULL);
    const Value time = as_duration(&scope, call_argument(call, 0), UNIT("MILLIS"));
    if (is_known(time) && time.number > 0 && time.number <= MAX_DURATION)
        keyed_value_set(task->consumer, key, given_value(time, call_place(call)));
}

static bool ends_loop(const Call *call, const Call *poll) {
    for (const Watch *watch = outer_loop(poll)->ends; watch; watch = watch->next)
        if (watch->flag == call->flag)
            return true;
    return strcmp(call->name, "wakeup") == 0 &&
           same_object(call->receiver.object, poll->receiver.object);
}

static bool read_stop(Application *application, TaskFact *task, const Call *poll,
                      const Ending *ending) {
    bool stops = false;
    EACH(const Call, call, ending->trace->calls) { stops |= ends_loop(call, poll); }
    if (!stops)
        return false;
    keyed_value_set(task->consumer, "stopped-by",
                    given_text(ending->moment.kind == MOMENT_HOOK ? "hook" : "pre-destroy"));
    EACH(const Call, call, ending->trace->calls) {
        if (strcmp(call->name, "wakeup") == 0)
            keyed_value_set(task->consumer, "wakeup", (Given){.kind = GIVEN_FLAG, .number = true});
        if (strcmp(call->name, "join") != 0)
            continue;
        add_time(application, task, "join", call);
        g_hash_table_add(application->works->consumed, (void *)call);
    }
    return true;
}

// The pool that the loop calls, or that of its class where it fills a queue; NULL for neither.
static const char *pool_handed_to(Application *application, const Call *poll, Object *self) {
    bool queues = false;
    EACH(const Call, call, poll->trace->calls) {
        if (!nest_is_inside(call->nest, outer_loop(poll)))
            continue;
        if (call->role == ROLE_SUBMIT && !call->method)
            return pool_name_of(application, call, call->receiver);
        queues |= g_strv_contains(WORDS("put", "offer"), call->name);
    }
    EACH_MEMBER(field, enclosing_type(poll->code->in)) {
        const Pool *pool =
            queues && self && is_field(field) && is_pool_type_name(type_name_of(field))
                ? pool_behind(application, object_field(application->machine, self, field))
                : NULL;
        if (pool)
            return pool->fact->name;
    }
    return NULL;
}

static void read_calls(Settings *settings, const Trace *trace) {
    for (guint i = 0; trace && i < trace->calls->len; i++)
        settings_read_call(settings, trace->calls->pdata[i]);
}

static void read_settings(Application *application, TaskFact *task, const Declaration *type,
                          Object *self) {
    Settings settings =
        settings_new(application, &LIBRARY_KAFKA, task->absence.reason ? NULL : task->name);
    settings.without_boot = true;
    read_calls(&settings, self ? object_creation(application->machine, self) : NULL);
    EACH_MEMBER(member, type) {
        if (member->kind == DECLARES_METHOD && !runs_at_creation(member))
            read_calls(&settings, trace_method(application->machine, self, member));
    }
    GArray *keys = arena_array_of(application->arena, sizeof(KeyedValue));
    if (span_mentions(type->body, WORDS("commitSync", "commitAsync")))
        keyed_value_set(keys, "commit", given_text("batch"));
    settings_write(&settings, keys);
    task->run_by = RUN_BY_MESSAGES;
    EACH_IN(const KeyedValue, entry, keys) {
        if (g_strv_contains(WORDS("poll-size", "commit", "commit-interval"), entry->key))
            keyed_value_set(task->consumer, entry->key, entry->value);
    }
}

static void add_task(Application *application, const Declaration *method, const Bean *bean) {
    Object *self = bean->type ? bean_object(application, bean)
                              : object_injected(application->machine, method->owner);
    const Call *poll = poll_loop_in(trace_method(application->machine, self, method));
    if (!poll || poll->code->in != method)
        return;
    // Its class need not be a bean for some thread to run it.
    const Bean runner = {bean->name, enclosing_type(method), NULL, bean->inactive};
    TaskFact *task = task_add(application, &runner, method, call_place(poll));
    task->is_sketch = true;
    g_hash_table_add(application->works->roots, (void *)method);
    keyed_value_set(task->consumer, "kind", given_text("loop"));
    add_time(application, task, "poll-timeout", poll);
    EACH(const Ending, ending, application->works->endings) {
        if (read_stop(application, task, poll, ending))
            break;
    }
    read_settings(application, task, method->owner, self);
    const char *pool = pool_handed_to(application, poll, self);
    if (pool)
        task->pool = given_text(pool);
}

void read_poll_loops(Application *application) {
    const GPtrArray *files = files_mentioning(application->sources, WORDS("poll"));
    g_autoptr(GPtrArray) methods = g_ptr_array_new();
    EACH(const SourceFile, file, files) {
        const GPtrArray *nodes = code_within(application->arena, file->root);
        EACH(const Code, code, nodes) {
            if (!is_kafka_poll(code) || why_code_inactive(application, code->in))
                continue;
            remark_unresolved(application->facts, code_place(code),
                              "poll() in %s polls Kafka by hand; check that a task with `kind: "
                              "loop` describes it",
                              short_name(application, code->in));
            list_add_once(methods, code->in->kind == DECLARES_METHOD ? code->in : NULL);
        }
    }
    EACH(const Declaration, method, methods) {
        const GPtrArray *beans = beans_running(application, method);
        EACH(const Bean, bean, beans) { add_task(application, method, bean); }
    }
}
