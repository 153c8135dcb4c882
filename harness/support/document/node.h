// A YAML value and where it was written. Nodes never change once built, so aliases, merges and
// overrides share them. Scalars stay text: what "3.10" or "no" means is for the reader to say.
#pragma once

#include "harness/support/arena.h"
#include "harness/support/diagnostic.h"

typedef enum { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Place place;
    int end_line; // just past its last character, where the parser left it
    int end_column;
    const char *text;  // of a scalar, or a null as written; else NULL
    bool quoted;       // or a block scalar, or tagged as a string
    const char *tag;   // such as "!reset"; usually NULL
    size_t count;      // of a list or map
    const Node **keys; // of a map, in the file's order; each has text
    const Node **items;
    GHashTable *index; // of a large map
};

// These five accept NULL and any kind of node, and give NULL for what is not there.
const Node *node_get(const Node *map, const char *key);
const Node *node_key(const Node *map, const char *key);
// A null counts as absent.
const Node *node_given(const Node *map, const char *key);
// Follows keys up to a NULL.
const Node *node_at(const Node *map, ...) G_GNUC_NULL_TERMINATED;
static inline const char *node_text(const Node *scalar) {
    return scalar && scalar->kind == NODE_SCALAR ? scalar->text : NULL;
}

// A list, where anything else counts as a list of one.
size_t list_count(const Node *node);
const Node *list_item(const Node *node, size_t position);
// "a map", "a list", "text" or "nothing", for messages.
const char *node_kind_name(const Node *node);
// One line of YAML that reads back as the node. Free it with g_free().
char *node_to_flow(const Node *node);

// The arena must outlive the text and the place's file.
Node *node_new(Arena *arena, NodeKind kind, const char *text, Place place);

// A copy of a list or map with one item changed.
const Node *node_with_item(Arena *arena, const Node *node, size_t position, const Node *item);

// Collects the entries of a list or a map.
typedef struct {
    GPtrArray *keys;
    GPtrArray *items;
    GHashTable *index;
} NodeBuilder;

NodeBuilder node_builder_new(void);
void node_builder_clear(NodeBuilder *builder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NodeBuilder, node_builder_clear)
// The key is NULL in a list. A key that is already there keeps its position.
void node_builder_put(NodeBuilder *builder, const Node *key, const Node *item);
const Node *node_builder_key(const NodeBuilder *builder, const char *key);
Node *node_builder_finish(NodeBuilder *builder, Arena *arena, NodeKind kind, Place place);
