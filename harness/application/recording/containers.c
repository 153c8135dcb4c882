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
    for (const char *const *entry = setting->entries; entry && *entry; entry++)
        if ((value = json_object_get(fields, *entry)))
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

static const Given *value_of(const GArray *keys, const char *key) {
    EACH_IN(const KeyedValue, entry, keys) {
        if (g_str_equal(entry->key, key))
            return &entry->value;
    }
    return NULL;
}

// Rabbit's containers are told apart by their class, as in DirectMessageListenerContainer.
static const char *container_word(const Library *library, const json_t *container) {
    const LibrarySetting *setting = library_setting(library, "container");
    const char *class = simple_class_name(text_at(container, "class"));
    for (const SettingWord *each = setting ? setting->words : NULL; each && each->value; each++)
        if (g_ascii_strncasecmp(class, each->value, strlen(each->value)) == 0)
            return each->word;
    return NULL;
}

static GArray *values_seen(const Overlay *overlay, const Library *library,
                           const json_t *container) {
    GArray *values = arena_array_of(overlay->arena, sizeof(KeyedValue));
    if (container_word(library, container))
        keyed_value_set(values, "container", given_text(container_word(library, container)));
    EACH_SETTING(setting, library) {
        const json_t *field = field_for(json_object_get(container, "settings"), setting);
        const Given seen = field ? given_for(overlay, setting, field) : (Given){0};
        if (seen.kind != GIVEN_NOTHING)
            keyed_value_set(values, setting->key, seen);
    }
    return values;
}

static void imply(const Overlay *overlay, const LibrarySetting *setting, const char *property,
                  const char *fallback, GArray *values) {
    BoundProperty bound;
    if (!property_seen(overlay, property, &bound)) {
        if (fallback)
            keyed_value_set(values, setting->key, given_by_text(setting, fallback));
    } else if (!setting->words) {
        keyed_value_set(values, setting->key, (Given){.number = bound.value});
    } else if (word_for(setting, bound.text)) {
        keyed_value_set(values, setting->key, given_text(word_for(setting, bound.text)));
    }
}

// What the scenario has without keys. Those are left out, so that a property which changes later
// still governs it.
static GArray *values_implied(const Overlay *overlay, const Library *library, const char *word,
                              const GArray *keys) {
    GArray *values = arena_array_of(overlay->arena, sizeof(KeyedValue));
    // Boot's properties do not reach a factory of the application's own.
    const bool is_boots = !value_of(keys, "own-factory");
    const bool has_own_client = value_of(keys, "own-consumer-factory") || value_of(keys, "binding");
    const bool is_kafka = library == &LIBRARY_KAFKA;
    keyed_value_set(values, "concurrency", (Given){.number = 1});
    keyed_value_set(values, "phase", (Given){.number = is_kafka ? INT32_MAX - 100 : INT32_MAX});
    if (is_kafka) {
        keyed_value_set(values, "commit", given_text("batch"));
        keyed_value_set(values, "shutdown-timeout", (Given){.number = 10 * GS_SECOND});
    }
    EACH_SETTING(setting, library) {
        const char *property = is_boots ? setting->property : NULL;
        if (is_kafka && setting->entries && !has_own_client)
            property = arena_printf(
                overlay->arena, "spring.kafka.consumer.%s",
                g_strdelimit(arena_strdup(overlay->arena, setting->entries[0]), ".", '-'));
        if (!setting->container || g_strcmp0(setting->container, word) == 0)
            imply(overlay, setting, property,
                  is_boots || !setting->without_boot ? setting->fallback : setting->without_boot,
                  values);
    }
    return values;
}

static bool is_same(Given one, const Given *other) {
    return one.number == (other ? other->number : 0) &&
           g_strcmp0(one.text, other ? other->text : NULL) == 0;
}

static void set_keys(const Overlay *overlay, const Library *library, const json_t *container,
                     GArray *keys) {
    const GArray *seen = values_seen(overlay, library, container);
    const GArray *implied =
        values_implied(overlay, library, container_word(library, container), keys);
    EACH_IN(const KeyedValue, entry, seen) {
        const Given *read = value_of(keys, entry->key);
        if (!is_same(entry->value, read ? read : value_of(implied, entry->key)))
            keyed_value_set(keys, entry->key, entry->value);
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
    if (json_is_false(json_object_get(fields, "autoStartup")) &&
        !json_object_get(sighting->seen, "ways")) {
        if (!sighting->was_known)
            task_unresolved(task, "its container does not start by itself, and has not run yet");
        return;
    }
    task->absence = (Absence){0};
    set_arrivals(overlay, sighting);
    if (sighting->was_known && overlay->around.is_elsewhere)
        return;
    if (!library || !library->model) {
        if (!sighting->was_known)
            task_unresolved(task, arena_printf(overlay->arena, "a %s is not modelled",
                                               simple_class_name(class)));
        return;
    }
    if (!sighting->was_known && library != &LIBRARY_KAFKA)
        keyed_value_set(task->consumer, "library", given_text(library->model));
    const Given yes = {.kind = GIVEN_FLAG, .number = true};
    if (text_at(sighting->container, "binding")) {
        keyed_value_set(task->consumer, "own-factory", yes);
        keyed_value_set(task->consumer, "binding",
                        given_text(text_at(sighting->container, "binding")));
    }
    if (flag_at(sighting->container, "anonymous"))
        keyed_value_set(task->consumer, "anonymous", yes);
    // The listener is @Async too.
    const json_t *handed = way_by(sighting->seen, "hand-off");
    if (handed)
        task->pool = pool_for(overlay, json_object_get(handed, "pool"), task, task->pool);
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
