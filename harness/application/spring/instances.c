// Beans as the objects that traces work with, and what their proxies do to a call.
#include "harness/application/spring/container.h"

#include "harness/libraries/container.h"

BeanFact *bean_fact(Application *application, const Bean *bean) {
    BeanFact *fact = g_hash_table_lookup(application->bean_facts, bean->name);
    if (!fact) {
        const Declaration *declaration = bean_declaration(bean);
        fact = bean_fact_new(application->arena, bean->name,
                             declaration ? declared_at(declaration) : NOWHERE);
        fact->is_boots_pool = !declaration;
        g_hash_table_insert(application->bean_facts, g_strdup(bean->name), fact);
    }
    return fact;
}

const Trace *bean_factory_trace(Application *application, const Bean *bean) {
    if (!bean->factory)
        return NULL;
    return trace_method(application->machine,
                        object_injected(application->machine, bean->factory->owner), bean->factory);
}

static const char *prefix_on(const Application *application, const Declaration *declaration) {
    const Value prefix =
        annotation_setting(application, annotation_named(declaration, "ConfigurationProperties"),
                           WORDS("value", "prefix"));
    return prefix.kind == VALUE_TEXT && *prefix.text ? prefix.text : NULL;
}

static Object *built_object(Application *application, const Bean *bean) {
    if (!bean->factory) {
        Object *object = object_new(application->machine, bean->type);
        object->state = bean->type ? OBJECT_UNBUILT : OBJECT_READY;
        object->declared = bean->type                           ? NULL
                           : strcmp(bean->name, BOOT_SCHEDULER) ? "TaskExecutor"
                                                                : "TaskScheduler";
        return object;
    }
    Object *object = bean_factory_trace(application, bean)->result.object;
    if (object && object->is_new && !object->bean)
        object->state = OBJECT_UNBUILT;
    return object;
}

Object *bean_object(Application *application, const Bean *bean) {
    const Declaration *declaration = bean_declaration(bean);
    const void *key = declaration ? (const void *)declaration : bean;
    Object *object = g_hash_table_lookup(application->objects, key);
    if (object || !(object = built_object(application, bean)))
        return object;
    g_hash_table_insert(application->objects, (void *)key, object);
    if (object->bean)
        return object;
    Bean *copy = ARENA_NEW(application->arena, Bean, 1);
    *copy = *bean;
    copy->type = object->type;
    object->bean = copy;
    if (declaration && !object->prefix)
        object->prefix = prefix_on(application, declaration);
    return object;
}

static Object *one_of(Application *application, const GPtrArray *beans) {
    GPtrArray *objects = list_new(application->arena);
    EACH(const Bean, bean, beans) { list_add_once(objects, bean_object(application, bean)); }
    if (objects->len <= 1)
        return objects->len ? objects->pdata[0] : NULL;
    Object *choice = object_new(application->machine, NULL);
    choice->choices = objects;
    return choice;
}

// One that an auto-configuration makes, of which only the class is known.
static Object *library_bean(Application *application, const char *class) {
    Object *object = object_new(application->machine, NULL);
    object->declared = class;
    return object;
}

static Object *supply(void *owner, const Declaration *variable, const Declaration *type) {
    Application *application = owner;
    if (!variable) {
        // Only a choice-free answer can stand for `this`.
        const GPtrArray *beans = beans_of_type(application, type);
        return beans->len == 1 ? bean_object(application, beans->pdata[0]) : NULL;
    }
    const GPtrArray *beans = beans_injected(application, variable);
    Object *object = one_of(application, beans);
    const Token *element = injected_type(variable);
    if (!element || element == variable->type.from)
        return object;
    if (!object && g_strv_contains(BEAN_PROVIDERS, type_name_of(variable)))
        object = library_bean(application, dotted_name_end(element)->text);
    if (!object)
        return NULL;
    Object *collection = object_new(application->machine, NULL);
    collection->element = object_value(object);
    collection->declared = type_name_of(variable);
    if (g_strv_contains(BEAN_COLLECTIONS, collection->declared))
        collection->count = beans->len;
    return collection;
}

bool bean_is_prototype(const Bean *bean) {
    const Annotation scope = annotation_named(bean_declaration(bean), "Scope");
    return span_mentions(scope.arguments, WORDS("\"prototype\"", "SCOPE_PROTOTYPE"));
}

bool is_from_spring(Annotation annotation) {
    const char *path = import_of(annotation.on->file, annotation.name->text);
    return !path || g_str_has_prefix(path, "org.springframework.");
}

bool can_be_proxied(const Declaration *method) {
    return method->kind == DECLARES_METHOD && !is_constructor(method) &&
           !has_modifier(method, "private") && !has_modifier(method, "static");
}

Annotation async_on(Application *application, const Bean *bean, const Declaration *method) {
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
        if (!found.name && span_mentions(type->head, WORDS("@")))
            found = annotation_found(sources, type, WORDS("Async"));
    }
    return found.name && is_from_spring(found) ? found : (Annotation){0};
}

const char *why_async_is_off(Application *application, Place place) {
    if (!application->async_asked) {
        application->async_asked = true;
        if (!find_enabler(application, "EnableAsync", &application->async_off).name)
            remark_add(application->facts, FINDING_ASYNC_NOT_ENABLED, place,
                       "@Async methods run on their callers' threads: %s",
                       application->async_off
                           ? application->async_off
                           : "these sources have no @EnableAsync. They are kept as asynchronous, "
                             "in case a library has it");
    }
    return application->async_off;
}

