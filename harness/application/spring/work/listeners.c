// @KafkaListener methods. Only what the sources set is written, as the scenario's reader takes the
// rest from the spring.kafka properties.
#include "harness/application/spring/work/polling.h"

// Reads the @Bean method, and those whose beans it calls for or is given.
static void read_factory(Polling *listener, const Bean *factory) {
    Application *application = listener->application;
    GPtrArray *traces = list_new(application->arena);
    list_add_once(traces, bean_factory_trace(application, factory));
    EACH(const Trace, trace, traces) {
        EACH(const Call, call, trace->calls) {
            for (int i = 0; i < call->count; i++) {
                const Object *object = call->arguments[i].object;
                if (object && object->bean)
                    list_add_once(traces, bean_factory_trace(application, object->bean));
            }
        }
    }
    for (guint i = traces->len; i-- > 0;)
        polling_read(listener, traces->pdata[i]);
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
        read_factory(listener, &(Bean){.factory = factory});
    if ((factory || named) && !listener->task->absence.reason)
        remark_unresolved(application->facts,
                          factory ? declared_at(factory) : listener->task->origin,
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
            polling_set_property(listener, declared_at(annotation.on), line.text);
        if (!is_known(line) && !listener->task->absence.reason)
            remark_unresolved(listener->application->facts, listener->task->origin,
                              "a property of %s is not known: %s", listener->task->name, line.text);
    }
}

static void add_task(Application *application, const Bean *bean, const Declaration *method,
                     Annotation annotation) {
    const Scope scope = scope_of(application, annotation.on);
    TaskFact *task = task_add(application, bean, method, place_in(annotation.on, annotation.name));
    const Value starts =
        as_flag(&scope, annotation_setting(application, annotation, WORDS("autoStartup")));
    if (is_known(starts) && !starts.number && !task->absence.reason)
        task->absence.reason = "autoStartup is false";
    Polling listener = {.application = application, .task = task};
    read_container_factory(&listener, annotation);
    read_properties(&listener, annotation);
    const Value threads = annotation_setting(application, annotation, WORDS("concurrency"));
    if (threads.kind != VALUE_TEXT || *threads.text)
        polling_set(&listener, declared_at(annotation.on), KNOB_CONCURRENCY, threads);
    polling_write(&listener);
    task_set_async(application, task, &task->pool, bean, method);
    task_follow(application, task, bean, method);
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
