#include "harness/scenario/import/editor.h"

#include <string.h>

#include "harness/scenario/import/draft.h"
#include "harness/support/document/document.h"

typedef struct {
    size_t from;
    size_t to;
    const char *text;
} Edit;

struct Editor {
    Arena *arena;
    const char *path;
    const char *text;
    GPtrArray *lines; // where each starts
    GPtrArray *edits;
    const Node *elsewhere; // the first node that could not be changed
};

Editor *editor_new(Arena *arena, const char *path, const char *text) {
    Editor *editor = ARENA_NEW(arena, Editor, 1);
    if (!g_str_has_suffix(text, "\n"))
        text = arena_printf(arena, "%s%s", text, strstr(text, "\r\n") ? "\r\n" : "\n");
    *editor = (Editor){arena, path, text, list_new(arena), list_new(arena), NULL};
    g_ptr_array_add(editor->lines,
                    (void *)(text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0)));
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        g_ptr_array_add(editor->lines, (void *)(at + 1));
    return editor;
}

static size_t offset_at(const Editor *editor, int line, int column) {
    const char *at = editor->lines->pdata[CLAMP(line, 1, (int)editor->lines->len) - 1];
    for (; column > 1 && *at; column--)
        at = g_utf8_find_next_char(at, NULL);
    return (size_t)(at - editor->text);
}

static size_t start_of(const Editor *editor, const Node *node) {
    return offset_at(editor, node->place.line, node->place.column);
}

// Of a block collection, the first entry may be a key that is itself quoted, but never a bracket.
static bool is_flow(const Editor *editor, const Node *node) {
    const char *at = editor->text + start_of(editor, node);
    if (*at == '&')
        at += strcspn(at, " \n");
    return strchr("{[", at[strspn(at, " ")]) != NULL;
}

static size_t end_of(const Editor *editor, const Node *node) {
    if (node->count == 0 || is_flow(editor, node))
        return offset_at(editor, node->end_line, node->end_column);
    size_t end = start_of(editor, node);
    for (size_t i = 0; i < node->count; i++) {
        const size_t key_end = node->kind == NODE_MAP ? end_of(editor, node->keys[i]) : 0;
        const size_t item_end = end_of(editor, node->items[i]);
        end = MAX(end, MAX(key_end, item_end));
    }
    return end;
}

static size_t line_start(const Editor *editor, size_t at) {
    while (at > 0 && editor->text[at - 1] != '\n')
        at--;
    return at;
}

static size_t past_line(const Editor *editor, size_t at) {
    return at > 0 && editor->text[at - 1] == '\n' ? at : at + strcspn(editor->text + at, "\n") + 1;
}

static const char *indent_at(const Editor *editor, size_t at) {
    return arena_printf(editor->arena, "%*s", (int)(at - line_start(editor, at)), "");
}

static void edit(Editor *editor, size_t from, size_t to, const char *text) {
    Edit *change = ARENA_NEW(editor->arena, Edit, 1);
    *change = (Edit){from, MIN(to, strlen(editor->text)), text};
    g_ptr_array_add(editor->edits, change);
}

// What an alias or a merge brings in stands before the place where it is used.
static bool is_here(Editor *editor, const Node *node, const Node *after) {
    const bool here = g_strcmp0(node->place.file, editor->path) == 0 &&
                      (!after || start_of(editor, node) >= start_of(editor, after));
    if (!here && !editor->elsewhere)
        editor->elsewhere = node;
    return here;
}

// The block's entries on one line, without the brackets around them.
static const char *as_flow(Editor *editor, const char *block) {
    const Node *documents =
        documents_parse(editor->arena, "", block, strlen(block), REPEATED_KEY_FAILS, NULL);
    g_autofree char *flow = documents ? node_to_flow(documents->items[0]) : g_strdup("{}");
    return arena_printf(editor->arena, "%.*s", (int)strlen(flow) - 2, flow + 1);
}

static void add_to(Editor *editor, const Node *collection, const char *block) {
    const size_t start = start_of(editor, collection);
    if (is_flow(editor, collection)) {
        const size_t inside = start + strcspn(editor->text + start, "{[") + 1;
        edit(editor, inside, inside, arena_printf(editor->arena, "%s, ", as_flow(editor, block)));
        return;
    }
    const size_t first = collection->kind == NODE_MAP && editor->text[start] == '&'
                             ? start_of(editor, collection->keys[collection->count - 1])
                             : start;
    const size_t end = past_line(editor, end_of(editor, collection));
    edit(editor, end, end, prefixed(editor->arena, indent_at(editor, first), block));
}

