#include "harness/deployment/compose/merge.h"

#include <string.h>

#include "harness/deployment/common/env_files.h"
#include "harness/deployment/common/variables.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

enum { MAX_EXTENDS_DEPTH = 20 };

const char *service_text(const Service *service, const Node *node) {
    Variables variables = {.reading = service->reading, .known = service->variables};
    const char *text =
        node_text(node) ? expand_text(service->reading->arena, &variables, node->text) : NULL;
    return variables.unset || variables.hidden ? NULL : text;
}

static const char *file_at(const Service *service, guint index) {
    return ((const Node *)service->documents->pdata[index])->place.file;
}

// Paths in an override start at the first file; those in an extended file start at that file.
const char *service_path(const Service *service, const Node *node) {
    const char *path = service_text(service, node);
    const char *file = path ? node->place.file : NULL;
    for (guint i = 0; path && i < service->documents->len; i++)
        if (g_strcmp0(file, file_at(service, i)) == 0)
            file = file_at(service, 0);
    return path ? arena_keep(service->reading->arena, path_beside(file, path), g_free) : NULL;
}

static bool is_tagged(const Node *node, const char *tag) { return g_strcmp0(node->tag, tag) == 0; }

// The short forms, written out: NAME=value lists, build as a folder, and env_file as one file.
static const Node *long_form(Arena *arena, const char *key, const Node *node) {
    g_auto(NodeBuilder) builder = node_builder_new();
    bool assigns = g_str_equal(key, "environment") || g_str_equal(key, "args");
    bool is_build = g_str_equal(key, "build");
    if (assigns ? node->kind != NODE_LIST
                : !node_text(node) || (!is_build && !g_str_equal(key, "env_file")))
        return node;
    if (!assigns)
        node_builder_put(
            &builder, is_build ? node_new(arena, NODE_SCALAR, "context", node->place) : NULL, node);
    for (size_t i = 0; i < list_length(node); i++) {
        const char *text = node_text(node->items[i]);
        const char *equals = text ? strchr(text, '=') : NULL;
        Place place = node->items[i]->place;
        const char *name = equals ? arena_printf(arena, "%.*s", (int)(equals - text), text) : text;
        if (name)
            node_builder_put(
                &builder, node_new(arena, NODE_SCALAR, name, place),
                node_new(arena, equals ? NODE_SCALAR : NODE_NULL, equals ? equals + 1 : "", place));
    }
    Node *written = node_builder_finish(&builder, arena, assigns || is_build ? NODE_MAP : NODE_LIST,
                                        node->place);
    written->tag = node->tag;
    return written;
}

// Maps merge and lists add up, apart from the two commands. NULL for a key that is reset.
static const Node *merged(Reading *reading, const char *key, const Node *base, const Node *over) {
    if (!over || !spend(reading, 1))
        return base;
    if (is_tagged(over, "!reset"))
        return NULL;
    over = long_form(reading->arena, key, over);
    if (g_str_equal(key, "command") || g_str_equal(key, "entrypoint") || node_text(over))
        return over;
    if (over->kind == NODE_NULL)
        return base && !node_text(base) ? base : over;
    if (base && (base->kind != over->kind || is_tagged(over, "!override")))
        base = NULL;
    g_auto(NodeBuilder) builder = node_builder_new();
    const Node *layers[] = {base, over};
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++)
        for (size_t k = 0; layers[i] && k < layers[i]->count; k++) {
            const Node *name = over->kind == NODE_MAP ? layers[i]->keys[k] : NULL;
            if (name && i == 1 && node_get(base, name->text))
                continue;
            const Node *item = name ? merged(reading, name->text, node_get(base, name->text),
                                             node_get(over, name->text))
                                    : layers[i]->items[k];
            if (item)
                node_builder_put(&builder, name, item);
        }
    return node_builder_finish(&builder, reading->arena, over->kind, over->place);
}

static bool add_layer(Service *service, const Node *document, const Node *layer, int depth) {
    Reading *reading = service->reading;
    const Node *extends = node_given(layer, "extends");
    if (extends) {
        const char *name =
            node_text(extends->kind == NODE_MAP ? node_get(extends, "service") : extends);
        const char *path = service_path(service, node_get(extends, "file"));
        const Node *other =
            path ? documents_read(reading->arena, path, REPEATED_KEY_FAILS, reading->error) : NULL;
        if (path)
            document = list_length(other) ? other->items[0] : NULL;
        const Node *base = name ? node_at(document, "services", name, NULL) : NULL;
        if (!base)
            return fail_at(reading->error, extends->place,
                           "the service that this one extends is not there");
        if (depth == MAX_EXTENDS_DEPTH)
            return fail_at(reading->error, extends->place,
                           "extends runs in a cycle, or past the limit of %d services",
                           MAX_EXTENDS_DEPTH);
        if (!add_layer(service, document, base, depth + 1))
            return false;
    }
    service->merged = merged(reading, "", service->merged, layer);
    return true;
}

static bool read_dot_env(Service *service) {
    g_autofree char *path = path_beside(file_at(service, 0), ".env");
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        !env_file_read(service->reading, path, ENV_COMPOSE, NULL, entries))
        return false;
    for (guint i = 0; i < entries->len; i++)
        g_hash_table_insert(service->variables, (char *)((Entry *)entries->pdata[i])->name,
                            entries->pdata[i]);
    return true;
}

bool service_merge(Service *service, const char *name) {
    service->variables = arena_table(service->reading->arena);
    if (!read_dot_env(service))
        return false;
    for (guint i = 0; i < service->documents->len; i++) {
        const Node *document = service->documents->pdata[i];
        const Node *layer = node_given(node_get(document, "services"), name);
        if (!expect_kind(service->reading, layer, NODE_MAP, "a service") ||
            (layer && !add_layer(service, document, layer, 0)))
            return false;
    }
    return true;
}
