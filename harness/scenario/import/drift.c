#include "harness/scenario/import/drift.h"

#include <string.h>

#include "harness/application/spring/pools/pool.h"
#include "harness/support/document/document.h"
#include "harness/support/times.h"

// The keys that drift when the sources no longer have them, and what their absence means.
static const struct {
    const char *key;
    const char *fallback;
} SOURCE_KEYS[] = {
    {"cron", NULL},
    {"zone", NULL},
    {"fixed-delay", NULL},
    {"fixed-rate", NULL},
    {"initial-delay", "0"},
    {"once", NULL},
    {"submit", NULL},
    {"consume", NULL},
    {"executor", BOOT_SCHEDULER},
    {"executor", BOOT_EXECUTOR},
    {"async", NULL},
    {"lock", NULL},
    {"at-least-for", "0"},
    {"using-db-time", "false"},
    {"keep-alive", "false"},
    {"type", NULL},
    {"beside", NULL},
    {"on-destroy", NULL},
    {"on-shutdown-hook", NULL},
};

#define REPORT(comparison, ...) g_ptr_array_add((comparison)->changes, g_strdup_printf(__VA_ARGS__))

static const Node *parsed(Arena *arena, const char *yaml) {
    const Node *documents =
        documents_parse(arena, "", yaml, strlen(yaml), REPEATED_KEY_FAILS, NULL);
    return documents && documents->count > 0 ? documents->items[0] : NULL;
}

static const char *shown(Arena *arena, const Node *node) {
    return arena_keep(arena, node_to_flow(node), g_free);
}

static bool same_text(const char *left, const char *right) {
    GsDuration a;
    GsDuration b;
    return g_strcmp0(left, right) == 0 ||
           (left && right && duration_parse(left, NOWHERE, &a, NULL) &&
            duration_parse(right, NOWHERE, &b, NULL) && a == b);
}

static bool same_value(const Node *left, const Node *right) {
    if (left->kind != right->kind || left->count != right->count)
        return false;
    for (size_t i = 0; i < left->count; i++)
        if (!same_value(left->items[i], right->items[i]))
            return false;
    return same_text(left->text, right->text);
}

static bool is_default(const char *key, const Node *value) {
    for (size_t i = 0; i < G_N_ELEMENTS(SOURCE_KEYS); i++)
        if (strcmp(key, SOURCE_KEYS[i].key) == 0 && SOURCE_KEYS[i].fallback &&
            same_text(SOURCE_KEYS[i].fallback, value->text))
            return true;
    return value->kind == NODE_NULL;
}

static bool comes_from_sources(const char *key) {
    for (size_t i = 0; i < G_N_ELEMENTS(SOURCE_KEYS); i++)
        if (strcmp(key, SOURCE_KEYS[i].key) == 0)
            return true;
    for (size_t i = 0; pool_key(i); i++)
        if (strcmp(key, pool_key(i)) == 0)
            return true;
    return false;
}

static void remove_if_stale(const Comparison *comparison, const char *owner, const Node *map,
                            size_t index) {
    const char *key = map->keys[index]->text;
    if (!comes_from_sources(key) || is_default(key, map->items[index]))
        return;
    REPORT(comparison, "changed: %s has %s: %s, which the sources do not", owner, key,
           shown(comparison->arena, map->items[index]));
    editor_remove(comparison->editor, map, index);
}

static void compare_key(const Comparison *comparison, const char *owner, const Node *map,
                        const char *key, const Node *now, const char *yaml) {
    const Node *old = node_get(map, key);
    if (!now || (old ? same_value(old, now) && now->kind != NODE_MAP : is_default(key, now)) ||
        (old && g_strv_contains(WORDS("submit", "rate"), key)))
        return;
    if (!old || old->kind != NODE_MAP || now->kind != NODE_MAP) {
        REPORT(comparison, "changed: %s has %s: %s, and the sources have %s", owner, key,
               old ? shown(comparison->arena, old) : "nothing", yaml);
        editor_set(comparison->editor, map, key, yaml);
        return;
    }
    for (size_t i = 0; i < now->count; i++)
        compare_key(comparison, owner, old, now->keys[i]->text, now->items[i],
                    shown(comparison->arena, now->items[i]));
    for (size_t i = 0; i < old->count && strcmp(key, "lock") == 0; i++)
        if (!node_get(now, old->keys[i]->text))
            remove_if_stale(comparison, owner, old, i);
}

static void follow_place(const Comparison *comparison, const Node *map, const char *key,
                         Place place) {
    const Node *old = node_get(map, key);
    const char *now = source_text(comparison->draft, place);
    if (node_text(old) && strcmp(old->text, now) != 0 &&
        g_strcmp0(old->place.file, comparison->draft->path) == 0)
        editor_set(comparison->editor, map, key, yaml_text(comparison->arena, now));
}

static void compare_item(const Comparison *comparison, const Item *item, const Node *old) {
    Arena *arena = comparison->arena;
    follow_place(comparison, old, "source", item->place);
    if (item->takes && g_strcmp0(node_text(node_get(old, "takes")), "unknown") == 0) {
        editor_set(comparison->editor, old, "takes",
                   yaml_of(arena, datum_duration(arena, item->takes)));
        editor_set(comparison->editor, old, "takes-from", yaml_text(arena, item->takes_from));
    }
    // The user has written what the sources do not tell.
    if (item->unresolved || item->is_sketch)
        return;
    EACH(const Key, key, item->keys) {
        if (key->value)
            compare_key(comparison, item->name, old, key->name,
                        parsed(arena, yaml_of(arena, key->value)), yaml_of(arena, key->value));
    }
    for (size_t i = 0; i < old->count; i++)
        if (!key_named(item, old->keys[i]->text))
            remove_if_stale(comparison, item->name, old, i);
}

