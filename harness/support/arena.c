#include "harness/support/arena.h"

typedef struct {
    void *pointer;
    GDestroyNotify destroy;
} Kept;

struct Arena {
    GArray *kept;
};

Arena *arena_new(void) {
    Arena *arena = g_new(Arena, 1);
    arena->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    return arena;
}

void arena_free(Arena *arena) {
    if (!arena)
        return;
    // Newest first, as a later object may refer to an earlier one.
    for (guint i = arena->kept->len; i-- > 0;) {
        Kept kept = g_array_index(arena->kept, Kept, i);
        kept.destroy(kept.pointer);
    }
    g_array_unref(arena->kept);
    g_free(arena);
}

void *arena_keep(Arena *arena, void *pointer, GDestroyNotify destroy) {
    Kept kept = {pointer, destroy};
    if (pointer)
        g_array_append_val(arena->kept, kept);
    return pointer;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    return arena_keep(arena, g_malloc0_n(MAX(count, 1), size), g_free);
}

char *arena_strdup(Arena *arena, const char *text) {
    return arena_keep(arena, g_strdup(text), g_free);
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    return arena_keep(arena, g_strdup_vprintf(format, arguments), g_free);
}

GPtrArray *arena_array(Arena *arena) {
    return arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GArray *arena_array_of(Arena *arena, size_t item_size) {
    return arena_keep(arena, g_array_new(FALSE, FALSE, (guint)item_size),
                      (GDestroyNotify)g_array_unref);
}

GHashTable *arena_table(Arena *arena) {
    return arena_keep(arena, g_hash_table_new(g_str_hash, g_str_equal),
                      (GDestroyNotify)g_hash_table_unref);
}
