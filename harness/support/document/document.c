#include "harness/support/document/document.h"

#include <string.h>
#include <yaml.h>

#include "harness/support/document/syntax.h"
#include "harness/support/file.h"

// How much a node holds with its aliases written out.
typedef struct {
    size_t nodes;
    size_t bytes;
} Weight;

typedef struct {
    const Node *node;
    Weight weight;
    int height;
} Anchor;

typedef struct {
    Arena *arena;
    const char *file;
    const char *text;
    size_t length;
    RepeatedKeys repeated;
    Diagnostic **error;
    yaml_parser_t yaml;
    yaml_event_t event;
    GHashTable *anchors;
    Weight weight;
    int deepest; // within the node being read
} Parser;

static Place here(const Parser *parser) {
    return place_of_mark(parser->file, parser->event.start_mark);
}

static bool advance(Parser *parser) {
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event) ||
           fail_syntax(&parser->yaml, parser->file, parser->text, parser->length, parser->error);
}

static bool grow(Parser *parser, Weight weight, int depth) {
    parser->weight.nodes += weight.nodes;
    parser->weight.bytes += weight.bytes;
    parser->deepest = MAX(parser->deepest, depth);
    if (depth > MAX_NESTING)
        return fail_at(parser->error, here(parser),
                       "nested deeper than the limit of %d levels; flatten it", MAX_NESTING);
    if (parser->weight.nodes > MAX_NODES || parser->weight.bytes > MAX_TEXT_BYTES)
        return fail_at(parser->error, here(parser),
                       "over the limit of %d values or %d MiB of text, with aliases written out; "
                       "use fewer aliases or split the file",
                       MAX_NODES, MAX_TEXT_BYTES >> 20);
    return true;
}

static const Node *read_alias(Parser *parser, int depth) {
    const char *name = (const char *)parser->event.data.alias.anchor;
    const Anchor *anchor = g_hash_table_lookup(parser->anchors, name);
    if (!anchor) {
        // Not named, as it may be an unquoted password.
        fail_at(parser->error, here(parser),
                "this alias follows no finished anchor; quote text that starts with *");
        return NULL;
    }
    return grow(parser, anchor->weight, depth + anchor->height) ? anchor->node : NULL;
}

static Node *read_scalar(Parser *parser) {
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL", NULL};
    const char *text = (const char *)parser->event.data.scalar.value;
    const char *tag = (const char *)parser->event.data.scalar.tag;
    if (strlen(text) != parser->event.data.scalar.length) {
        fail_at(parser->error, here(parser), "text cannot hold a NUL character");
        return NULL;
    }
    bool quoted = parser->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE ||
                  g_strcmp0(tag, YAML_STR_TAG) == 0;
    NodeKind kind = !quoted && g_strv_contains(nulls, text) ? NODE_NULL : NODE_SCALAR;
    Node *node = node_new(parser->arena, kind, arena_strdup(parser->arena, text), here(parser));
    node->quoted = quoted;
    return node;
}

static const Node *read_node(Parser *parser, int depth);