static void retire(const Comparison *comparison, const Node *section, size_t index,
                   const Item *item, const char *noun) {
    const char *name = section->keys[index]->text;
    const char *why =
        item ? one_line(comparison->arena, item->left_out) : "it is not in the sources";
    REPORT(comparison, "gone: %s %s: %s", noun, name, why);
    editor_retire(comparison->editor, section, index,
                  arena_printf(comparison->arena, "%s: %s", item ? "Inactive" : "Gone", why));
    // An expectation that names no task is an error.
    for (const char *const *group = WORDS("tasks", "locks", "consumers"); *group; group++) {
        const Node *expected = node_at(comparison->tree, "expect", *group, NULL);
        for (size_t i = 0; expected && i < expected->count; i++)
            if (strcmp(expected->keys[i]->text, name) == 0)
                editor_retire(comparison->editor, expected, i, "Its task is gone.");
    }
}

static void compare_section(const Comparison *comparison, const char *name, const char *noun,
                            const GPtrArray *items) {
    const Draft *draft = comparison->draft;
    const Node *section = node_get(comparison->tree, name);

    for (size_t i = 0; section && i < section->count; i++) {
        const Item *item = item_named(items, section->keys[i]->text);
        if (item && (!item->left_out || item->unresolved))
            compare_item(comparison, item, section->items[i]);
        else if (node_get(section->items[i], "source"))
            retire(comparison, section, i, item, noun);
    }
    g_autoptr(GString) added = g_string_new(NULL);
    EACH(const Item, item, items) {
        if (item->left_out || node_get(section, item->name))
            continue;
        REPORT(comparison, "new: %s %s at %s", noun, item->name, source_text(draft, item->place));
        g_string_append(added, item_block(draft, item, items == draft->inventory->tasks));
    }
    if (added->len > 0)
        editor_append(comparison->editor, comparison->tree, name, added->str);
}

static bool is_same_note(const Note *note, const Node *old) {
    return g_strcmp0(node_text(node_get(old, "message")), note->message) == 0;
}

// The platform's files and the assumed properties are chosen once, and then are the user's.
static bool is_about_settings(const Node *note) {
    const char *message = node_text(node_get(note, "message"));
    return message && (strstr(message, "platform.from") || strstr(message, ASSUMED_SECTION));
}

static void compare_notes(const Comparison *comparison, const Node *sources) {
    const Draft *draft = comparison->draft;
    const Node *notes = node_get(sources, "notes");
    g_autoptr(GPtrArray) unmatched = g_ptr_array_copy(draft->inventory->notes, NULL, NULL);
    for (size_t i = 0; notes && i < notes->count; i++) {
        guint match = 0;
        while (match < unmatched->len && !is_same_note(unmatched->pdata[match], notes->items[i]))
            match++;
        if (match < unmatched->len) {
            const Note *note = g_ptr_array_steal_index(unmatched, match);
            follow_place(comparison, notes->items[i], "at", note->place);
        } else if (!is_about_settings(notes->items[i])) {
            const char *message = node_text(node_get(notes->items[i], "message"));
            REPORT(comparison, "gone: the note that %s", message ? message : "has no message");
            editor_remove(comparison->editor, notes, i);
        }
    }
    g_autoptr(GString) added = g_string_new(NULL);
    EACH(const Note, note, unmatched) {
        REPORT(comparison, "new: note at %s: %s", source_text(draft, note->place), note->message);
        g_string_append(added, note_block(draft, note));
    }
    if (added->len > 0 && sources)
        editor_append(comparison->editor, sources, "notes", added->str);
    else if (added->len > 0)
        editor_append(comparison->editor, comparison->tree, "sources",
                      arena_printf(comparison->arena, "notes:\n%s",
                                   prefixed(comparison->arena, "  ", added->str)));
}

// "3.5" stands for any of its patches. sources.boot is what the build said when it was overruled.
static void compare_boot(const Comparison *comparison, const Node *sources) {
    const char *built = comparison->draft->built_with.text;
    const Node *map = node_get(sources, "boot") ? sources : node_get(comparison->tree, "spring");
    const char *known = node_text(node_get(map, "boot"));
    if (!built || !known || (g_str_has_prefix(built, known) && strchr(".", built[strlen(known)])))
        return;
    REPORT(comparison, "changed: the build has Boot %s, not %s", built, known);
    editor_set(comparison->editor, map, "boot", yaml_text(comparison->arena, built));
}

void find_drift(const Draft *draft, const Node *tree, Editor *editor, GPtrArray *changes) {
    const Comparison comparison = {draft, draft->arena, tree, editor, changes};
    const Node *sources = node_get(tree, "sources");
    compare_boot(&comparison, sources);
    compare_notes(&comparison, sources);
    compare_section(&comparison, "beans", "bean", draft->inventory->beans);
    compare_section(&comparison, "tasks", "task", draft->inventory->tasks);
    follow_expectations(&comparison);
}
