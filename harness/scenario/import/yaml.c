#include "harness/scenario/import/yaml.h"

#include <string.h>

#include "harness/application/inventory.h"
#include "harness/support/document/node.h"
#include "reports/views/words.h"

// It reads back as the same text in any position, and as text under YAML 1.1 too.
static bool is_plain(const char *text) {
    for (const char *at = text; *at; at++)
        if (!g_ascii_isalpha(*at) && !strchr("./", *at) &&
            !(at > text && (strchr("0123456789_-", *at) || (*at == ':' && g_ascii_isdigit(at[1])))))
            return false;
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return !g_strv_contains(WORDS("", "null", "true", "false", "yes", "no", "on", "off"), lower);
}

const char *yaml_text(Arena *arena, const char *text) {
    const char *valid = one_line(arena, text);
    if (is_plain(valid))
        return valid;
    const Node scalar = {.kind = NODE_SCALAR, .text = valid, .quoted = true};
    return arena_keep(arena, node_to_flow(&scalar), g_free);
}

static const char *collection_text(Arena *arena, const Datum *datum) {
    const bool is_map = datum->kind == DATUM_MAP;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < datum->items->len; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        if (is_map)
            g_string_append_printf(text, "%s: ", yaml_text(arena, datum->names->pdata[i]));
        g_string_append(text, yaml_of(arena, datum->items->pdata[i]));
    }
    return arena_printf(arena, is_map ? "{%s}" : "[%s]", text->str);
}

const char *yaml_of(Arena *arena, const Datum *datum) {
    switch (datum->kind) {
    case DATUM_ASKED:
        return "unknown";
    case DATUM_TEXT:
        return yaml_text(arena, datum->text);
    case DATUM_COUNT:
        return arena_printf(arena, "%" G_GINT64_FORMAT, datum->number);
    case DATUM_DURATION:
        return datum->number < 0 ? arena_printf(arena, "%" G_GINT64_FORMAT "ms", datum->number)
                                 : arena_strdup(arena, duration_word(datum->number).text);
    case DATUM_FLAG:
        return datum->number ? "true" : "false";
    case DATUM_LIST:
    case DATUM_MAP:
        break;
    }
    return collection_text(arena, datum);
}

const char *yaml_of_node(Arena *arena, const Node *node) {
    return arena_keep(arena, node_to_flow(node), g_free);
}

const Node *node_of(Arena *arena, const Datum *datum, const char *file) {
    if (datum->kind != DATUM_LIST && datum->kind != DATUM_MAP) {
        const bool is_text = datum->kind == DATUM_TEXT;
        Node *scalar =
            node_new(arena, NODE_SCALAR,
                     is_text ? one_line(arena, datum->text) : yaml_of(arena, datum), IN_FILE(file));
        scalar->quoted = is_text && !is_plain(scalar->text);
        return scalar;
    }
    g_auto(NodeBuilder) entries = node_builder_new();
    EACH(const Datum, item, datum->items) {
        const Node *key = datum->names ? node_new(arena, NODE_SCALAR,
                                                  datum->names->pdata[item_index], IN_FILE(file))
                                       : NULL;
        node_builder_put(&entries, key, node_of(arena, item, file));
    }
    return node_builder_finish(&entries, arena, datum->names ? NODE_MAP : NODE_LIST, IN_FILE(file));
}
