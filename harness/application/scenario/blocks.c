// Tasks, beans and notes as YAML.
#include <string.h>

#include "harness/application/scenario/draft.h"

const char *path_text(const Draft *draft, const char *path) {
    return yaml_text(draft->arena,
                     draft->base ? relative_path(draft->arena, draft->base, path) : path);
}

const char *profiles_text(const Draft *draft) {
    GPtrArray *texts = list_new(draft->arena);
    EACH(const char, name, draft->profiles) {
        g_ptr_array_add(texts, (void *)yaml_text(draft->arena, name));
    }
    return yaml_flow(draft->arena, "[]", texts);
}

const char *source_text(const Draft *draft, Place place) {
    if (!place.file)
        return "";
    const char *path = absolute_path(draft->arena, place.file);
    place.file = draft->project ? relative_path(draft->arena, draft->project->tree->folder, path)
                                : base_name(path);
    place.column = 0;
    return arena_keep(draft->arena, place_text(place), g_free);
}

const char *rule_name(const Note *note) {
    return note->kind == FINDING_SOURCE_NOT_UNDERSTOOD ? "unresolved"
                                                       : finding_rule(note->kind)->name;
}

const char *prefixed(Arena *arena, const char *prefix, const char *block) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *end; (end = strchr(block, '\n')); block = end + 1)
        g_string_append_printf(text, "%s%.*s\n", prefix, (int)(end - block), block);
    return arena_strdup(arena, text->str);
}

static void add_key(const Draft *draft, GString *block, Key key) {
    const char *comment = key.comment ? one_line(draft->arena, key.comment) : NULL;
    if (!key.value)
        g_string_append_printf(block, "  # %s: ? (%s)\n", key.name,
                               comment ? comment : "not known");
    else if (comment)
        g_string_append_printf(block, "  %s: %s  # %s\n", key.name, key.value, comment);
    else
        g_string_append_printf(block, "  %s: %s\n", key.name, key.value);
}

const char *item_block(const Draft *draft, const Item *item, bool is_task) {
    Arena *arena = draft->arena;
    g_autoptr(GString) block = g_string_new(NULL);
    g_string_append_printf(block, "%s:\n", yaml_text(arena, item->name));
    add_key(draft, block, (Key){"source", yaml_text(arena, source_text(draft, item->place)), NULL});
    EACH(const Key, key, item->keys) { add_key(draft, block, *key); }
    if (is_task)
        add_key(draft, block,
                (Key){"takes", item->takes ? yaml_duration(arena, item->takes) : "unknown", NULL});
    if (item->takes)
        add_key(draft, block, (Key){"takes-from", yaml_text(arena, item->takes_from), NULL});
    return arena_strdup(arena, block->str);
}

const char *note_block(const Draft *draft, const Note *note) {
    Arena *arena = draft->arena;
    return arena_printf(arena, "- rule: %s\n  at: %s\n  message: %s\n", rule_name(note),
                        yaml_text(arena, source_text(draft, note->place)),
                        yaml_text(arena, note->message));
}
