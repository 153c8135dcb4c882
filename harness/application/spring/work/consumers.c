#include "harness/application/spring/work/consumers.h"

static const Bean *factory_named(Application *application, const Library *library,
                                 const char *name) {
    const GPtrArray *beans = beans_of_library_type(application, library->listener.factory_types);
    EACH(const Bean, bean, beans) {
        if (bean_answers_to(application, bean, name))
            return bean;
    }
    return NULL;
}

// Boot asks for one of Object keys and values. Beside any other it builds one from the properties.
static void read_client_factory(Settings *settings, bool is_chosen_by_boot) {
    const LibraryListener *listener = &settings->library->listener;
    const GPtrArray *own = beans_of_library_type(settings->application, listener->client_factories);
    EACH(const Bean, bean, own) {
        if (is_chosen_by_boot && bean_fits(bean, "Object"))
            settings_read_bean(settings, bean);
    }
    const GPtrArray *customizers =
        beans_of_library_type(settings->application, listener->client_customizers);
    for (guint i = 0; own->len == 0 && i < customizers->len; i++)
        settings_read_customizer(settings, customizers->pdata[i]);
}

void read_container_factory(Settings *settings, const char *name, Place place) {
    Application *application = settings->application;
    const LibraryListener *listener = &settings->library->listener;
    const Bean *own =
        factory_named(application, settings->library, name ? name : listener->default_factory);
    read_client_factory(settings, !own);
    if (own) {
        settings->without_boot = true;
        settings_read_bean(settings, own);
        return;
    }
    if (name && strcmp(name, listener->default_factory) != 0 && settings->subject)
        remark_unresolved(
            application->facts, place,
            "the container factory %s is not in these sources; Boot's is taken in its place", name);
    const LibrarySetting *container = library_setting(settings->library, "container");
    if (container && !settings_container(settings) && settings->subject)
        remark_unresolved(application->facts, place,
                          "the container that %s chooses for %s is not modelled",
                          container->property, settings->subject);
    settings_read_customizers(settings);
}

static bool is_started(const Settings *settings) {
    Application *application = settings->application;
    const LibraryListener *listener = &settings->library->listener;
    const Scope scope = scope_of(application, NULL);
    Value starts = settings->starts;
    if (starts.kind == VALUE_NULL && listener->auto_startup && !settings->without_boot &&
        gs_is_at_least(application->boot, listener->auto_startup_since)) {
        g_autoptr(GString) property = g_string_new(listener->auto_startup);
        if (settings_container(settings))
            g_string_replace(property, "*", settings_container(settings), 1);
        starts = property_value(&scope, property->str);
    }
    starts = as_flag(&scope, starts);
    return !is_known(starts) || starts.number ||
           (listener->registries &&
            files_mentioning(application->sources, listener->registries)->len > 0);
}

void consumer_write(const Settings *settings, TaskFact *task) {
    const Library *library = settings->library;
    task->run_by = RUN_BY_MESSAGES;
    if (!task->absence.reason && library_is_switched_off(settings->application, library))
        task->absence.reason = "a property switches its library off";
    if (!task->absence.reason && !is_started(settings))
        task->absence.reason = "its auto-startup is false";
    if (strcmp(library->model, LIBRARY_KAFKA.model) != 0) // the scenario's default
        keyed_value_set(task->consumer, "library", given_text(library->model));
    settings_write(settings, task->consumer);
}

static void read_order(const Settings *settings, TaskFact *task, const Declaration *method,
                       Annotation annotation) {
    const LibraryListener *listener = &settings->library->listener;
    const Given yes = given_value(flag_value(true), task->origin);
    if (method->first_member &&
        names_match(listener->batch_parameters, type_name_of(method->first_member)))
        keyed_value_set(task->consumer, "batch", yes);
    if (!listener->ordered_queues)
        return;
    const Value queue =
        annotation_setting(settings->application, annotation, WORDS("value", "queueNames"));
    if (queue.kind == VALUE_TEXT && names_match(listener->ordered_queues, queue.text))
        keyed_value_set(task->consumer, "ordered", yes);
}

