#include <jansson.h>

#include "harness/application/config/binding.h"
#include "harness/scenario/sections/reader.h"

// The first form of a shape that has no scalar and no list is its map.
static json_t *map_form(const json_t *schema) {
    return json_array_get(json_object_get(schema, "anyOf"), 0);
}

static json_t *field_of(const json_t *map, const char *key) {
    return map_form(json_object_get(json_object_get(map, "properties"), key));
}

// Any property may be written; editors complete those that the model reads.
static json_t *property_hints(void) {
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    json_t *hints = json_object();
    for (size_t i = 0; i < count; i++)
        json_object_set_new(hints, properties[i].name,
                            json_pack("{ss*}", "default", properties[i].fallback));
    return hints;
}

json_t *scenario_schema(void) {
    json_t *forms = shape_schema(&scenario_shape);
    json_t *schema = json_pack("{ssss}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", "gracesim scenario");
    json_object_update(schema, map_form(forms));
    json_decref(forms);
    json_object_set_new(field_of(field_of(schema, "spring"), "properties"), "properties",
                        property_hints());
    json_object_update_new(schema, json_pack("{s{s[s]}so}", "if", "required", "extends", "else",
                                             shape_schema_demands(&scenario_shape)));
    return schema;
}
