// Edits as splices in the file's text, in block or flow style.
#include <string.h>

#include "harness/scenario/import/draft.h"
#include "harness/scenario/import/editor.h"
#include "harness/scenario/import/file_text.h"
#include "harness/support/document/document.h"

// The block's entries on one line, without the brackets around them.
static const char *as_flow(FileText *file, const char *block) {
    const Node *documents =
        documents_parse(file->arena, "", block, strlen(block), REPEATED_KEY_FAILS, NULL);
    g_autofree char *flow = documents ? node_to_flow(documents->items[0]) : g_strdup("{}");
    return arena_printf(file->arena, "%.*s", (int)strlen(flow) - 2, flow + 1);
}

static void add_to(FileText *file, const Node *collection, const char *block) {
    const size_t start = start_of(file, collection);
    if (is_flow(file, collection)) {
        const size_t inside = start + strcspn(file->text + start, "{[") + 1;
        splice(file, inside, inside, arena_printf(file->arena, "%s, ", as_flow(file, block)));
        return;
    }
    const size_t first = collection->kind == NODE_MAP && file->text[start] == '&'
                             ? start_of(file, collection->keys[collection->count - 1])
                             : start;
    const size_t end = past_line(file, end_of(file, collection));
    splice(file, end, end, prefixed(file->arena, indent_at(file, first), block));
}

static void set_value(FileText *file, const Node *map, const char *key, const char *value) {
    const Node *old = node_get(map, key);
    const Node *name = node_key(map, key);
    if (!old)
        add_to(file, map,
               arena_printf(file->arena, "%s: %s\n", yaml_text(file->arena, key), value));
    else if (old->place.line > name->place.line || old->kind == NODE_NULL)
        splice(file, end_of(file, name), end_of(file, old),
               arena_printf(file->arena, ": %s", value));
    else
        splice(file, start_of(file, old), end_of(file, old), value);
}

static void put_block(FileText *file, const Edit *edit) {
    Arena *arena = file->arena;
    const Node *old = node_get(edit->collection, edit->key);
    const Node *name = node_key(edit->collection, edit->key);
    if (!old) {
        add_to(file, edit->collection,
               arena_printf(arena, "%s:\n%s", edit->key, prefixed(arena, "  ", edit->text)));
    } else if (old->count > 0 && edit->kind == EDIT_APPEND) {
        add_to(file, old, edit->text);
    } else if (is_flow(file, edit->collection)) {
        set_value(
            file, edit->collection, edit->key,
            arena_printf(arena, *edit->text == '-' ? "[%s]" : "{%s}", as_flow(file, edit->text)));
    } else {
        const char *indent = arena_printf(arena, "%s  ", indent_at(file, start_of(file, name)));
        const size_t end = past_line(file, MAX(end_of(file, name), end_of(file, old)));
        if (old->count > 0 || end_of(file, old) > start_of(file, old))
            splice(file, end_of(file, name), end_of(file, old), ":");
        splice(file, end, end, prefixed(arena, indent, edit->text));
    }
}

static const Node *first_node(const Node *collection, size_t index) {
    return collection->kind == NODE_MAP ? collection->keys[index] : collection->items[index];
}

// With a reason, the entry stays as a comment at the end of the file.
static void remove_from_flow(FileText *file, const Node *collection, size_t index,
                             const char *why) {
    if (why) {
        g_autofree char *value = node_to_flow(collection->items[index]);
        const char *key = collection->kind == NODE_MAP ? collection->keys[index]->text : "-";
        splice(
            file, file->length, file->length,
            arena_printf(file->arena, "# %s\n# %s: %s\n", why, one_line(file->arena, key), value));
    }
    size_t end = end_of(file, collection->items[index]);
    const size_t gap = strspn(file->text + end, " \r\n");
    if (file->text[end + gap] == ',')
        end += gap + 1 + (file->text[end + gap + 1] == ' ');
    splice(file, start_of(file, first_node(collection, index)), end, "");
}

// A "#" after a space, outside quotes; NULL if the line has none.
static const char *comment_in(const char *line) {
    char quote = 0;
    for (const char *at = line; *at && *at != '\n'; at++) {
        const bool starts_word = at == line || strchr(" [{", at[-1]);
        if (quote == '"' && *at == '\\' && at[1])
            at++;
        else if (quote ? *at == quote : starts_word && strchr("\"'", *at))
            quote = (char)(quote ? 0 : *at);
        else if (!quote && starts_word && *at == '#')
            return at;
    }
    return NULL;
}

