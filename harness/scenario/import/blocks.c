// Tasks, beans and notes as YAML.
#include <string.h>

#include "harness/scenario/import/draft.h"

const char *path_text(const Draft *draft, const char *path) {
    return yaml_text(draft->arena,
                     draft->base ? relative_path(draft->arena, draft->base, path) : path);
}

Datum *paths_datum(const Draft *draft, const GPtrArray *paths) {
    Datum *list = datum_list(draft->arena);
    EACH(const char, path, paths) {
        datum_add(list,
                  datum_text(draft->arena,
                             draft->base ? relative_path(draft->arena, draft->base, path) : path));
    }
    return list;
}

const char *paths_text(const Draft *draft, const GPtrArray *paths) {
    return yaml_of(draft->arena, paths_datum(draft, paths));
}

const char *profiles_text(const Draft *draft) {
    return yaml_of(draft->arena, datum_texts(draft->arena, draft->profiles));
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

const char *key_line(const Draft *draft, Key key) {
    Arena *arena = draft->arena;
    const char *comment = key.comment ? one_line(arena, key.comment) : NULL;
    if (!key.value)
        return arena_printf(arena, "# %s: ? (%s)\n", key.name, comment ? comment : "not known");
    return arena_printf(arena, "%s: %s%s%s\n", key.name, yaml_of(arena, key.value),
                        comment ? "  # " : "", comment ? comment : "");
}

static void add_key(const Draft *draft, GString *block, Key key) {
    g_string_append_printf(block, "  %s", key_line(draft, key));
}

const char *item_block(const Draft *draft, const Item *item, bool is_task) {
    Arena *arena = draft->arena;
    g_autoptr(GString) block = g_string_new(NULL);
    g_string_append_printf(block, "%s:\n", yaml_text(arena, item->name));
    add_key(draft, block,
            (Key){"source", datum_text(arena, source_text(draft, item->place)), NULL});
    EACH(const Key, key, item->keys) { add_key(draft, block, *key); }
    // A task's own keys may say how long it takes, as where its body only sets a flag.
    if (is_task && !key_named(item, "takes") && !key_named(item, "steps"))
        add_key(draft, block,
                (Key){"takes",
                      item->takes ? datum_duration(arena, item->takes) : datum_asked(arena), NULL});
    if (item->takes)
        add_key(draft, block, (Key){"takes-from", datum_text(arena, item->takes_from), NULL});
    return arena_strdup(arena, block->str);
}

const char *note_block(const Draft *draft, const Note *note) {
    Arena *arena = draft->arena;
    const char *subject =
        note->subject ? arena_printf(arena, "  for: %s\n", yaml_text(arena, note->subject)) : "";
    const char *settled =
        note->settled ? arena_printf(arena, "  settled: %s\n", yaml_text(arena, note->settled))
                      : "";
    return arena_printf(arena, "- rule: %s\n%s  at: %s\n  message: %s\n%s", rule_name(note),
                        subject, yaml_text(arena, source_text(draft, note->place)),
                        yaml_text(arena, note->message), settled);
}
