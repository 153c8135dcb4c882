// The beans in their true order, and which of them are resources or are slow to stop.
#include "harness/application/recording/overlay.h"

BeanFact *bean_named_in(const Facts *facts, const char *name) {
    EACH(BeanFact, bean, facts->beans) {
        if (g_strcmp0(bean->name, name) == 0)
            return bean;
    }
    return NULL;
}

Moment moment_seen(const Overlay *overlay, const json_t *moment) {
    Moment seen = {MOMENT_NONE, NULL};
    for (int kind = MOMENT_HOOK; kind <= MOMENT_INTERRUPT; kind++)
        if (text_is(moment, "at", MOMENT_NAMES[kind]))
            seen.kind = kind;
    if (seen.kind != MOMENT_STOP && seen.kind != MOMENT_DESTROY)
        return seen;
    seen.bean = bean_named_in(overlay->facts, text_at(moment, "bean"));
    // An inner bean has no name of its own in the context.
    return seen.bean ? seen : (Moment){MOMENT_CLOSED, NULL};
}

static bool has_type_among(const json_t *bean, const char *const *globs) {
    bool found = names_match(globs, simple_class_name(text_at(bean, "class")));
    EACH_UNDER(type, bean, "types") {
        found |= names_match(globs, simple_class_name(json_string_value(type)));
    }
    return found;
}

// Libraries share class names, such as CachingConnectionFactory.
static const Library *resource_library(const json_t *bean) {
    const Library *found = NULL;
    if (!flag_at(bean, "destroyed") && !json_object_get(bean, "phase"))
        return NULL;
    EACH_LIBRARY(library) {
        if (has_type_among(bean, library->resource.bean_types) &&
            (!found || library_owns(library, text_at(bean, "class"))))
            found = library;
    }
    return found;
}

static void describe(const Overlay *overlay, BeanFact *fact, const json_t *bean) {
    const json_t *phase = json_object_get(bean, "phase");
    const Library *resource = resource_library(bean);
    fact->resource = resource ? resource : fact->resource;
    fact->created = CREATED_IN_ORDER;
    fact->is_lifecycle = phase && !fact->resource;
    const int64_t number = CLAMP(json_integer_value(phase), INT32_MIN, INT32_MAX);
    if (fact->is_lifecycle && (fact->phase.kind != GIVEN_NOTHING || number != INT32_MAX))
        fact->phase = (Given){.kind = GIVEN_NUMBER, .number = number, .origin = overlay->place};
}

static bool injects(const BeanFact *fact, const BeanFact *other) {
    EACH_IN(const Injection, injection, fact->injections) {
        if (injection->bean == other)
            return true;
    }
    return false;
}

// A bean needs only those that came before it, so that no cycle and no misreading moves one.
static void set_needs(const Overlay *overlay, BeanFact *fact, const json_t *bean,
                      GPtrArray *earlier) {
    for (guint i = fact->injections->len; i-- > 0;) {
        const BeanFact *needed = g_array_index(fact->injections, Injection, i).bean;
        if (!g_ptr_array_find(earlier, needed, NULL))
            g_array_remove_index(fact->injections, i);
    }
    EACH_UNDER(name, bean, "needs") {
        const Injection injection = {bean_named_in(overlay->facts, json_string_value(name)),
                                     overlay->place};
        if (g_ptr_array_find(earlier, injection.bean, NULL) && !injects(fact, injection.bean))
            g_array_append_val(fact->injections, injection);
    }
}

void overlay_beans(const Overlay *overlay) {
    Facts *facts = overlay->facts;
    const json_t *beans = json_object_get(overlay->life->context, "beans");
    GPtrArray *ordered = list_new(overlay->arena);
    for (size_t i = json_array_size(beans); i-- > 0;) {
        const json_t *bean = json_array_get(beans, i);
        BeanFact *fact = bean_named_in(facts, text_at(bean, "name"));
        if (!fact) {
            fact = bean_fact_new(overlay->arena, text_at(bean, "name"), overlay->place);
            g_ptr_array_add(facts->beans, fact);
        }
        describe(overlay, fact, bean);
        set_needs(overlay, fact, bean, ordered);
        list_add_once(ordered, fact);
    }
    // What has not been created yet will be destroyed first.
    EACH(BeanFact, fact, facts->beans) { list_add_once(ordered, fact); }
    facts->beans = ordered;
    facts->order_is_seen = true;
}

void add_reachable_resources(const Overlay *overlay, const json_t *bean, GPtrArray *resources) {
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    list_add_once(reached, bean);
    EACH(const json_t, each, reached) {
        EACH_UNDER(name, each, "needs") {
            const BeanFact *fact = bean_named_in(overlay->facts, json_string_value(name));
            if (fact && fact->resource)
                list_add_once(resources, fact);
            else
                list_add_once(reached, life_bean(overlay->life, json_string_value(name)));
        }
    }
}

// Its time is that of a pool, a container, the web server or a task, which the model plays itself.
static bool is_played(const Overlay *overlay, const BeanFact *fact) {
    const Life *life = overlay->life;
    bool played =
        g_str_has_prefix(fact->name, "webServer") ||
        (fact->resource == &LIBRARY_WEB_CLIENT && bean_named_in(overlay->facts, EVENT_LOOPS_BEAN));
    EACH_UNDER(pool, life->file, "pools") {
        played |= text_is(pool, "bean", fact->name);
        EACH_UNDER(stop, pool, "stops") { played |= text_is(stop, "bean", fact->name); }
    }
    EACH_UNDER(container, life->context, "containers") {
        played |= text_is(container, "bean", fact->name);
    }
    EACH(const TaskFact, task, overlay->facts->tasks) {
        played |= task->run_by == RUN_AT_STOP && task->moment.bean == fact;
        // Netty's server shares its threads with the WebClient.
        played |= task->run_by == RUN_BY_REQUESTS && fact->resource == &LIBRARY_WEB_CLIENT &&
                  life_web_server(life) == &LIBRARY_REACTOR_NETTY;
    }
    return played;
}

void overlay_slow_beans(const Overlay *overlay) {
    EACH_UNDER(step, overlay->life->context, "steps") {
        const int64_t took = number_at(step, "end_ms") - number_at(step, "start_ms");
        BeanFact *fact = bean_named_in(overlay->facts, text_at(step, "of"));
        if (!fact || took < 2 * (int64_t)NOTICEABLE_MS || is_played(overlay, fact))
            continue;
        if (text_is(step, "step", "stop") && fact->is_lifecycle) {
            fact->stop_takes = MAX(fact->stop_takes, took);
            fact->stop_blocks = true;
        } else if (!text_is(step, "step", "listener") && !fact->is_lifecycle) {
            fact->destroy_takes = MAX(fact->destroy_takes, took);
            fact->resource = fact->resource ? fact->resource : &LIBRARY_CLOSING_CLIENT;
        }
    }
}
