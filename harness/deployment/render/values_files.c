#include "harness/deployment/render/values_files.h"

#include <string.h>

#include "harness/deployment/common/env_files.h"
#include "harness/deployment/images/image_builds.h"
#include "harness/deployment/process/shell.h"
#include "harness/deployment/render/helm.h"
#include "harness/deployment/render/kustomize.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

static bool has_chart(const char *const *paths) {
    for (; *paths; paths++)
        if (is_chart(*paths) || g_str_equal(program_name(*paths), "Chart.yaml"))
            return true;
    return false;
}

// A chart's values can have any key, so beside one only a Kubernetes object is something else.
static bool describes_something(const Node *document, const char *name, bool beside_chart) {
    static const char *const telling[] = {"kind",           "services",  "containerDefinitions",
                                          "taskDefinition", "Resources", "applications"};
    if (beside_chart)
        return (node_get(document, "kind") && node_get(document, "apiVersion")) ||
               strstr(name, "compose");
    for (size_t i = 0; i < G_N_ELEMENTS(telling); i++)
        if (node_get(document, telling[i]))
            return true;
    return false;
}

// NULL unless the file is one map of values, or empty.
static const Node *values_in(Arena *arena, const char *path, bool beside_chart) {
    const char *name = program_name(path);
    if (describes_an_image(path) || g_str_equal(name, "Chart.yaml") ||
        is_kustomization_name(name) ||
        (!beside_chart &&
         !g_regex_match_simple("\\.(ya?ml|json)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0)))
        return NULL;
    const Node *documents = documents_read(arena, path, REPEATED_KEY_REPLACES, NULL);
    g_autofree char *text = documents ? NULL : file_read(path, MAX_FILE_BYTES, NULL, NULL);
    if (text && beside_chart && !strstr(text, "apiVersion")) // for helm to judge
        return node_new(arena, NODE_NULL, "", IN_FILE(path));
    for (size_t i = 0; i < list_length(documents); i++)
        if (documents->items[i]->kind == NODE_LIST ||
            describes_something(documents->items[i], name, beside_chart))
            return NULL;
    return list_length(documents) ? documents->items[0] : documents;
}

// As oc process --param-file takes them.
static const Node *parameters_in(Reading *reading, const char *path) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    if (!env_file_read(reading, path, ENV_COMPOSE, NULL, entries))
        return NULL;
    g_auto(NodeBuilder) map = node_builder_new();
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (entry->value)
            node_builder_put(&map, node_new(reading->arena, NODE_SCALAR, entry->name, entry->place),
                             node_new(reading->arena, NODE_SCALAR, entry->value, entry->place));
    }
    return node_builder_finish(&map, reading->arena, NODE_MAP, IN_FILE(path));
}

bool values_files_take(Reading *reading) {
    const char *const *paths = reading->request->paths;
    reading->values = arena_array(reading->arena);
    reading->value_paths = arena_array(reading->arena);
    if (!paths || !paths[0] || !paths[1])
        return true;
    bool beside_chart = has_chart(paths);
    for (; *paths; paths++) {
        if (!g_file_test(*paths, G_FILE_TEST_IS_REGULAR))
            continue;
        char *path = arena_strdup(reading->arena, *paths);
        bool is_lines = g_regex_match_simple("\\.(env|params?)$", path, G_REGEX_RAW, 0);
        const Node *values =
            is_lines ? parameters_in(reading, path) : values_in(reading->arena, path, beside_chart);
        if (is_lines && !values)
            return false;
        if (values) {
            g_ptr_array_add(reading->values, (Node *)values);
            g_ptr_array_add(reading->value_paths, path);
        }
    }
    return true;
}
