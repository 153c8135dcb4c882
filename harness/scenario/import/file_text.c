#include "harness/scenario/import/file_text.h"

#include <string.h>

typedef struct {
    size_t from;
    size_t to;
    const char *text;
} Splice;

FileText file_text_new(Arena *arena, const char *text) {
    if (!g_str_has_suffix(text, "\n"))
        text = arena_printf(arena, "%s%s", text, strstr(text, "\r\n") ? "\r\n" : "\n");
    const FileText file = {arena, text, strlen(text), list_new(arena), list_new(arena)};
    g_ptr_array_add(file.lines, (void *)(text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0)));
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        g_ptr_array_add(file.lines, (void *)(at + 1));
    return file;
}

static size_t offset_at(const FileText *file, int line, int column) {
    const char *at = file->lines->pdata[CLAMP(line, 1, (int)file->lines->len) - 1];
    for (; column > 1 && *at; column--)
        at = g_utf8_find_next_char(at, NULL);
    return (size_t)(at - file->text);
}

size_t start_of(const FileText *file, const Node *node) {
    return offset_at(file, node->place.line, node->place.column);
}

// Of a block collection, the first entry may be a key that is itself quoted, but never a bracket.
bool is_flow(const FileText *file, const Node *node) {
    const char *at = file->text + start_of(file, node);
    if (*at == '&')
        at += strcspn(at, " \n");
    return strchr("{[", at[strspn(at, " ")]) != NULL;
}

size_t end_of(const FileText *file, const Node *node) {
    if (node->count == 0 || is_flow(file, node))
        return offset_at(file, node->end_line, node->end_column);
    size_t end = start_of(file, node);
    for (size_t i = 0; i < node->count; i++) {
        const size_t key_end = node->kind == NODE_MAP ? end_of(file, node->keys[i]) : 0;
        const size_t item_end = end_of(file, node->items[i]);
        end = MAX(end, MAX(key_end, item_end));
    }
    return end;
}

size_t line_start(const FileText *file, size_t at) {
    while (at > 0 && file->text[at - 1] != '\n')
        at--;
    return at;
}

size_t past_line(const FileText *file, size_t at) {
    return at > 0 && file->text[at - 1] == '\n' ? at : at + strcspn(file->text + at, "\n") + 1;
}

const char *indent_at(const FileText *file, size_t at) {
    return arena_printf(file->arena, "%*s", (int)(at - line_start(file, at)), "");
}

void splice(FileText *file, size_t from, size_t to, const char *text) {
    Splice *change = ARENA_NEW(file->arena, Splice, 1);
    *change = (Splice){from, MIN(to, file->length), text};
    g_ptr_array_add(file->splices, change);
}

// Where several blocks end on one line, what is added to the innermost comes first. Otherwise the
// sort is stable.
static int by_position(const void *left, const void *right) {
    const Splice *a = *(const Splice *const *)left;
    const Splice *b = *(const Splice *const *)right;
    if (a->from != b->from)
        return a->from > b->from ? 1 : -1;
    if (a->to != b->to)
        return a->to > b->to ? 1 : -1;
    return (int)strspn(b->text, " -") - (int)strspn(a->text, " -");
}

const char *spliced_text(FileText *file) {
    g_ptr_array_sort(file->splices, by_position);
    const bool windows = strstr(file->text, "\r\n");
    g_autoptr(GString) result = g_string_new(NULL);
    size_t done = 0;
    EACH(const Splice, change, file->splices) {
        if (change->from > done)
            g_string_append_len(result, file->text + done, (gssize)(change->from - done));
        g_autoptr(GString) text = g_string_new(change->text);
        g_string_replace(text, "\r\n", "\n", 0);
        if (windows)
            g_string_replace(text, "\n", "\r\n", 0);
        g_string_append(result, text->str);
        done = MAX(done, change->to);
    }
    return arena_printf(file->arena, "%s%s", result->str, file->text + done);
}
