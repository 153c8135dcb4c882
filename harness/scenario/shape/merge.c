#include <string.h>

#include "harness/scenario/shape/shape.h"

typedef struct {
    Arena *arena;
    size_t max_count;
    NodeBuilder entries;
    Diagnostic **error;
} Flattening;

static bool add_dotted(Flattening *flat, const char *name, Place place, const Node *value) {
    const Node *first = node_builder_key(&flat->entries, name);
    if (first)
        return fail_at(flat->error, place, "repeated key \"%s\", first on line %d", name,
                       first->place.line);
    if (flat->entries.items->len == flat->max_count)
        return fail_at(flat->error, place,
                       "over the limit of %zu properties; point spring.config at their file",
                       flat->max_count);
    const Node *key = node_new(flat->arena, NODE_SCALAR, arena_strdup(flat->arena, name), place);
    node_builder_put(&flat->entries, key, value);
    return true;
}

static bool add_nested(Flattening *flat, const char *prefix, const Node *map) {
    for (size_t i = 0; i < map->count; i++) {
        const Node *key = map->keys[i];
        const Node *value = map->items[i];
        g_autofree char *name = g_strconcat(prefix, *prefix ? "." : "", key->text, NULL);
        if (strlen(name) > LONGEST_NAME)
            return fail_at(flat->error, key->place, "a name is over the limit of %d bytes",
                           LONGEST_NAME);
        if (!(value->kind == NODE_MAP ? add_nested(flat, name, value)
                                      : add_dotted(flat, name, key->place, value)))
            return false;
    }
    return true;
}

static bool is_within(const char *name, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(name, prefix, length) == 0 && name[length] == '.';
}

// In a flat map a null also removes every name below its own.
static bool is_removed(const Shape *shape, const Node *over, const char *name) {
    if (node_get(over, name))
        return !node_given(over, name);
    for (size_t i = 0; shape->flat && i < over->count; i++)
        if (over->items[i]->kind == NODE_NULL && is_within(name, over->keys[i]->text))
            return true;
    return false;
}

static const Shape *shape_of_entry(const Shape *shape, const char *key) {
    const Field *field = shape_field(shape, key);
    if (field)
        return field->shape;
    return shape->named ? shape->named : &anything_shape;
}

static const Node *merge_maps(Arena *arena, const Shape *shape, const Node *base, const Node *over,
                              Diagnostic **error) {
    g_auto(NodeBuilder) merged = node_builder_new();
    for (size_t i = 0; base && i < base->count; i++) {
        const char *key = base->keys[i]->text;
        // A newer property goes last, so that it also beats another spelling of its name.
        if (!is_removed(shape, over, key) && !(shape->flat && node_get(over, key)))
            node_builder_put(&merged, base->keys[i], base->items[i]);
    }
    for (size_t i = 0; i < over->count; i++) {
        const char *key = over->keys[i]->text;
        const Node *old = node_get(base, key);
        // A null that removes nothing stays, for the check to judge its name.
        if (over->items[i]->kind == NODE_NULL && (old || shape->flat))
            continue;
        const Node *item =
            shape_merge(arena, shape_of_entry(shape, key), old, over->items[i], error);
        if (!item)
            return NULL;
        node_builder_put(&merged, over->keys[i], item);
    }
    Place place = base && over->place.line == 0 ? base->place : over->place;
    Node *map = node_builder_finish(&merged, arena, NODE_MAP, place);
    map->end_line = over->end_line;
    map->end_column = over->end_column;
    return map;
}

static bool changes_form(const Shape *shape, const Node *base, const Node *over) {
    for (const char *const *key = shape->one_of; shape->forms_replace && *key; key++)
        if (node_given(over, *key) && !node_given(base, *key))
            return true;
    return false;
}

const Node *shape_merge(Arena *arena, const Shape *shape, const Node *base, const Node *over,
                        Diagnostic **error) {
    if (over->kind != NODE_MAP || (!shape->fields && !shape->named))
        return over;
    if (base && (base->kind != NODE_MAP || changes_form(shape, base, over)))
        base = NULL;
    if (shape->flat) {
        Flattening flat = {arena, shape->max_count, node_builder_new(), error};
        over = add_nested(&flat, "", over)
                   ? node_builder_finish(&flat.entries, arena, NODE_MAP, over->place)
                   : NULL;
        node_builder_clear(&flat.entries);
    }
    return over ? merge_maps(arena, shape, base, over, error) : NULL;
}