bool passes_proxy(const Call *call) {
    const Code *code = call->code;
    const bool on_itself =
        strcmp(code->name, call->name) == 0 &&
        (!code->target || token_among(code->target->token, WORDS("this", "super")));
    return call->receiver.object->bean && !on_itself && can_be_proxied(call->method);
}

static bool hears(Application *application, const Listener *listener, Value event) {
    const Declaration *type = event.object ? event.object->type : NULL;
    if (!type)
        return event.object && value_is(application->machine, event, WORDS(listener->event));
    const GPtrArray *lineage = lineage_of(application->sources, type);
    EACH(const Declaration, each, lineage) {
        if (strcmp(each->name, listener->event) == 0)
            return true;
    }
    return false;
}

static void publish(Application *application, Frame *frame, Value event) {
    const GPtrArray *listeners = event_listeners(application);
    EACH(const Listener, listener, listeners) {
        Object *self = listener->method && hears(application, listener, event)
                           ? bean_object(application, listener->bean)
                           : NULL;
        if (self)
            frame_call(frame, self, listener->method, event);
    }
}

// As in getBean(Type.class), with or without a name, and Kotlin's getBean<Type>(). The class may
// have come through a helper's parameter.
static Value class_asked_for(Application *application, const Call *call) {
    const Code *code = call->code;
    const Value last = call_argument(call, call->count - 1);
    if (last.object && last.object->state == OBJECT_CLASS)
        return last;
    const Code *item = code->items;
    while (item && item->next)
        item = item->next;
    const Token *word = span_find((Span){code->token, code->span.to}, "<");
    word = word ? word + 1 : item && span_find(item->span, "class") ? item->span.from : NULL;
    const Declaration *type =
        word ? type_seen_from(application->sources, code->in, word->text) : NULL;
    if (type)
        return object_value(object_new(application->machine, type));
    if (word)
        return UNIT(word->text);
    if (last.kind != VALUE_SYMBOL || !g_str_has_suffix(last.text, ".class"))
        return NULL_VALUE;
    const int length = (int)(strlen(last.text) - strlen(".class"));
    return UNIT(arena_printf(application->arena, "%.*s", length, last.text));
}

static void look_up(Application *application, Call *call) {
    const Value class = class_asked_for(application, call);
    const Value name = call_argument(call, 0);
    if (class.kind == VALUE_NULL)
        return;
    const GPtrArray *all = class.object ? beans_of_type(application, class.object->type)
                                        : beans_of_foreign_type(application, symbol_name(class));
    GPtrArray *beans = list_new(application->arena);
    EACH(const Bean, bean, all) {
        // Boot's own pools come last, and back off for the application's.
        if ((name.kind != VALUE_TEXT || bean_answers_to(application, bean, name.text)) &&
            (bean_declaration(bean) || beans->len == 0))
            list_add_once(beans, bean);
    }
    Object *found = one_of(application, beans);
    if (!found && !class.object)
        found = library_bean(application, symbol_name(class));
    if (found && strcmp(call->name, "getBean") == 0) {
        call->result.object = found;
    } else if (found) {
        call->result.object->declared = "Map";
        call->result.object->element = object_value(found);
        call->result.object->count = MAX(beans->len, 1);
    }
}

// Only a full @Configuration answers a call of its @Bean method with the bean. In any other class
// the call builds a second object, which Spring never stops.
static bool proxies_bean_methods(Application *application, const Call *call) {
    const Declaration *type =
        call->receiver.object->type ? call->receiver.object->type : call->method->owner;
    const Annotation mark = annotation_found(
        application->sources, type,
        WORDS("Configuration", "SpringBootApplication", "SpringBootConfiguration"));
    if (!mark.name)
        return !annotation_found(application->sources, type, STEREOTYPES).name;
    return !span_find(annotation_argument(mark, "proxyBeanMethods"), "false");
}

static bool intercept(void *owner, Frame *frame, Call *call) {
    Application *application = owner;
    if (!call->method) {
        if (call->role == ROLE_PUBLISH)
            publish(application, frame, call_argument(call, 0));
        if (call->role == ROLE_LOOK_UP)
            look_up(application, call);
        return false;
    }
    if (annotation_named(call->method, "Bean").name && !has_modifier(call->method, "static") &&
        proxies_bean_methods(application, call)) {
        const Bean bean = bean_from_factory(application, call->method);
        call->result = bean_factory_trace(application, &bean)->result;
        bean_object(application, &bean);
        return true;
    }
    if (!passes_proxy(call) ||
        !async_on(application, call->receiver.object->bean, call->method).name ||
        why_async_is_off(application, declared_at(call->method)))
        return false;
    call->role = ROLE_SUBMIT;
    call->result = (Value){.text = "it is the result of an @Async method",
                           .object = object_new(application->machine, NULL)};
    call->result.object->declared =
        span_empty(call->method->type) ? "Future" : type_name_of(call->method);
    return true;
}

void start_container(Application *application) {
    application->machine = machine_new(application->sources, application->config,
                                       (Container){application, supply, intercept});
}
