#include "harness/scenario/shape/shape.h"

#include "sim/gracesim.h"

const Shape anything_shape = {.anything = true};
const Shape text_shape = {.scalar = SCALAR_TEXT};
const Shape texts_shape = {.scalar = SCALAR_TEXT, .items = &text_shape};
const Shape flag_shape = {.scalar = SCALAR_FLAG};
const Shape count_shape = {.scalar = SCALAR_INTEGER, .max = INT64_C(1000000000000)};
const Shape size_shape = {.scalar = SCALAR_INTEGER, .min = 1, .max = INT32_MAX};
const Shape phase_shape = {.scalar = SCALAR_INTEGER, .min = INT32_MIN, .max = INT32_MAX};
const Shape duration_shape = {.scalar = SCALAR_DURATION};
const Shape period_shape = {.scalar = SCALAR_DURATION, .min = 1};

const Field *shape_field(const Shape *shape, const char *key) {
    for (const Field *field = shape->fields; field && field->key; field++)
        if (g_str_equal(field->key, key))
            return field;
    return NULL;
}

static const char **finish_list(GPtrArray *list) {
    g_ptr_array_add(list, NULL);
    return (const char **)g_ptr_array_free(list, FALSE);
}

const char **shape_keys(const Shape *shape) {
    GPtrArray *keys = g_ptr_array_new();
    for (const Field *field = shape->fields; field && field->key; field++)
        g_ptr_array_add(keys, (char *)field->key);
    return finish_list(keys);
}

const char **shape_words(const Shape *shape) {
    GPtrArray *words = g_ptr_array_new();
    for (const char *word;
         (word = shape->words ? shape->words[words->len] : shape->word_at(words->len));)
        g_ptr_array_add(words, (char *)word);
    return finish_list(words);
}

int64_t shape_value(const Shape *shape, const Node *scalar, int64_t fallback) {
    Scalar value = {.whole = fallback};
    if (node_text(scalar))
        scalar_parse(shape, "", scalar, &value, NULL);
    return value.whole;
}

static void store_scalar(const Field *field, const Node *scalar, void *member) {
    Scalar value = {0};
    scalar_parse(field->shape, field->key, scalar, &value, NULL);
    switch (field->slot.type) {
    case SLOT_INT64:
        *(int64_t *)member = value.whole;
        break;
    case SLOT_INT:
        *(int *)member = (int)value.whole;
        break;
    case SLOT_BOOL:
        *(bool *)member = value.whole != 0;
        break;
    case SLOT_DOUBLE:
        *(double *)member = value.decimal;
        break;
    case SLOT_TEXT:
        *(const char **)member = scalar->text;
        break;
    case SLOT_NONE:
        break;
    }
}

void shape_store(const Shape *shape, const Node *map, unsigned kinds, void *into) {
    for (const Field *field = shape->fields; field->key; field++) {
        const Node *value = node_get(map, field->key);
        if (node_text(value) && (!field->kinds || field->kinds & kinds))
            store_scalar(field, value, (char *)into + field->slot.offset);
    }
}
