#include "harness/findings/settings.h"

#include "harness/application/config/binding.h"
#include "reports/views/explain.h"

typedef struct {
    const Origins *origins;
    GArray *settings;
} Listing;

// Without a place it is the default of that owner.
static void add(const Listing *listing, const char *key, const char *value, Place place,
                const char *bean, const char *fallback) {
    Arena *arena = listing->origins->arena;
    const char *origin = origin_of(listing->origins, place, bean);
    SettingInForce setting = {
        .key = arena_strdup(arena, key),
        .value = arena_strdup(arena, value),
        .origin = origin       ? origin
                  : place.file ? "the project"
                               : fallback,
        .is_default = !place.file,
    };
    g_array_append_val(listing->settings, setting);
}

// The scenario's own key wins over the platform's files.
static Place place_of(const Listing *listing, const char *section, const char *key,
                      Place in_files) {
    const Node *node = node_given(node_get(listing->origins->scenario->tree, section), key);
    return node ? node->place : in_files;
}

static void list_platform(const Listing *listing) {
    const Scenario *scenario = listing->origins->scenario;
    const GsPlatform *platform = &scenario->model.platform;
    const Deployment *files = scenario->deployment ? scenario->deployment : &(Deployment){0};
    const char *fallback =
        arena_printf(listing->origins->arena, "%s default", platform->kind->name);
    GsDuration grace = gs_platform_deadlines(platform).grace;
    add(listing, "platform.kind", platform->kind->name,
        place_of(listing, "platform", "kind", files->kind_place), NULL, "default");
    if (files->workload)
        add(listing, "platform.workload", files->workload, files->kind_place, NULL, NULL);
    add(listing, "platform.grace", grace < GS_FOREVER ? duration_word(grace).text : "none",
        place_of(listing, "platform", "grace", files->grace_place), NULL, fallback);
    add(listing, "platform.pre-stop", duration_word(platform->pre_stop).text,
        place_of(listing, "platform", "pre-stop", files->pre_stop_place), NULL, "no hook");
    add(listing, "platform.signal-reaches-jvm",
        platform->signal_fate == GS_SIGNAL_DELIVERED ? "true" : "false",
        place_of(listing, "platform", "signal-reaches-jvm",
                 place_of(listing, "platform", "signal-kills-wrapper", files->signal_place)),
        NULL, "assumed");
}

static const char *default_of(const GsScenario *model, const ModelProperty *property) {
    if (property->field == offsetof(GsProperties, graceful_web))
        return property->constants[gs_web_is_graceful(model)];
    // A consumer's own keys can stand in for a default, and those that raise a doubt or are
    // rarely touched are of no interest unset.
    bool is_rare = g_str_has_prefix(property->name, "spring.main.");
    return property->field == NO_FIELD || is_rare ? NULL : property->fallback;
}

// A duration stays as it was written; the rest have one spelling each.
static const char *value_in_words(const ModelProperty *property, const BoundProperty *bound,
                                  Arena *arena) {
    switch (property->type) {
    case PROPERTY_BOOLEAN:
        return bound->value ? "true" : "false";
    case PROPERTY_INTEGER:
        return arena_strdup(arena, number_word(bound->value).text);
    case PROPERTY_CONSTANT:
        return property->constants[bound->value];
    case PROPERTY_DURATION:
        break;
    }
    return bound->text;
}

static void list_property(const Listing *listing, const ModelProperty *property) {
    const Scenario *scenario = listing->origins->scenario;
    BoundProperty *bound = ARENA_NEW(listing->origins->arena, BoundProperty, 1);
    if (!config_bind_one(scenario->config, property, bound, NULL))
        return; // then the model has not read it
    bool is_set = bound->value != GS_UNSET;
    SettingInForce setting = {
        .key = property->name,
        .value = is_set ? value_in_words(property, bound, listing->origins->arena)
                        : default_of(&scenario->model, property),
        .ms = is_set && property->type == PROPERTY_DURATION ? &bound->value : NULL,
        .origin = is_set ? origin_of_entry(listing->origins, bound->entry) : "Boot default",
        .unused = why_property_governs_nothing(&scenario->model, property),
        .is_property = true,
        .is_default = !is_set,
    };
    if (setting.value)
        g_array_append_val(listing->settings, setting);
}

// The keys of a bean or a consumer, as the scenario states them. It takes over the prefix.
static void list_keys(const Listing *listing, char *prefix, const char *name, const Node *map) {
    for (size_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++) {
        if (g_str_equal(map->keys[i]->text, "source") || map->items[i]->kind == NODE_NULL)
            continue;
        g_autofree char *key = g_strconcat(prefix, map->keys[i]->text, NULL);
        g_autofree char *value = node_to_flow(map->items[i]);
        add(listing, key, value, map->items[i]->place, name, NULL);
    }
    g_free(prefix);
}

void list_settings(const Origins *origins, GArray *settings) {
    const Listing listing = {origins, settings};
    const GsScenario *model = &origins->scenario->model;
    add(&listing, "spring.boot", version_word(model->spring.boot).text,
        place_of(&listing, "spring", "boot", NOWHERE), NULL, NULL);
    const Deployment *files = listing.origins->scenario->deployment;
    if (model->spring.java)
        add(&listing, "spring.java", arena_printf(listing.origins->arena, "%d", model->spring.java),
            place_of(&listing, "spring", "java", files ? files->java_place : NOWHERE), NULL, NULL);
    add(&listing, "spring.exit-takes", duration_word(model->spring.exit_takes).text,
        place_of(&listing, "spring", "exit-takes", NOWHERE), NULL, "default");
    list_platform(&listing);
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    for (size_t i = 0; i < count; i++)
        list_property(&listing, &properties[i]);
    const Node *tree = origins->scenario->tree;
    for (const GsBean *bean = model->beans; bean < model->beans + model->bean_count; bean++)
        list_keys(&listing, g_strdup_printf("beans.%s.", bean->name), bean->name,
                  node_at(tree, "beans", bean->name, NULL));
    for (const GsTask *task = model->tasks; task < model->tasks + model->task_count; task++)
        list_keys(&listing, g_strdup_printf("tasks.%s.consume.", task->name), task->name,
                  node_at(tree, "tasks", task->name, "consume", NULL));
}
