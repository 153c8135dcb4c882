#include "harness/support/lists.h"

GPtrArray *list_new(Arena *arena) {
    return arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GHashTable *table_new(Arena *arena) {
    return arena_keep(arena, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      (GDestroyNotify)g_hash_table_unref);
}

GHashTable *identity_table_new(Arena *arena) {
    return arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
}

void list_add_once(GPtrArray *list, const void *item) {
    if (item && !g_ptr_array_find(list, item, NULL))
        g_ptr_array_add(list, (void *)item);
}

const char *const *list_ended(Arena *arena, const GPtrArray *list) {
    const char **texts = ARENA_NEW(arena, const char *, list->len + 1);
    for (guint i = 0; i < list->len; i++)
        texts[i] = list->pdata[i];
    return texts;
}
