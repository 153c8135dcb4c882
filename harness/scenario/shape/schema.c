// A shape as JSON Schema, draft 7, which is what editors read.
#include <jansson.h>

#include "harness/scenario/shape/shape.h"

#define AMOUNT "([0-9]+(\\.[0-9]+)?"
#define SHORT_DURATION "(?=[0-9])" AMOUNT "d)?" AMOUNT "h)?" AMOUNT "m)?" AMOUNT "s)?" AMOUNT "ms)?"
#define ISO_DURATION                                                                               \
    "[Pp](?=.)" AMOUNT "[Ww])?" AMOUNT "[Dd])?([Tt](?=.)" AMOUNT "[Hh])?" AMOUNT "[Mm])?" AMOUNT   \
    "[Ss])?)?"

// The reader takes every scalar as text, so each kind also has a quoted form.
static const struct {
    const char *types[4];
    const char *pattern;
} scalars[] = {
    [SCALAR_TEXT] = {{"string", "number", "boolean"}, NULL},
    [SCALAR_FLAG] = {{"boolean", "string"},
                     "[Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF"},
    [SCALAR_INTEGER] = {{"integer", "string"}, "[-+]?[0-9]+"},
    [SCALAR_DECIMAL] = {{"number", "string"}, AMOUNT ")"},
    [SCALAR_PERCENT] = {{"string"}, "[0-9.]+([Ee][-+]?[0-9]+)?%"},
    [SCALAR_DURATION] = {{"string", "integer"}, "0|" SHORT_DURATION "|" ISO_DURATION},
    [SCALAR_INSTANT] = {{"string"}, "[0-9]{4}.*[Tt ].*(Z|[-+][0-9:]+)"},
};

static json_t *strings(const char *const *list) {
    json_t *array = json_array();
    for (; *list; list++)
        json_array_append_new(array, json_string(*list));
    return array;
}

static json_t *scalar_schema(const Shape *shape) {
    if (shape->scalar == SCALAR_WORD) {
        g_autofree const char **words = shape_words(shape);
        return json_pack("{so}", "enum", strings(words));
    }
    json_t *schema = json_pack("{so}", "type", strings(scalars[shape->scalar].types));
    if (scalars[shape->scalar].pattern)
        json_object_set_new(schema, "pattern",
                            json_sprintf("^(%s)$", scalars[shape->scalar].pattern));
    // Of the bare numbers, only 0 is a duration: its max is 0.
    if (shape->scalar == SCALAR_INTEGER || shape->scalar == SCALAR_DECIMAL ||
        shape->scalar == SCALAR_DURATION)
        json_object_update_new(schema, json_pack("{sIsI}", "minimum", (json_int_t)shape->min,
                                                 "maximum", (json_int_t)shape->max));
    return schema;
}

static json_t *bound_or_none(size_t count) {
    return count ? json_integer((json_int_t)count) : NULL;
}

static json_t *schema_of(const Shape *shape, bool nullable);

// For each word of the kind key, the keys that it rules out.
static json_t *kind_rules(const Shape *shape) {
    g_autofree const char **kinds = shape_words(shape_field(shape, shape->kind_key)->shape);
    json_t *rules = json_array();
    for (unsigned kind = 0; kinds[kind]; kind++) {
        json_t *foreign = json_object();
        for (const Field *field = shape->fields; field->key; field++)
            if (field->kinds && !(field->kinds & 1U << kind))
                json_object_set_new(foreign, field->key, json_pack("{ss}", "type", "null"));
        json_array_append_new(rules,
                              json_pack("{s{s[s]s{s{ss}}}s{so}}", "if", "required", shape->kind_key,
                                        "properties", shape->kind_key, "const", kinds[kind], "then",
                                        "properties", foreign));
    }
    return rules;
}

static json_t *fields_schema(const Shape *shape) {
    json_t *properties = json_object();
    for (const Field *field = shape->fields; field->key; field++) {
        json_t *property = json_pack("{ss}", "description", field->help);
        json_object_update_new(property, schema_of(field->shape, true));
        json_object_set_new(properties, field->key, property);
    }
    return json_pack("{sssosbso*}", "type", "object", "properties", properties,
                     "additionalProperties", false, "allOf",
                     shape->kind_key ? kind_rules(shape) : NULL);
}

static json_t *schema_of(const Shape *shape, bool nullable) {
    if (shape->anything)
        return json_object();
    json_t *forms = json_array();
    if (shape->scalar)
        json_array_append_new(forms, scalar_schema(shape));
    if (shape->forever)
        json_array_append_new(forms, json_pack("{ss}", "const", shape->forever));
    if (shape->items)
        json_array_append_new(forms, json_pack("{sssoso*so*}", "type", "array", "items",
                                               schema_of(shape->items, false), "minItems",
                                               bound_or_none(shape->min_count), "maxItems",
                                               bound_or_none(shape->max_count)));
    if (shape->fields)
        json_array_append_new(forms, fields_schema(shape));
    if (shape->named)
        json_array_append_new(forms, json_pack("{ssso}", "type", "object", "additionalProperties",
                                               schema_of(shape->named, true)));
    if (nullable)
        json_array_append_new(forms, json_pack("{ss}", "type", "null"));
    return json_pack("{so}", "anyOf", forms);
}

json_t *shape_schema(const Shape *shape) { return schema_of(shape, false); }

// One schema for each key, which holds when that key is given and not null.
static json_t *each_given(const char *const *keys) {
    json_t *schemas = json_array();
    for (; *keys; keys++)
        json_array_append_new(schemas, json_pack("{s[s]s{s{s{ss}}}}", "required", *keys,
                                                 "properties", *keys, "not", "type", "null"));
    return schemas;
}

static void add_field_demands(const Field *field, json_t *rules) {
    if (field->required)
        json_array_append_new(rules, json_pack("{so}", "allOf", each_given(WORDS(field->key))));
    if (field->needs)
        json_array_append_new(rules, json_pack("{s{so}s{so}}", "if", "allOf",
                                               each_given(WORDS(field->key)), "then", "anyOf",
                                               each_given(field->needs)));
    json_t *below = shape_schema_demands(field->shape);
    if (below)
        json_array_append_new(rules, json_pack("{s{so}}", "properties", field->key, below));
}

json_t *shape_schema_demands(const Shape *shape) {
    json_t *rules = json_array();
    if (shape->one_of)
        json_array_append_new(rules, json_pack("{so}", "oneOf", each_given(shape->one_of)));
    for (const Field *field = shape->fields; field && field->key; field++)
        add_field_demands(field, rules);
    json_t *entry = shape->named ? shape_schema_demands(shape->named) : NULL;
    if (entry)
        json_array_append_new(rules, json_pack("{so}", "additionalProperties", entry));
    json_t *demands =
        json_pack("{so*}", "items", shape->items ? shape_schema_demands(shape->items) : NULL);
    if (json_array_size(rules) > 0)
        json_object_update_new(
            demands, json_pack("{s{ss}s{sO}}", "if", "type", "object", "then", "allOf", rules));
    json_decref(rules);
    if (json_object_size(demands) > 0)
        return demands;
    json_decref(demands);
    return NULL;
}
