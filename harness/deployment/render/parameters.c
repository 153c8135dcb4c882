#include "harness/deployment/render/parameters.h"

#include <string.h>

#include "harness/support/document/document.h"

const Node *value_within(const Node *node, const char *path) {
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key; key++)
        node = node_given(node, *key);
    return node;
}

const Node *value_named(const Reading *reading, const char *path) {
    const Node *value = NULL;
    for (guint i = reading->values->len; !value && i-- > 0;)
        value = value_within(reading->values->pdata[i], path);
    return value;
}

static const Node **all_changed(Arena *arena, const Node **nodes, size_t count, NodeChange change,
                                void *data) {
    const Node **copies = nodes ? ARENA_NEW(arena, const Node *, count) : NULL;
    for (size_t i = 0; nodes && i < count; i++)
        copies[i] = tree_changed(arena, nodes[i], change, data);
    return copies;
}

const Node *tree_changed(Arena *arena, const Node *tree, NodeChange change, void *data) {
    if (!tree)
        return NULL;
    Node *copy = ARENA_NEW(arena, Node, 1);
    *copy = *tree;
    copy->keys = all_changed(arena, tree->keys, tree->count, change, data);
    copy->items = all_changed(arena, tree->items, tree->count, change, data);
    change(copy, data);
    return copy;
}

static void place_in_origin(Node *copy, void *origin) { copy->place = IN_FILE(origin); }

const Node *rendered_documents(Reading *reading, const char *origin, const char *output,
                               Diagnostic **error) {
    g_autoptr(Diagnostic) problem = NULL;
    const Node *documents = documents_parse(reading->arena, origin, output, strlen(output),
                                            REPEATED_KEY_REPLACES, &problem);
    if (!documents)
        fail_at(error, IN_FILE(origin), "line %d of what it renders: %s", problem->place.line,
                problem->cause);
    return tree_changed(reading->arena, documents, place_in_origin, (void *)origin);
}

typedef struct {
    Reading *reading;
    GRegex *reference;    // its one group is the name
    GHashTable *declared; // a name to its parameter; NULL if any name is one
    Place origin;         // of the last value from a values file
} Filling;

static gboolean append_value(const GMatchInfo *match, GString *out, void *data) {
    Filling *filling = data;
    g_autofree char *whole = g_match_info_fetch(match, 0);
    g_autofree char *name = g_match_info_fetch(match, 1);
    const Node *parameter = filling->declared ? g_hash_table_lookup(filling->declared, name) : NULL;
    const Node *value = value_named(filling->reading, name);
    value = value ? value : node_given(parameter, "value");
    if (filling->declared && !parameter) {
        g_string_append(out, whole);
    } else if (node_text(value) && spend(filling->reading, strlen(value->text))) {
        g_string_append(out, value->text);
        filling->origin = value->place;
    } else {
        g_string_append_printf(out, UNFILLED_FORMAT, name);
    }
    return false;
}

static void fill_scalar(Node *copy, void *data) {
    Filling *filling = data;
    if (!node_text(copy) || !strpbrk(copy->text, "$("))
        return;
    filling->origin = copy->place;
    char *text =
        g_regex_replace_eval(filling->reference, copy->text, -1, 0, 0, append_value, filling, NULL);
    copy->text = text ? arena_keep(filling->reading->arena, text, g_free) : copy->text;
    if (!strchr(copy->text, '\n'))
        copy->place = filling->origin;
}

static const Node *filled(Reading *reading, const Node *tree, const char *pattern,
                          GHashTable *declared) {
    g_autoptr(GRegex) reference = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return tree_changed(reading->arena, tree, fill_scalar,
                        &(Filling){reading, reference, declared, NOWHERE});
}

const Node *openshift_objects(Reading *reading, const Node *template) {
    g_autoptr(GHashTable) declared = g_hash_table_new(g_str_hash, g_str_equal);
    const Node *parameters = node_get(template, "parameters");
    for (size_t i = 0; i < list_length(parameters); i++) {
        const char *name = node_text(node_get(parameters->items[i], "name"));
        if (name)
            g_hash_table_insert(declared, (char *)name, (Node *)parameters->items[i]);
    }
    return filled(reading, node_get(template, "objects"), "\\$\\{(?|\\{(\\w+)\\}|(\\w+))\\}",
                  declared);
}

const Node *cloud_foundry_filled(Reading *reading, const Node *manifest) {
    return filled(reading, manifest, "\\(\\(([\\w.-]+)\\)\\)", NULL);
}
