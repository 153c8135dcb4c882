// The listeners of Spring's events.
#include "harness/application/spring/container.h"
#include "harness/libraries/container.h"

static void add_listener(Application *application, Listener listener) {
    Listener *copy = ARENA_NEW(application->arena, Listener, 1);
    *copy = listener;
    if (!listener.bean->inactive && *listener.event)
        g_ptr_array_add(application->listeners, copy);
}

static void add_annotated(Application *application, const Declaration *method) {
    const Annotation listens =
        annotation_found(application->sources, method, LISTENING_ANNOTATIONS);
    const Span classes =
        array_elements(annotation_any_argument(listens, WORDS("value", "classes")));
    const GPtrArray *beans = beans_with(application, method->owner);
    EACH(const Bean, bean, beans) {
        Listener listener = {bean, method,
                             method->first_member ? type_name_of(method->first_member) : "",
                             annotation_named(method, "Order").name};
        if (span_empty(classes))
            add_listener(application, listener);
        EACH_TOKEN(word, classes) {
            listener.event = word[-2].text;
            if (token_is(word, "class"))
                add_listener(application, listener);
        }
    }
}

// The argument of ApplicationListener<...> in the span; "" if it has none.
static const char *event_in(Span span) {
    const Token *name = span_mentions(span, WORDS("ApplicationListener"));
    return name && token_is(name + 1, "<") ? dotted_name_end(name + 2)->text : "";
}

const GPtrArray *event_listeners(Application *application) {
    if (application->listeners)
        return application->listeners;
    application->listeners = list_new(application->arena);
    const GPtrArray *beans = beans_inheriting(application, LISTENER_TYPES);
    EACH(const Bean, bean, beans) {
        const Declaration *method = member_inherited(application->sources, bean->type,
                                                     DECLARES_METHOD, "onApplicationEvent", 1);
        if (method)
            add_listener(application,
                         (Listener){bean, method, type_name_of(method->first_member), true});
    }
    const GPtrArray *factories = factory_beans(application);
    EACH(const Bean, bean, factories) {
        const Declaration *factory = bean->factory;
        if (!bean->type || !*bean->type->name)
            add_listener(
                application,
                (Listener){bean, NULL,
                           event_in(span_empty(factory->type) ? factory->body : factory->type),
                           true});
    }
    const GPtrArray *methods = annotated_with(application->sources, LISTENING_ANNOTATIONS);
    EACH(const Declaration, method, methods) {
        if (method->kind == DECLARES_METHOD)
            add_annotated(application, method);
    }
    return application->listeners;
}

// One that takes any event is of interest only where its code names this one.
static bool names_event(const char *declared, Span code, const char *const *event) {
    return g_strv_contains(event, declared) &&
           (strcmp(declared, *event) == 0 || g_str_has_suffix(declared, *event) ||
            span_mentions(code, WORDS(*event)));
}

bool listener_hears(const Listener *listener, const char *const *event) {
    return names_event(listener->event,
                       (listener->method ? listener->method->owner : listener->bean->factory)->body,
                       event);
}

static Value event_value(Application *application, const char *const *event) {
    Object *object = object_new(application->machine, NULL);
    object->classes = event;
    object->declared = *event;
    return object_value(object);
}

const Trace *listener_trace(Application *application, const Listener *listener,
                            const char *const *event) {
    Value argument = event_value(application, event);
    const Value self = {.object = bean_object(application, listener->bean)};
    return listener->method
               ? trace_with(application->machine, self.object, listener->method, &argument, 1)
               : trace_work(application->machine, &self, 1, argument);
}

const Trace *registered_listener_trace(Application *application, const Call *call,
                                       const char *const *event) {
    GPtrArray *heard = list_new(application->arena);
    for (int i = 0; i < call->count; i++) {
        const Object *object = call->arguments[i].object;
        const Declaration *method = object && object->type
                                        ? member_inherited(application->sources, object->type,
                                                           DECLARES_METHOD, "onApplicationEvent", 1)
                                        : NULL;
        if (method ? names_event(type_name_of(method->first_member), method->owner->body, event)
                   : object && object->function && span_mentions(call->code->span, WORDS(*event)))
            g_ptr_array_add(heard, &call->arguments[i]);
    }
    Value *listeners = ARENA_NEW(application->arena, Value, heard->len + 1);
    EACH(const Value, listener, heard) { listeners[listener_index] = *listener; }
    return heard->len ? trace_work(application->machine, listeners, (int)heard->len,
                                   event_value(application, event))
                      : NULL;
}