void editor_set(Editor *editor, const Node *map, const char *key, const char *value) {
    const Node *old = node_get(map, key);
    const Node *name = node_key(map, key);
    if (!is_here(editor, map, NULL))
        return;
    if (!old) {
        add_to(editor, map, arena_printf(editor->arena, "%s: %s\n", key, value));
    } else if (is_here(editor, name, map) && is_here(editor, old, name)) {
        const bool below = old->place.line > name->place.line || old->kind == NODE_NULL;
        edit(editor, below ? end_of(editor, name) : start_of(editor, old), end_of(editor, old),
             below ? arena_printf(editor->arena, ": %s", value) : value);
    }
}

void editor_append(Editor *editor, const Node *map, const char *key, const char *block) {
    const Node *old = node_get(map, key);
    const Node *name = node_key(map, key);
    if (!is_here(editor, old ? old : map, name))
        return;
    if (!old) {
        add_to(editor, map,
               arena_printf(editor->arena, "%s:\n%s", key, prefixed(editor->arena, "  ", block)));
    } else if (old->kind != NODE_NULL) {
        add_to(editor, old, block);
    } else {
        const char *indent =
            arena_printf(editor->arena, "%s  ", indent_at(editor, start_of(editor, name)));
        const size_t end = past_line(editor, end_of(editor, name));
        edit(editor, start_of(editor, old), end_of(editor, old), "");
        edit(editor, end, end, prefixed(editor->arena, indent, block));
    }
}

static const Node *first_node(const Node *collection, size_t index) {
    return collection->kind == NODE_MAP ? collection->keys[index] : collection->items[index];
}

static void remove_from_flow(Editor *editor, const Node *collection, size_t index) {
    size_t end = end_of(editor, collection->items[index]);
    const size_t gap = strspn(editor->text + end, " \r\n");
    if (editor->text[end + gap] == ',')
        end += gap + 1 + (editor->text[end + gap + 1] == ' ');
    edit(editor, start_of(editor, first_node(collection, index)), end, "");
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
static void rewrite_lines(Editor *editor, const Node *collection, size_t index, const char *why) {
    const Node *first = first_node(collection, index);
    if (!is_here(editor, first, collection))
        return;
    const size_t from = line_start(editor, start_of(editor, first));
    const size_t last = MAX(end_of(editor, first), end_of(editor, collection->items[index]));
    const size_t to = past_line(editor, last);
    const int depth = (int)strspn(editor->text + from, " ");
    g_autoptr(GString) text = g_string_new(NULL);
    if (why)
        g_string_append_printf(text, "%*s# %s\n", depth, "", why);
    for (size_t at = from; at < to; at += strcspn(editor->text + at, "\n") + 1) {
        const char *line = editor->text + at;
        const char *kept = why ? line + MIN(depth, (int)strspn(line, " ")) : comment_in(line);
        if (kept)
            g_string_append_printf(text, "%*s%s%.*s\n", depth, "", why ? "# " : "",
                                   (int)strcspn(kept, "\r\n"), kept);
    }
    edit(editor, from, to, arena_strdup(editor->arena, text->str));
}

void editor_remove(Editor *editor, const Node *collection, size_t index) {
    editor_retire(editor, collection, index, NULL);
}

void editor_retire(Editor *editor, const Node *map, size_t index, const char *why) {
    if (!is_here(editor, map, NULL))
        return;
    if (is_flow(editor, map))
        remove_from_flow(editor, map, index);
    else
        rewrite_lines(editor, map, index, why);
}

// The sort is stable, so what is added at one place keeps its order.
static int by_position(const void *left, const void *right) {
    const Edit *a = *(const Edit *const *)left;
    const Edit *b = *(const Edit *const *)right;
    return a->from != b->from ? (a->from > b->from) - (a->from < b->from)
                              : (a->to > b->to) - (a->to < b->to);
}

const char *editor_finish(Editor *editor, Diagnostic **error) {
    if (editor->elsewhere) {
        fail_at(error, editor->elsewhere->place,
                "this has to change, but it comes in through an alias or `extends`; change it by "
                "hand, as init --check says");
        return NULL;
    }
    g_ptr_array_sort(editor->edits, by_position);
    const bool windows = strstr(editor->text, "\r\n");
    g_autoptr(GString) result = g_string_new(NULL);
    size_t done = 0;
    EACH(const Edit, change, editor->edits) {
        if (change->from > done)
            g_string_append_len(result, editor->text + done, (gssize)(change->from - done));
        g_autoptr(GString) text = g_string_new(change->text);
        if (windows)
            g_string_replace(text, "\n", "\r\n", 0);
        g_string_append(result, text->str);
        done = MAX(done, change->to);
    }
    return arena_printf(editor->arena, "%s%s", result->str, editor->text + done);
}
