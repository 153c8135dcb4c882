#include "harness/support/document/node.h"

#include <jansson.h>
#include <stdlib.h>

enum { LARGEST_MAP_SCANNED = 16 };

// Positions count from 1, so that 0 is "absent" in an index too.
static size_t position_in(GHashTable *index, const Node *const *keys, size_t count,
                          const char *key) {
    if (index)
        return GPOINTER_TO_SIZE(g_hash_table_lookup(index, key));
    for (size_t i = 0; i < count; i++)
        if (g_str_equal(keys[i]->text, key))
            return i + 1;
    return 0;
}

static size_t position_in_map(const Node *map, const char *key) {
    return map && map->kind == NODE_MAP ? position_in(map->index, map->keys, map->count, key) : 0;
}

const Node *node_get(const Node *map, const char *key) {
    size_t position = position_in_map(map, key);
    return position ? map->items[position - 1] : NULL;
}

const Node *node_key(const Node *map, const char *key) {
    size_t position = position_in_map(map, key);
    return position ? map->keys[position - 1] : NULL;
}

const Node *node_given(const Node *map, const char *key) {
    const Node *value = node_get(map, key);
    return value && value->kind != NODE_NULL ? value : NULL;
}

const Node *node_at(const Node *map, ...) {
    va_list keys;
    va_start(keys, map);
    for (const char *key; (key = va_arg(keys, const char *));)
        map = node_get(map, key);
    va_end(keys);
    return map;
}

const char *node_kind_name(const Node *node) {
    static const char *const names[] = {[NODE_NULL] = "nothing",
                                        [NODE_SCALAR] = "text",
                                        [NODE_LIST] = "a list",
                                        [NODE_MAP] = "a map"};
    return names[node ? node->kind : NODE_NULL];
}

static void append_scalar(GString *flow, const Node *scalar) {
    if (!scalar->quoted && g_regex_match_simple("^-?\\w[\\w.%-]*\\z", scalar->text, 0, 0)) {
        g_string_append(flow, scalar->text);
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(scalar->text, -1);
    json_t *string = json_string(valid);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append(flow, quoted);
    free(quoted);
    json_decref(string);
}

static void append_flow(GString *flow, const Node *node) {
    if (node->kind == NODE_NULL) {
        g_string_append(flow, "null");
        return;
    }
    if (node->kind == NODE_SCALAR) {
        append_scalar(flow, node);
        return;
    }
    g_string_append_c(flow, node->kind == NODE_MAP ? '{' : '[');
    for (size_t i = 0; i < node->count; i++) {
        g_string_append(flow, i > 0 ? ", " : "");
        if (node->kind == NODE_MAP) {
            append_scalar(flow, node->keys[i]);
            g_string_append(flow, ": ");
        }
        append_flow(flow, node->items[i]);
    }
    g_string_append_c(flow, node->kind == NODE_MAP ? '}' : ']');
}

char *node_to_flow(const Node *node) {
    GString *flow = g_string_new(NULL);
    append_flow(flow, node);
    return g_string_free(flow, FALSE);
}

Node *node_new(Arena *arena, NodeKind kind, const char *text, Place place) {
    Node *node = ARENA_NEW(arena, Node, 1);
    *node = (Node){.kind = kind, .place = place, .end_line = place.line, .text = text};
    return node;
}

const Node *node_with_item(Arena *arena, const Node *node, size_t position, const Node *item) {
    Node *copy = ARENA_NEW(arena, Node, 1);
    *copy = *node;
    copy->items = arena_keep(arena, g_memdup2(node->items, node->count * sizeof(Node *)), g_free);
    copy->items[position] = item;
    return copy;
}

NodeBuilder node_builder_new(void) {
    return (NodeBuilder){.keys = g_ptr_array_new(), .items = g_ptr_array_new()};
}

void node_builder_clear(NodeBuilder *builder) {
    g_clear_pointer(&builder->keys, g_ptr_array_unref);
    g_clear_pointer(&builder->items, g_ptr_array_unref);
    g_clear_pointer(&builder->index, g_hash_table_unref);
}

static size_t position_in_builder(const NodeBuilder *builder, const char *key) {
    return position_in(builder->index, (const Node *const *)builder->keys->pdata,
                       builder->keys->len, key);
}

static void index_new_keys(NodeBuilder *builder) {
    if (!builder->index)
        builder->index = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = g_hash_table_size(builder->index); i < builder->keys->len; i++) {
        const Node *key = builder->keys->pdata[i];
        g_hash_table_insert(builder->index, (char *)key->text, GSIZE_TO_POINTER(i + 1));
    }
}

void node_builder_put(NodeBuilder *builder, const Node *key, const Node *item) {
    size_t position = key ? position_in_builder(builder, key->text) : 0;
    if (position) {
        builder->keys->pdata[position - 1] = (Node *)key;
        builder->items->pdata[position - 1] = (Node *)item;
        return;
    }
    g_ptr_array_add(builder->items, (Node *)item);
    if (key)
        g_ptr_array_add(builder->keys, (Node *)key);
    if (builder->keys->len > LARGEST_MAP_SCANNED)
        index_new_keys(builder);
}

const Node *node_builder_key(const NodeBuilder *builder, const char *key) {
    size_t position = position_in_builder(builder, key);
    return position ? builder->keys->pdata[position - 1] : NULL;
}

Node *node_builder_finish(NodeBuilder *builder, Arena *arena, NodeKind kind, Place place) {
    Node *node = node_new(arena, kind, NULL, place);
    node->keys = arena_keep(arena, g_ptr_array_steal(builder->keys, NULL), g_free);
    node->items = arena_keep(arena, g_ptr_array_steal(builder->items, &node->count), g_free);
    node->index =
        arena_keep(arena, g_steal_pointer(&builder->index), (GDestroyNotify)g_hash_table_unref);
    return node;
}

size_t list_count(const Node *node) {
    if (!node)
        return 0;
    return node->kind == NODE_LIST ? node->count : 1;
}

const Node *list_item(const Node *node, size_t position) {
    return node->kind == NODE_LIST ? node->items[position] : node;
}
