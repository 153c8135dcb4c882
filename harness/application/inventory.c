#include "harness/application/inventory.h"

#include <string.h>

Inventory *inventory_new(Arena *arena) {
    Inventory *inventory = ARENA_NEW(arena, Inventory, 1);
    *inventory = (Inventory){.arena = arena,
                             .tasks = list_new(arena),
                             .beans = list_new(arena),
                             .notes = list_new(arena),
                             .noted = table_new(arena)};
    inventory->settings = item_add(inventory, list_new(arena), "spring", NOWHERE);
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

Key *key_set(Inventory *inventory, Item *item, const char *name, const Datum *value) {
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

Note *note_add(Inventory *inventory, FindingKind kind, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Note *note = ARENA_NEW(inventory->arena, Note, 1);
    place.file = arena_strdup(inventory->arena, place.file);
    *note = (Note){.kind = kind, .place = place, .message = one_line(inventory->arena, message)};
    if (g_hash_table_add(inventory->noted,
                         g_strdup_printf("%s:%d:%s", place.file, place.line, message)))
        g_ptr_array_add(inventory->notes, note);
    return note;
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
