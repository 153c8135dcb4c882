#include "harness/scenario/overrides.h"

#include <string.h>

#include "harness/application/config/binding.h"
#include "harness/scenario/sections/reader.h"
#include "harness/support/document/document.h"

typedef struct {
    Arena *arena;
    const Node *tasks;
    const Node *value;
    Landing *landing;
    size_t depth;
    Diagnostic **error;
} Edit;

bool override_parse(Arena *arena, const char *text, Override *override, Diagnostic **error) {
    const char *equals = strchr(text, '=');
    if (!equals || equals == text)
        return fail_at(error, NOWHERE, "\"%s\" is not KEY=VALUE, as in platform.grace=45s", text);
    *override = (Override){.key = arena_keep(arena, g_strndup(text, equals - text), g_free),
                           .value = arena_strdup(arena, equals + 1)};
    return true;
}

// Only a list, a map, quoted text and null are read as YAML, so that a cron needs no quotes.
static const Node *typed_value(Arena *arena, const Override *override, Diagnostic **error) {
    Place place = IN_FILE(arena_printf(arena, "--set %s", override->key));
    const char *text = override->value;
    if (!*text || !g_utf8_validate(text, -1, NULL) || !g_utf8_validate(override->key, -1, NULL)) {
        fail_at(error, place, "%s", *text ? "not text in UTF-8" : "no value; null removes a key");
        return NULL;
    }
    if (g_str_equal(text, "null") || g_str_equal(text, "~"))
        return node_new(arena, NODE_NULL, "null", place);
    if (!strchr("[{\"'", *text))
        return node_new(arena, NODE_SCALAR, arena_strdup(arena, text), place);
    const Node *documents =
        documents_parse(arena, place.file, text, strlen(text), REPEATED_KEY_FAILS, error);
    return documents ? documents->items[0] : NULL;
}

// The part of a path after a leading name: "" if that is all, NULL if it starts otherwise.
static const char *after(const char *path, const char *name) {
    size_t length = strlen(name);
    if (strncmp(path, name, length) != 0 || (path[length] && path[length] != '.'))
        return NULL;
    return path[length] && path[length + 1] ? path + length + 1 : path + length;
}

static const char *longest_name(const char *path, const char *const *names) {
    const char *longest = NULL;
    for (; *names; names++)
        if (after(path, *names) && (!longest || strlen(*names) > strlen(longest)))
            longest = *names;
    return longest;
}

// The path without its last key, if that is one of the entry's.
static const char *new_name(Edit *edit, const Shape *entry, const char *path) {
    const char *dot = strrchr(path, '.');
    size_t length = dot && shape_field(entry, dot + 1) ? (size_t)(dot - path) : strlen(path);
    return arena_keep(edit->arena, g_strndup(path, length), g_free);
}

// A later spelling beats an earlier one, so only a removal has to find the one that was written.
static const char *property_name(const Node *map, const char *name, bool removed) {
    const ModelProperty *property = model_property(name);
    for (size_t i = map && removed ? map->count : 0; property && i-- > 0;)
        if (model_property(map->keys[i]->text) == property)
            return map->keys[i]->text;
    return property ? property->name : name;
}

static const char *entry_name(Edit *edit, const Shape *shape, const Node *map, const char *path) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (size_t i = 0; map && i < map->count; i++)
        g_ptr_array_add(known, (char *)map->keys[i]->text);
    for (const char *const *name = shape->implicit; name && *name; name++)
        g_ptr_array_add(known, (char *)*name);
    g_ptr_array_add(known, NULL);
    const char *const *names = (const char *const *)known->pdata;
    const char *guess = new_name(edit, shape->named, path);
    const char *name = longest_name(path, names);
    if (!shape->noun && (node_get(map, path) || node_get(edit->tasks, path)))
        return arena_strdup(edit->arena, path);
    if (!shape->noun)
        return name && !shape->named->fields ? name : guess;
    if (name)
        return name;
    if (edit->value->kind == NODE_MAP && g_str_equal(guess, path))
        return guess;
    fail_unknown(edit->error, edit->landing->place, shape->noun, guess, names);
    return NULL;
}