// Rewrites the whole lines of a block's entry, as comments or down to the comments that they have.
static void rewrite_lines(FileText *file, const Node *collection, size_t index, const char *why) {
    const Node *first = first_node(collection, index);
    const size_t from = line_start(file, start_of(file, first));
    const size_t last = MAX(end_of(file, first), end_of(file, collection->items[index]));
    const size_t to = past_line(file, last);
    const int depth = (int)strspn(file->text + from, " ");
    g_autoptr(GString) text = g_string_new(NULL);
    if (why)
        g_string_append_printf(text, "%*s# %s\n", depth, "", why);
    for (size_t at = from; at < to; at += strcspn(file->text + at, "\n") + 1) {
        const char *line = file->text + at;
        const char *kept = why ? line + MIN(depth, (int)strspn(line, " ")) : comment_in(line);
        if (kept)
            g_string_append_printf(text, "%*s%s%.*s\n", depth, "", why ? "# " : "",
                                   (int)strcspn(kept, "\r\n"), kept);
    }
    splice(file, from, to, arena_strdup(file->arena, text->str));
}

static size_t index_of(const Node *map, const char *key) {
    size_t index = 0;
    while (strcmp(map->keys[index]->text, key) != 0)
        index++;
    return index;
}

typedef struct {
    size_t from;
    size_t to;
} Extent;

// In a block, its whole lines with the comments right above them.
static Extent extent_of(const FileText *file, const Node *map, size_t index) {
    Extent extent = {start_of(file, map->keys[index]), end_of(file, map->items[index])};
    if (is_flow(file, map))
        return extent;
    extent = (Extent){line_start(file, extent.from), past_line(file, extent.to)};
    const size_t floor = index > 0 ? end_of(file, map->items[index - 1]) : 0;
    for (size_t above; extent.from > floor; extent.from = above) {
        above = line_start(file, extent.from - 1);
        if (above < floor || file->text[above + strspn(file->text + above, " ")] != '#')
            break;
    }
    return extent;
}

static void reorder(FileText *file, const Node *map, const GPtrArray *names) {
    for (size_t i = 0; i < map->count; i++) {
        const Extent slot = extent_of(file, map, i);
        const Extent entry = extent_of(file, map, index_of(map, names->pdata[i]));
        splice(file, slot.from, slot.to,
               arena_printf(file->arena, "%.*s", (int)(entry.to - entry.from),
                            file->text + entry.from));
    }
}

static void remark(FileText *file, const Node *map, const char *key, const char *text) {
    size_t end = end_of(file, node_get(map, key));
    end += strcspn(file->text + end, "\r\n");
    splice(file, end, end, arena_printf(file->arena, "  # %s", text));
}

static void apply(FileText *file, const Edit *edit) {
    const Node *collection = edit->collection;
    switch (edit->kind) {
    case EDIT_SET:
        set_value(file, collection, edit->key, edit->text);
        break;
    case EDIT_APPEND:
    case EDIT_REPLACE:
        put_block(file, edit);
        break;
    case EDIT_REMOVE: {
        const size_t index = edit->key ? index_of(collection, edit->key) : edit->index;
        if (is_flow(file, collection))
            remove_from_flow(file, collection, index, edit->text);
        else
            rewrite_lines(file, collection, index, edit->text);
        break;
    }
    case EDIT_RENAME: {
        const Node *name = node_key(collection, edit->key);
        splice(file, start_of(file, name), end_of(file, name), yaml_text(file->arena, edit->text));
        break;
    }
    case EDIT_REMARK:
        remark(file, collection, edit->key, edit->text);
        break;
    case EDIT_ORDER:
        reorder(file, collection, edit->names);
        break;
    }
}

// What an alias or a merge brings in stands before the place where it is used.
static bool is_here(const FileText *file, const char *path, const Node *node, const Node *after) {
    return g_strcmp0(node->place.file, path) == 0 &&
           (!after || start_of(file, node) >= start_of(file, after));
}

// The first node that the edit touches and that is written in another place, or NULL.
static const Node *written_elsewhere(const FileText *file, const char *path, const Edit *edit) {
    const Node *collection = edit->collection;
    if (!is_here(file, path, collection, NULL))
        return collection;
    for (size_t i = 0; i < collection->count; i++) {
        const Node *first = first_node(collection, i);
        const bool touched = edit->key ? strcmp(first->text, edit->key) == 0
                                       : edit->kind == EDIT_ORDER || i == edit->index;
        if (touched && !is_here(file, path, first, collection))
            return first;
        if (touched && !is_here(file, path, collection->items[i], first))
            return collection->items[i];
    }
    return NULL;
}

const char *edited_text(const Editor *editor, const char *text, Diagnostic **error) {
    FileText file = file_text_new(editor->arena, text);
    EACH(const Edit, edit, editor->edits) {
        const Node *elsewhere = written_elsewhere(&file, editor->path, edit);
        if (!elsewhere) {
            apply(&file, edit);
        } else if (!edit->optional) {
            fail_at(error, elsewhere->place,
                    "this has to change, but it comes in through an alias or `extends`; change it "
                    "by hand, as init --check says");
            return NULL;
        }
    }
    return spliced_text(&file);
}