static bool read_items(Parser *parser, NodeBuilder *list, int depth) {
    while (advance(parser)) {
        if (parser->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        const Node *item = read_node(parser, depth);
        if (!item)
            return false;
        node_builder_put(list, NULL, item);
    }
    return false;
}

// Earlier sources, and the map's own keys wherever they stand, win over a merged key.
static bool merge(Parser *parser, NodeBuilder *map, const Node *value) {
    size_t count = value->kind == NODE_LIST ? value->count : 1;
    for (size_t i = 0; i < count; i++) {
        const Node *source = value->kind == NODE_LIST ? value->items[i] : value;
        if (source->kind != NODE_MAP)
            return fail_at(parser->error, source->place, "<< merges maps, but this is %s",
                           node_kind_name(source));
        for (size_t j = 0; j < source->count; j++)
            if (!node_builder_key(map, source->keys[j]->text))
                node_builder_put(map, source->keys[j], source->items[j]);
    }
    return true;
}

static bool check_key(Parser *parser, const NodeBuilder *written, const Node *key) {
    if (!key->text)
        return fail_at(parser->error, key->place,
                       "a key must be text, but this is %s; if the file is a template, render it "
                       "first",
                       node_kind_name(key));
    const Node *first = node_builder_key(written, key->text);
    if (first && parser->repeated == REPEATED_KEY_FAILS)
        return fail_at(parser->error, key->place, "repeated key \"%s\", first on line %d",
                       key->text, first->place.line);
    return true;
}

static bool read_entries(Parser *parser, NodeBuilder *map, int depth) {
    g_auto(NodeBuilder) written = node_builder_new();
    while (advance(parser)) {
        if (parser->event.type == YAML_MAPPING_END_EVENT)
            return true;
        const Node *key = read_node(parser, depth);
        if (!key || !check_key(parser, &written, key) || !advance(parser))
            return false;
        const Node *value = read_node(parser, depth);
        if (!value)
            return false;
        if (key->quoted || !g_str_equal(key->text, "<<")) {
            node_builder_put(&written, key, value);
            node_builder_put(map, key, value);
        } else if (!merge(parser, map, value)) {
            return false;
        }
    }
    return false;
}

static Node *read_collection(Parser *parser, int depth) {
    Place place = here(parser);
    bool is_map = parser->event.type == YAML_MAPPING_START_EVENT;
    g_auto(NodeBuilder) builder = node_builder_new();
    if (!(is_map ? read_entries : read_items)(parser, &builder, depth + 1))
        return NULL;
    return node_builder_finish(&builder, parser->arena, is_map ? NODE_MAP : NODE_LIST, place);
}

static const Node *read_node(Parser *parser, int depth) {
    const yaml_event_t *event = &parser->event;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(parser, depth);
    // Scalar, sequence and mapping events all begin with an anchor and a tag.
    char *name = arena_strdup(parser->arena, (const char *)event->data.scalar.anchor);
    const char *tag = arena_strdup(parser->arena, (const char *)event->data.scalar.tag);
    bool is_scalar = event->type == YAML_SCALAR_EVENT;
    Weight before = parser->weight;
    int deepest_outside = parser->deepest;
    parser->deepest = 0;
    if (!grow(parser, (Weight){1, is_scalar ? event->data.scalar.length : 0}, depth))
        return NULL;
    Node *node = is_scalar ? read_scalar(parser) : read_collection(parser, depth);
    if (!node)
        return NULL;
    node->tag = tag;
    node->end_line = (int)event->end_mark.line + 1;
    node->end_column = (int)event->end_mark.column + 1;
    if (name) {
        Weight weight = {parser->weight.nodes - before.nodes, parser->weight.bytes - before.bytes};
        Anchor anchor = {node, weight, parser->deepest - depth};
        g_hash_table_insert(parser->anchors, name, g_memdup2(&anchor, sizeof anchor));
    }
    parser->deepest = MAX(parser->deepest, deepest_outside);
    return node;
}

static const Node *read_stream(Parser *parser) {
    g_auto(NodeBuilder) documents = node_builder_new();
    while (advance(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT)
            return node_builder_finish(&documents, parser->arena, NODE_LIST, IN_FILE(parser->file));
        if (parser->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        g_hash_table_remove_all(parser->anchors);
        const Node *root = advance(parser) ? read_node(parser, 1) : NULL;
        if (!root)
            return NULL;
        node_builder_put(&documents, NULL, root);
    }
    return NULL;
}

const Node *documents_parse(Arena *arena, const char *file, const char *text, size_t length,
                            RepeatedKeys repeated, Diagnostic **error) {
    g_autofree char *joined = join_json_surrogates(text, length);
    if (joined) {
        text = joined;
        length = strlen(joined);
    }
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Parser parser = {.arena = arena,
                     .file = arena_strdup(arena, file),
                     .text = text,
                     .length = length,
                     .repeated = repeated,
                     .error = error,
                     .anchors = anchors};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)text, length);
    const Node *documents = read_stream(&parser);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return documents;
}

const Node *documents_read(Arena *arena, const char *path, RepeatedKeys repeated,
                           Diagnostic **error) {
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_FILE_BYTES, &length, error);
    return text ? documents_parse(arena, path, text, length, repeated, error) : NULL;
}