static const Field *field_on_path(Edit *edit, const Shape *shape, const char *path) {
    g_autofree const char **keys = shape_keys(shape);
    const char *key = longest_name(path, keys);
    if (key)
        return shape_field(shape, key);
    const ModelProperty *near = model_property_near(edit->landing->written);
    g_autofree char *first = g_strndup(path, strcspn(path, "."));
    if (near)
        fail_at(edit->error, edit->landing->place, "unknown key \"%s\"; did you mean \"%s\"?",
                edit->landing->written, near->name);
    else if (shape == &spring_shape && strchr(path, '.'))
        fail_at(edit->error, edit->landing->place,
                "unknown key \"%s\": neither a path into the scenario nor a property that the "
                "model reads",
                edit->landing->written);
    else
        fail_unknown(edit->error, edit->landing->place, "key", first, keys);
    return NULL;
}

static const Node *map_of(Edit *edit, const char *key, const Node *item) {
    g_auto(NodeBuilder) map = node_builder_new();
    node_builder_put(&map, node_new(edit->arena, NODE_SCALAR, key, edit->landing->place), item);
    return node_builder_finish(&map, edit->arena, NODE_MAP, edit->landing->place);
}

static const Node *set_at(Edit *edit, const Shape *shape, const Node *node, const char *path);

static const Node *set_in_list(Edit *edit, const Shape *shape, const Node *list, const char *path) {
    for (size_t i = 0; i < list->count; i++) {
        const char *name = node_text(node_get(list->items[i], "name"));
        if (!name || !after(path, name))
            name = arena_printf(edit->arena, "%zu", i);
        if (!after(path, name))
            continue;
        edit->landing->keys[edit->depth++] = name;
        const Node *item = set_at(edit, shape->items, list->items[i], after(path, name));
        return item ? node_with_item(edit->arena, list, i, item) : NULL;
    }
    fail_at(edit->error, edit->landing->place,
            "\"%s\" is neither the name of an item in that list nor a position, counted from 0",
            path);
    return NULL;
}

// Changes one entry, without merging again what is below it.
static const Node *put_entry(Edit *edit, const Node *map, const char *key, const Node *item) {
    const Node *old = map ? node_get(map, key) : NULL;
    for (size_t i = 0; old && item->kind != NODE_NULL; i++)
        if (g_str_equal(map->keys[i]->text, key))
            return node_with_item(edit->arena, map, i, item);
    if (!old && item->kind == NODE_NULL)
        return map ? map : item;
    static const Shape any_map = {.named = &anything_shape};
    return shape_merge(edit->arena, &any_map, map, map_of(edit, key, item), edit->error);
}

static const Node *set_property(Edit *edit, const Shape *shape, const Node *map, const char *name) {
    name = arena_strdup(edit->arena, property_name(map, name, edit->landing->removed));
    edit->landing->keys[edit->depth++] = name;
    edit->landing->was_absent = !node_get(map, name);
    return shape_merge(edit->arena, shape, map, map_of(edit, name, edit->value), edit->error);
}

// The glob that a path begins with, up to the first of the entry's own keys; else NULL.
static const char *leading_glob(Edit *edit, const Shape *shape, const Node *map, const char *path) {
    const char *wildcard = shape->noun ? strpbrk(path, "*?") : NULL;
    for (const char *dot = wildcard; dot && (dot = strchr(dot + 1, '.'));) {
        g_autofree char *key = g_strndup(dot + 1, strcspn(dot + 1, "."));
        const char *glob = arena_keep(edit->arena, g_strndup(path, (size_t)(dot - path)), g_free);
        if (shape_field(shape->named, key))
            return node_get(map, glob) ? NULL : glob;
    }
    return NULL;
}

