// @KafkaListener methods. Only what the sources set is written, as the scenario's reader takes the
// rest from the spring.kafka properties.
#include "harness/import/application/work/task.h"

typedef enum { POLL_SIZE, AUTO_COMMIT, INTERVAL, ACK_MODE, POLL_TIMEOUT, TIMEOUT, IMMEDIATE } Knob;

static const struct {
    const char *key;
    const char *words[3]; // a consumer's setting and its constant, or a container's setter
} KNOBS[] = {
    [POLL_SIZE] = {"poll-size", {"\"max.poll.records\"", "MAX_POLL_RECORDS_CONFIG"}},
    [AUTO_COMMIT] = {"commit", {"\"enable.auto.commit\"", "ENABLE_AUTO_COMMIT_CONFIG"}},
    [INTERVAL] = {"commit-interval",
                  {"\"auto.commit.interval.ms\"", "AUTO_COMMIT_INTERVAL_MS_CONFIG"}},
    [ACK_MODE] = {"commit", {"setAckMode", "ackMode"}},
    [POLL_TIMEOUT] = {"poll-timeout", {"setPollTimeout", "pollTimeout"}},
    [TIMEOUT] = {"shutdown-timeout", {"setShutdownTimeout", "shutdownTimeout"}},
    [IMMEDIATE] = {"stop-immediate", {"setStopImmediate", "isStopImmediate"}},
};

typedef struct {
    Application *application;
    Item *task;
    Annotation annotation;
    const char *values[G_N_ELEMENTS(KNOBS)];
} Listener;

static Value as_commit_mode(const Scope *scope, Value mode) {
    if (strcmp(symbol_name(mode), "RECORD") == 0)
        return text_value("record");
    return strcmp(symbol_name(mode), "BATCH") == 0
               ? text_value("batch")
               : unknown(scope, "only the ack modes RECORD and BATCH are modelled");
}

static Value converted(const Scope *scope, Knob knob, Value value) {
    if (knob == POLL_SIZE)
        return as_text(scope, as_number(scope, value));
    if (knob == ACK_MODE)
        return as_commit_mode(scope, value);
    if (knob == AUTO_COMMIT || knob == IMMEDIATE) {
        value = as_flag(scope, value);
        return is_known(value) ? flag_value(value.number) : value;
    }
    value = as_duration(scope, value, UNIT("MILLIS"));
    return is_known(value) ? text_value(yaml_duration(scope_arena(scope), value.number)) : value;
}

static void set_knob(Listener *listener, const Scope *scope, Knob knob, Value value) {
    value = converted(scope, knob, value);
    if (is_known(value))
        listener->values[knob] = value.text;
    else if (!listener->task->left_out)
        note_unresolved(listener->application->inventory, declared_at(scope->in),
                        "%s of %s is not known: %s", KNOBS[knob].key, listener->task->name,
                        value.text);
}

// As in `put(NAME, x)`, `NAME to x`, `[NAME] = x`, `setName(x)` or `name = x`.
static Span value_after(const Token *word, bool kotlin) {
    const Token *next = word + 1 + token_is(word + 1, "]");
    return token_among(next, WORDS(",", "to", "=")) ? expression_from(next + 1, kotlin)
                                                    : call_arguments(word);
}

// Reads the method, and those of its class that it calls or is injected with.
static void read_factory(Listener *listener, const Declaration *factory) {
    Application *application = listener->application;
    GPtrArray *methods = list_new(application->arena);
    list_add_once(methods, factory);
    EACH(const Declaration, method, methods) {
        const Scope scope = scope_of(application, method);
        EACH_TOKEN(word, method->body) {
            list_add_once(methods, member_named(factory->owner, DECLARES_METHOD, word->text));
            for (Knob knob = 0; knob < G_N_ELEMENTS(KNOBS); knob++)
                if (token_among(word, KNOBS[knob].words) && may_run(evaluate_guards(&scope, word)))
                    set_knob(listener, &scope, knob,
                             evaluate(&scope, value_after(word, method->file->kotlin)));
        }
    }
}

