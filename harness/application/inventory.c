#include "harness/application/inventory.h"

#include "harness/support/document/node.h"
#include "reports/views/words.h"

Inventory *inventory_new(Arena *arena) {
    Inventory *inventory = ARENA_NEW(arena, Inventory, 1);
    *inventory =
        (Inventory){arena, list_new(arena), list_new(arena), list_new(arena), table_new(arena)};
    return inventory;
}

Item *item_add(Inventory *inventory, GPtrArray *items, const char *name, Place place) {
    Item *item = ARENA_NEW(inventory->arena, Item, 1);
    item->name = one_line(inventory->arena, name);
    item->place = place;
    item->keys = list_new(inventory->arena);
    g_ptr_array_add(items, item);
    return item;
}

Item *item_named(const GPtrArray *items, const char *name) {
    Item *found = NULL;
    EACH(Item, item, items) {
        if (strcmp(item->name, name) == 0 && (!found || !item->left_out))
            found = item;
    }
    return found;
}

void item_unresolved(Inventory *inventory, Item *item, const char *reason) {
    if (item->left_out)
        return;
    item->left_out = reason;
    item->unresolved = true;
    const guint before = inventory->notes->len;
    note_unresolved(inventory, item->place, "%s is left out: %s", item->name, reason);
    if (inventory->notes->len > before)
        ((Note *)inventory->notes->pdata[before])->left_out = item;
}

void item_restore(Inventory *inventory, Item *item) {
    item->left_out = NULL;
    item->unresolved = false;
    EACH(Note, note, inventory->notes) {
        if (note->left_out == item)
            g_ptr_array_remove(inventory->notes, note);
    }
}

void items_name_uniquely(Inventory *inventory, GPtrArray *items) {
    GHashTable *uses = table_new(inventory->arena);
    for (int switched_off = 0; switched_off <= 1; switched_off++) {
        EACH(Item, item, items) {
            if ((item->left_out && !item->unresolved) != switched_off)
                continue;
            const int use = GPOINTER_TO_INT(g_hash_table_lookup(uses, item->name)) + 1;
            g_hash_table_insert(uses, g_strdup(item->name), GINT_TO_POINTER(use));
            if (use > 1)
                item->name = arena_printf(inventory->arena, "%s-%d", item->name, use);
        }
    }
}

Key *key_named(const Item *item, const char *name) {
    EACH(Key, key, item->keys) {
        if (strcmp(key->name, name) == 0)
            return key;
    }
    return NULL;
}

bool any_task_has(const Inventory *inventory, const char *key) {
    EACH(const Item, task, inventory->tasks) {
        if (!task->left_out && (!key || key_named(task, key)))
            return true;
    }
    return false;
}

Key *key_set(Inventory *inventory, Item *item, const char *name, const char *value) {
    Key *key = key_named(item, name);
    if (!key) {
        key = ARENA_NEW(inventory->arena, Key, 1);
        g_ptr_array_add(item->keys, key);
    }
    *key = (Key){.name = name, .value = value};
    return key;
}

void key_remove(Item *item, const char *name) {
    g_ptr_array_remove(item->keys, key_named(item, name));
}

void note_add(Inventory *inventory, FindingKind kind, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_hash_table_add(inventory->noted,
                          g_strdup_printf("%s:%d:%s", place.file, place.line, message)))
        return;
    Note *note = ARENA_NEW(inventory->arena, Note, 1);
    place.file = arena_strdup(inventory->arena, place.file);
    *note = (Note){kind, place, one_line(inventory->arena, message), NULL};
    g_ptr_array_add(inventory->notes, note);
}

const char *one_line(Arena *arena, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) line = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_isgraph(letter) ? letter : ' ');
    }
    return arena_strdup(arena, line->str);
}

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

const char *yaml_duration(Arena *arena, GsDuration duration) {
    return duration < 0 ? arena_printf(arena, "%" G_GINT64_FORMAT "ms", duration)
                        : arena_strdup(arena, duration_word(duration).text);
}

const char *yaml_flow(Arena *arena, const char *brackets, const GPtrArray *parts) {
    g_autoptr(GString) text = g_string_new(NULL);
    EACH(const char, part, parts) { g_string_append_printf(text, text->len ? ", %s" : "%s", part); }
    return arena_printf(arena, "%c%s%c", brackets[0], text->str, brackets[1]);
}