// A path that goes deeper, such as consume.rate, is for the entries that have its first key.
static const Node *set_in_each(Edit *edit, const Shape *shape, const Node *map, const char *glob,
                               const char *path) {
    g_autofree char *first = g_strndup(path, strcspn(path, "."));
    g_auto(NodeBuilder) changed = node_builder_new();
    edit->landing->keys[edit->depth++] = glob;
    size_t depth = edit->depth;
    bool matched = false;
    for (size_t i = 0; map && i < map->count; i++) {
        const Node *item = map->items[i];
        if (g_pattern_match_simple(glob, map->keys[i]->text) &&
            (!strchr(path, '.') || node_given(item, first))) {
            edit->depth = depth;
            matched = true;
            item = set_at(edit, shape->named, item->kind == NODE_NULL ? NULL : item, path);
        }
        if (!item)
            return NULL;
        node_builder_put(&changed, map->keys[i], item);
    }
    if (matched) {
        edit->landing->was_absent = false;
        return node_builder_finish(&changed, edit->arena, NODE_MAP, map->place);
    }
    fail_at(edit->error, edit->landing->place, "\"%s\" matches no %s%s%s", glob, shape->noun,
            strchr(path, '.') ? " with " : "", strchr(path, '.') ? first : "");
    return NULL;
}

static const Node *set_in_map(Edit *edit, const Shape *shape, const Node *map, const char *path) {
    const char *glob = leading_glob(edit, shape, map, path);
    if (glob)
        return set_in_each(edit, shape, map, glob, after(path, glob));
    const Field *field = shape->fields ? field_on_path(edit, shape, path) : NULL;
    if (shape->fields && !field)
        return NULL;
    const char *key = field ? field->key : entry_name(edit, shape, map, path);
    if (!key)
        return NULL;
    edit->landing->keys[edit->depth++] = key;
    const Node *item =
        set_at(edit, field ? field->shape : shape->named, node_given(map, key), after(path, key));
    return item ? put_entry(edit, map, key, item) : NULL;
}

static const Node *set_at(Edit *edit, const Shape *shape, const Node *node, const char *path) {
    if (!*path) {
        edit->landing->was_absent = !node;
        if (!shape_check_part(shape, edit->landing->written, edit->value, edit->error))
            return NULL;
        return shape_merge(edit->arena, shape, node, edit->value, edit->error);
    }
    bool is_map = node && node->kind == NODE_MAP;
    if (node && node->kind == NODE_LIST && shape->items && !shape_field(shape, path))
        return set_in_list(edit, shape, node, path);
    if (shape->flat)
        return set_property(edit, shape, is_map ? node : NULL, path);
    if (node && !is_map && shape->short_for)
        return set_in_map(edit, shape, map_of(edit, shape->short_for, node), path);
    if (shape->fields || shape->named)
        return set_in_map(edit, shape, is_map ? node : NULL, path);
    fail_at(edit->error, edit->landing->place, "unknown key \"%s\": %s has no \"%s\"",
            edit->landing->written, edit->landing->keys[edit->depth - 1], path);
    return NULL;
}

const Node *override_apply(Arena *arena, const Node *tree, const Override *override,
                           Landing *landing, Diagnostic **error) {
    const Node *value = override->node ? override->node : typed_value(arena, override, error);
    if (!value)
        return NULL;
    *landing = (Landing){.written = arena_strdup(arena, override->key),
                         .place = value->place,
                         .removed = value->kind == NODE_NULL};
    if (after(override->key, "extends") || !*override->key) {
        fail_at(error, landing->place, "\"%s\" cannot be overridden", override->key);
        return NULL;
    }
    const char *path = model_property(override->key)
                           ? arena_printf(arena, "spring.properties.%s", override->key)
                           : override->key;
    Edit edit = {arena, node_get(tree, "tasks"), value, landing, 0, error};
    return set_at(&edit, &scenario_shape, tree, path);
}