static void read_container_factory(Listener *listener) {
    Application *application = listener->application;
    const Value stated =
        annotation_setting(application, listener->annotation, WORDS("containerFactory"));
    const bool named = stated.kind != VALUE_TEXT || *stated.text;
    const GPtrArray *near =
        declarations_near(application->sources, WORDS("ConcurrentKafkaListenerContainerFactory",
                                                      "KafkaListenerContainerFactory"));
    const Declaration *factory = NULL;
    EACH(const Declaration, each, near) {
        if (!annotation_named(each, "Bean").name)
            continue;
        const Bean bean = bean_from_factory(application, each);
        if (!bean.inactive &&
            g_strcmp0(bean.name, named ? stated.text : "kafkaListenerContainerFactory") == 0)
            factory = each;
    }
    if (factory)
        read_factory(listener, factory);
    if ((factory || named) && !listener->task->left_out)
        note_unresolved(application->inventory,
                        factory ? declared_at(factory) : listener->task->place,
                        "%s has a container factory of its own; what that is not seen to set is "
                        "taken from spring.kafka",
                        listener->task->name);
}

// From properties = {"max.poll.records=10"}.
static void read_properties(Listener *listener) {
    const Scope scope = scope_of(listener->application, listener->annotation.on);
    Span list = array_elements(annotation_argument(listener->annotation, "properties"));
    for (Span item; span_take_item(&list, &item);) {
        const Value line = as_text(&scope, evaluate_setting(&scope, item));
        const size_t length = strcspn(line.text, "=: ");
        g_autofree char *quoted = g_strdup_printf("\"%.*s\"", (int)length, line.text);
        for (Knob knob = 0; is_known(line) && knob <= INTERVAL; knob++)
            if (strcmp(quoted, KNOBS[knob].words[0]) == 0)
                set_knob(listener, &scope, knob,
                         text_value(line.text + length + strspn(line.text + length, "=: ")));
        if (!is_known(line) && !listener->task->left_out)
            note_unresolved(listener->application->inventory, listener->task->place,
                            "a property of %s is not known: %s", listener->task->name, line.text);
    }
}

static const char *consume_value(Listener *listener) {
    Arena *arena = listener->application->arena;
    if (g_strcmp0(listener->values[AUTO_COMMIT], "true") == 0)
        listener->values[ACK_MODE] = "auto";
    else
        listener->values[INTERVAL] = NULL;
    listener->values[AUTO_COMMIT] = NULL;
    GPtrArray *entries = list_new(arena);
    g_ptr_array_add(entries, "rate: unknown");
    for (Knob knob = 0; knob < G_N_ELEMENTS(KNOBS); knob++)
        if (listener->values[knob])
            g_ptr_array_add(entries,
                            arena_printf(arena, "%s: %s", KNOBS[knob].key, listener->values[knob]));
    return yaml_flow(arena, "{}", entries);
}

static void add_task(Application *application, const Bean *bean, const Declaration *method,
                     Annotation annotation) {
    const Scope scope = scope_of(application, annotation.on);
    Item *task = task_add(application, bean, method, place_in(annotation.on, annotation.name));
    const Value starts =
        as_flag(&scope, annotation_setting(application, annotation, WORDS("autoStartup")));
    if (is_known(starts) && !starts.number && !task->left_out)
        task->left_out = "autoStartup is false";
    const Value threads =
        as_text(&scope, annotation_setting(application, annotation, WORDS("concurrency")));
    if (!task->left_out && *threads.text && strcmp(threads.text, "1") != 0)
        note_unresolved(application->inventory, task->place,
                        "%s may run several consumers, and one is modelled", task->name);
    Listener listener = {application, task, annotation, {0}};
    read_container_factory(&listener);
    read_properties(&listener);
    key_set(application->inventory, task, "consume", consume_value(&listener))->comment =
        "such as 200/s; takes is for one message";
    task_set_async(application, task, "executor", bean, method);
}

// A listener on a class is one consumer for all of its @KafkaHandler methods.
static const Declaration *handler_of(const Declaration *listener) {
    EACH_MEMBER(member, listener) {
        if (annotation_named(member, "KafkaHandler").name)
            return member;
    }
    return listener;
}

void read_kafka_listeners(Application *application) {
    const char *const *names = WORDS("KafkaListener", "KafkaListeners");
    const GPtrArray *marked = annotated_with(application->sources, names);
    EACH(const Declaration, each, marked) {
        const GPtrArray *beans = beans_running(application, each);
        const GPtrArray *annotations = annotations_repeated(application->sources, each, names);
        EACH(const Annotation, annotation, annotations) {
            EACH(const Bean, bean, beans) {
                add_task(application, bean, handler_of(each), *annotation);
            }
        }
    }
}
