// Listener containers and schedulers, in the keys of their libraries' descriptors.
#include <string.h>

#include "harness/application/recording/overlay.h"
#include "harness/support/times.h"

// The agent reads fields, and most are named after their setters.
static const char *const FIELDS_OF_KEYS[][2] = {{"concurrency", "maxConcurrentConsumers"},
                                                {"concurrency", "concurrentConsumers"},
                                                {"thread-count", "threadCount"}};

static const json_t *field_for(const json_t *fields, const LibrarySetting *setting) {
    const char *name;
    json_t *value;
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS_OF_KEYS); i++)
        if (g_str_equal(setting->key, FIELDS_OF_KEYS[i][0]) &&
            (value = json_object_get(fields, FIELDS_OF_KEYS[i][1])))
            return value;
    for (const char *const *setter = setting->setters; setter && *setter; setter++) {
        json_object_foreach((json_t *)fields, name, value) {
            if (g_ascii_strcasecmp(*setter + (g_str_has_prefix(*setter, "set") ? 3 : 0), name) == 0)
                return value;
        }
    }
    return NULL;
}

// Nothing if the value changes nothing.
static Given given_for(const Overlay *overlay, const LibrarySetting *setting, const json_t *value) {
    const int64_t number = json_is_true(value) + json_integer_value(value);
    if (setting->words) {
        const char *text = json_is_string(value) ? json_string_value(value)
                           : json_is_boolean(value)
                               ? number ? "true" : "false"
                               : arena_printf(overlay->arena, "%" G_GINT64_FORMAT, number);
        return word_for(setting, text) ? given_text(word_for(setting, text)) : (Given){0};
    }
    if (json_is_string(value))
        return (Given){0};
    if (setting->type == SETTING_DURATION)
        return (Given){.kind = GIVEN_TIME, .number = number < 0 ? GS_DAY : number};
    return (Given){.kind = setting->type == SETTING_FLAG ? GIVEN_FLAG : GIVEN_NUMBER,
                   .number = number};
}

static Given given_by_text(const LibrarySetting *setting, const char *text) {
    GsDuration duration = 0;
    if (setting->words)
        return given_text(text);
    if (setting->type == SETTING_DURATION)
        duration_parse(text, NOWHERE, &duration, NULL);
    return (Given){.number =
                       duration + g_str_equal(text, "true") +
                       (setting->type == SETTING_COUNT ? g_ascii_strtoll(text, NULL, 10) : 0)};
}

// What the scenario has without the key, so that a property which changes later still governs it.
static Given implied(const Overlay *overlay, const Library *library, const char *key) {
    Given value = {.number = g_str_equal(key, "concurrency") ? 1 : INT64_MIN};
    EACH_SETTING(setting, library) {
        BoundProperty bound;
        if (!g_str_equal(setting->key, key))
            continue;
        if (!property_seen(overlay, setting->property, &bound))
            value = setting->fallback ? given_by_text(setting, setting->fallback) : value;
        else if (!setting->words)
            value = (Given){.number = bound.value};
        else if (word_for(setting, bound.text))
            value = given_text(word_for(setting, bound.text));
    }
    return value;
}

static bool has_key(const GArray *keys, const char *key) {
    EACH_IN(const KeyedValue, entry, keys) {
        if (g_str_equal(entry->key, key))
            return true;
    }
    return false;
}

static void set_keys(const Overlay *overlay, const Library *library, const json_t *container,
                     GArray *keys) {
    const json_t *fields = json_object_get(container, "settings");
    EACH_SETTING(setting, library) {
        const json_t *field = field_for(fields, setting);
        const Given seen = field ? given_for(overlay, setting, field) : (Given){0};
        const Given usual = implied(overlay, library, setting->key);
        const bool is_usual =
            (seen.number == usual.number && g_strcmp0(seen.text, usual.text) == 0) ||
            (g_str_equal(setting->key, "phase") && seen.number == INT32_MAX);
        if (seen.kind != GIVEN_NOTHING &&
            (!is_usual || has_key(keys, setting->key) || has_key(keys, "own-factory")))
            keyed_value_set(keys, setting->key, seen);
    }
}

// The rate is this life's mean.
static void set_arrivals(const Overlay *overlay, const Sighting *sighting) {
    const Life *life = overlay->life;
    const int64_t runs = number_at(sighting->seen, "runs") + number_at(sighting->seen, "running");
    const int64_t first =
        number_at(sighting->seen, "first_start_ms") - number_at(life->context, "started_ms");
    if (runs == 0)
        return;
    keyed_value_set(
        sighting->task->consumer, "rate",
        given_text(arena_printf(overlay->arena, "%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT "s", runs,
                                MAX(life_length(life) / GS_SECOND, 1))));
    if (first < GS_SECOND)
        keyed_value_set(sighting->task->consumer, "backlog",
                        (Given){.kind = GIVEN_NUMBER, .number = 1});
}

void set_consumer(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    const char *class = text_at(sighting->container, "class");
    const Library *library = library_around(class, LIBRARY_RUNS_WORK);
    const json_t *fields = json_object_get(sighting->container, "settings");
    task->run_by = RUN_BY_MESSAGES;
    if (json_is_false(json_object_get(fields, "autoStartup")) && !sighting->way) {
        if (!sighting->was_known)
            task_unresolved(task, "its container does not start by itself, and has not run yet");
        return;
    }
    task->absence = (Absence){0};
    set_arrivals(overlay, sighting);
    if (sighting->was_known && overlay->around.is_elsewhere)
        return;
    if (!library || !library->model) {
        task_unresolved(
            task, arena_printf(overlay->arena, "a %s is not modelled", simple_class_name(class)));
        return;
    }
    if (!sighting->was_known && library != &LIBRARY_KAFKA)
        keyed_value_set(task->consumer, "library", given_text(library->model));
    set_keys(overlay, library, sighting->container, task->consumer);
}

Given library_scheduler(const Overlay *overlay, TaskFact *task, const char *library_name) {
    const Library *library = library_named(library_name);
    EACH_UNDER(container, overlay->life->context, "containers") {
        BeanFact *bean = bean_named_in(overlay->facts, text_at(container, "bean"));
        if (!bean || !library || !library_owns(library, text_at(container, "class")) ||
            (task->scheduler && task->scheduler != bean &&
             life_bean(overlay->life, task->scheduler->name)))
            continue;
        bean->scheduler = library;
        bean->resource = NULL;
        bean->is_lifecycle = false;
        bean->phase = (Given){0};
        set_keys(overlay, library, container, bean->settings);
        task->scheduler = bean;
        return given_text(bean->name);
    }
    // A scheduler that Spring does not hold is not stopped by it either.
    return given_text(NEW_THREAD);
}
