#include <string.h>

#include "harness/scenario/shape/shape.h"

static bool fail_form(const Shape *shape, const char *name, const Node *node, Diagnostic **error) {
    static const char *const scalars[] = {
        [SCALAR_TEXT] = "text",           [SCALAR_WORD] = "a word",
        [SCALAR_FLAG] = "true or false",  [SCALAR_INTEGER] = "a whole number",
        [SCALAR_DECIMAL] = "a number",    [SCALAR_PERCENT] = "a percentage",
        [SCALAR_DURATION] = "a duration", [SCALAR_INSTANT] = "an instant",
    };
    const char *forms[4] = {0};
    size_t count = 0;
    if (shape->scalar)
        forms[count++] = scalars[shape->scalar];
    if (shape->items)
        forms[count++] = "a list";
    if (shape->fields || shape->named)
        forms[count] = "a map";
    g_autofree char *wanted = g_strjoinv(" or ", (char **)forms);
    return fail_at(error, node->place, "%s must be %s%s%s, but is %s", name, wanted,
                   shape->example ? " such as " : "", shape->example ? shape->example : "",
                   node_kind_name(node));
}

static bool check_count(const Shape *shape, const char *name, const Node *node,
                        Diagnostic **error) {
    if (shape->min_count == shape->max_count && shape->max_count && node->count != shape->max_count)
        return fail_at(error, node->place, "%s must have %zu entries, as in %s", name,
                       shape->max_count, shape->example);
    if (node->count < shape->min_count)
        return fail_at(error, node->place, "%s cannot be empty", name);
    if (shape->max_count && node->count > shape->max_count)
        return fail_at(error, node->place,
                       "%s has %zu entries, over the limit of %zu; split the scenario", name,
                       node->count, shape->max_count);
    return true;
}

static bool check_list(const Shape *shape, const char *name, const Node *list, Diagnostic **error) {
    for (size_t i = 0; i < list->count; i++)
        if (!shape_check(shape->items, name, list->items[i], error))
            return false;
    return check_count(shape, name, list, error);
}

static bool check_named(const Shape *shape, const char *name, const Node *map, Diagnostic **error) {
    if (!check_count(shape, name, map, error))
        return false;
    for (size_t i = 0; i < map->count; i++) {
        const Node *key = map->keys[i];
        if (!*key->text || strlen(key->text) > LONGEST_NAME)
            return fail_at(error, key->place, "a name in %s must have from 1 to %d bytes", name,
                           LONGEST_NAME);
        if (map->items[i]->kind == NODE_NULL && !shape->named->anything)
            return fail_at(error, key->place,
                           "\"%s\" has no value, and there is nothing of that name to remove",
                           key->text);
        if (!shape_check(shape->named, key->text, map->items[i], error))
            return false;
    }
    return true;
}

static const Field *find_field(const Shape *shape, const Node *key, Diagnostic **error) {
    const Field *field = shape_field(shape, key->text);
    if (!field) {
        g_autofree const char **keys = shape_keys(shape);
        fail_unknown(error, key->place, "key", key->text, keys);
    }
    return field;
}

static bool check_keys(const Shape *shape, const Node *map, Diagnostic **error) {
    for (size_t i = 0; i < map->count; i++) {
        const Field *field = find_field(shape, map->keys[i], error);
        if (!field)
            return false;
        if (map->items[i]->kind != NODE_NULL &&
            !shape_check(field->shape, field->key, map->items[i], error))
            return false;
    }
    return true;
}

static const char *const *first_given(const Node *map, const char *const *keys) {
    while (*keys && !node_given(map, *keys))
        keys++;
    return keys;
}

static bool check_one_of(const Shape *shape, const char *name, const Node *map,
                         Diagnostic **error) {
    const char *const *first = first_given(map, shape->one_of);
    if (!*first) {
        g_autofree char *keys = g_strjoinv(", ", (char **)shape->one_of);
        return fail_at(error, map->place, "%s needs one of: %s", name, keys);
    }
    const char *second = *first_given(map, first + 1);
    return !second || fail_at(error, node_key(map, second)->place,
                              "%s has both %s and %s; keep one (null removes an inherited key)",
                              name, *first, second);
}

static bool check_presence(const Field *field, const char *name, const Node *map,
                           Diagnostic **error) {
    if (!node_given(map, field->key))
        return !field->required || fail_at(error, map->place, "%s needs the key \"%s\". %s", name,
                                           field->key, field->help);
    if (!field->needs || *first_given(map, field->needs))
        return true;
    g_autofree char *keys = g_strjoinv(" or ", (char **)field->needs);
    return fail_at(error, node_key(map, field->key)->place, "%s needs %s beside it", field->key,
                   keys);
}

bool shape_check_kinds(const Shape *shape, const Node *map, unsigned kinds, const char *owner,
                       Diagnostic **error) {
    g_autoptr(GString) own = g_string_new(NULL);
    const Field *foreign = NULL;
    for (const Field *field = shape->fields; field->key; field++)
        if (!field->kinds || field->kinds & kinds)
            g_string_append_printf(own, "%s%s", own->len ? ", " : "", field->key);
        else if (!foreign && node_given(map, field->key))
            foreign = field;
    return !foreign ||
           fail_at(error, node_key(map, foreign->key)->place,
                   "%s has no key \"%s\"; its keys are: %s", owner, foreign->key, own->str);
}

static bool check_fields(const Shape *shape, const char *name, const Node *map,
                         Diagnostic **error) {
    if (!check_keys(shape, map, error) || (shape->one_of && !check_one_of(shape, name, map, error)))
        return false;
    for (const Field *field = shape->fields; field->key; field++)
        if (!check_presence(field, name, map, error))
            return false;
    const Node *kind = shape->kind_key ? node_given(map, shape->kind_key) : NULL;
    if (!kind)
        return true;
    g_autofree char *owner = g_strdup_printf("a %s", kind->text);
    int64_t position = shape_value(shape_field(shape, shape->kind_key)->shape, kind, 0);
    return shape_check_kinds(shape, map, 1U << position, owner, error);
}

bool shape_check(const Shape *shape, const char *name, const Node *node, Diagnostic **error) {
    Scalar value;
    if (shape->anything)
        return true;
    if (node->kind == NODE_SCALAR && shape->scalar)
        return scalar_parse(shape, name, node, &value, error);
    if (node->kind == NODE_LIST && shape->items)
        return check_list(shape, name, node, error);
    if (node->kind == NODE_MAP && shape->named)
        return check_named(shape, name, node, error);
    if (node->kind == NODE_MAP && shape->fields)
        return check_fields(shape, name, node, error);
    return fail_form(shape, name, node, error);
}

bool shape_check_part(const Shape *shape, const char *name, const Node *node, Diagnostic **error) {
    if (node->kind != NODE_MAP || (!shape->fields && !shape->named))
        return node->kind == NODE_NULL || shape_check(shape, name, node, error);
    for (size_t i = 0; i < node->count; i++) {
        const Field *field = shape->fields ? find_field(shape, node->keys[i], error) : NULL;
        const Shape *entry = field ? field->shape : shape->named;
        if (!entry || !shape_check_part(entry, node->keys[i]->text, node->items[i], error))
            return false;
    }
    return true;
}
