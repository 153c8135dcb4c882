// @KafkaListener methods. Only what the sources set is written, as the scenario's reader takes the
// rest from the spring.kafka properties.
#include "harness/application/spring/work/polling.h"

// Reads the method, and those of its class that it calls or is injected with.
static void read_factory(Polling *listener, const Declaration *factory) {
    Application *application = listener->application;
    GPtrArray *methods = list_new(application->arena);
    list_add_once(methods, factory);
    EACH(const Declaration, method, methods) {
        polling_read(listener, method);
        EACH_TOKEN(word, method->body) {
            list_add_once(methods, member_named(factory->owner, DECLARES_METHOD, word->text));
        }
    }
}

static void read_container_factory(Polling *listener, Annotation annotation) {
    Application *application = listener->application;
    const Value stated = annotation_setting(application, annotation, WORDS("containerFactory"));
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
static void read_properties(Polling *listener, Annotation annotation) {
    const Scope scope = scope_of(listener->application, annotation.on);
    Span list = array_elements(annotation_argument(annotation, "properties"));
    for (Span item; span_take_item(&list, &item);) {
        const Value line = as_text(&scope, evaluate_setting(&scope, item));
        if (is_known(line))
            polling_set_property(listener, &scope, line.text);
        if (!is_known(line) && !listener->task->left_out)
            note_unresolved(listener->application->inventory, listener->task->place,
                            "a property of %s is not known: %s", listener->task->name, line.text);
    }
}

static void add_task(Application *application, const Bean *bean, const Declaration *method,
                     Annotation annotation) {
    const Scope scope = scope_of(application, annotation.on);
    Item *task = task_add(application, bean, method, place_in(annotation.on, annotation.name));
    const Value starts =
        as_flag(&scope, annotation_setting(application, annotation, WORDS("autoStartup")));
    if (is_known(starts) && !starts.number && !task->left_out)
        task->left_out = "autoStartup is false";
    Polling listener = {application, task, {0}};
    read_container_factory(&listener, annotation);
    read_properties(&listener, annotation);
    const Value threads = annotation_setting(application, annotation, WORDS("concurrency"));
    if (threads.kind != VALUE_TEXT || *threads.text)
        polling_set(&listener, &scope, KNOB_CONCURRENCY, threads);
    polling_write(&listener, datum_map(application->arena));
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