static void add_task(Application *application, const Library *library, const Bean *bean,
                     const Declaration *method, Annotation annotation) {
    TaskFact *task = task_add(application, bean, method, place_in(annotation.on, annotation.name));
    Settings settings =
        settings_new(application, library, task->absence.reason ? NULL : task->name);
    const Value factory =
        annotation_setting(application, annotation, WORDS(library->listener.factory_attribute));
    if (factory.kind != VALUE_TEXT && settings.subject)
        remark_unresolved(application->facts, task->origin,
                          "the container factory of %s is not known", task->name);
    read_container_factory(
        &settings, factory.kind == VALUE_TEXT && *factory.text ? factory.text : NULL, task->origin);
    settings_read_attributes(&settings, annotation);
    consumer_write(&settings, task);
    read_order(&settings, task, method, annotation);
    task_set_async(application, task, &task->pool, bean, method);
    if (library->listener.acknowledgements && method->kind == DECLARES_METHOD &&
        !task_is_off(task)) {
        const Declaration *run = method_in_bean(application, bean, method);
        const Trace *trace = trace_in_bean(application, bean, run);
        read_acknowledgement(&settings, task, trace);
        read_future(&settings, task, run, trace);
    }
    task_follow(application, task, bean, method_in_bean(application, bean, method));
}

static GPtrArray *handlers_of(Application *application, const Library *library,
                              const Declaration *listener) {
    GPtrArray *handlers = list_new(application->arena);
    EACH_MEMBER(member, listener) {
        if (library->listener.handlers &&
            annotation_found(application->sources, member, library->listener.handlers).name)
            list_add_once(handlers, member);
    }
    if (handlers->len == 0)
        list_add_once(handlers, listener);
    return handlers;
}

// A listener on a class is one consumer for all of its handlers, and is named after the first.
static void add_listener(Application *application, const Library *library, const Bean *bean,
                         const Declaration *listener, Annotation annotation) {
    const GPtrArray *handlers = handlers_of(application, library, listener);
    const guint position = application->facts->tasks->len;
    add_task(application, library, bean, handlers->pdata[0], annotation);
    for (guint i = 1; i < handlers->len; i++)
        task_follow(application, application->facts->tasks->pdata[position], bean,
                    handlers->pdata[i]);
}

static bool is_of(const Library *library, Annotation annotation) {
    const char *path = import_of(annotation.on->file, annotation.name->text);
    return !path || library_owns(library, path);
}

static bool is_setter(const Library *library, const char *name) {
    EACH_SETTING(setting, library) {
        if (names_match(setting->setters, name))
            return true;
    }
    return names_match(library->listener.unmodelled, name);
}

// A factory that code is given, and changes, is Boot's or another @Bean method's.
static void note_changed_factories(Application *application, const Library *library) {
    const char *const *types = library->listener.factory_types;
    const GPtrArray *near = declarations_near(application->sources, types);
    EACH(const Declaration, variable, near) {
        if (variable->kind != DECLARES_VARIABLE ||
            !g_strv_contains(types, type_name_of(variable)) ||
            has_modifier(variable->owner, "private") || has_modifier(variable->owner, "static") ||
            why_code_inactive(application, variable))
            continue;
        const GPtrArray *nodes = code_within(application->arena, variable->owner);
        EACH(const Code, code, nodes) {
            if (code->kind == CODE_CALL && code->target && is_setter(library, code->name) &&
                span_mentions(code->target->span, WORDS(variable->name)))
                remark_unresolved(application->facts, code_place(code),
                                  "%s() in %s changes a container factory in a way that was not "
                                  "followed",
                                  code->name, short_name(application, code->in));
        }
    }
}

static void read_listeners_of(Application *application, const Library *library) {
    const char *const *names =
        WORDS(library->annotations[0], library->annotations[1] ? library->annotations[1] : "");
    const GPtrArray *marked = annotated_with(application->sources, names);
    const guint before = application->facts->tasks->len;
    EACH(const Declaration, each, marked) {
        const GPtrArray *beans = beans_running(application, each);
        const GPtrArray *annotations = annotations_repeated(application->sources, each, names);
        EACH(const Annotation, annotation, annotations) {
            for (guint i = 0; is_of(library, *annotation) && i < beans->len; i++)
                add_listener(application, library, beans->pdata[i], each, *annotation);
        }
    }
    if (application->facts->tasks->len > before)
        note_changed_factories(application, library);
}

void read_listeners(Application *application) {
    EACH_LIBRARY(library) {
        if (library->listener.default_factory)
            read_listeners_of(application, library);
    }
}
