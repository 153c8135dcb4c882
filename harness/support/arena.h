// Memory with one owner and one lifetime, so that trees and models can share their parts freely.
#pragma once

#include <glib.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

// Returns the pointer, which the arena now owns. It may be NULL.
void *arena_keep(Arena *arena, void *pointer, GDestroyNotify destroy);

// Zeroed, and never NULL, so that even an empty array has an end to compare with.
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))

char *arena_strdup(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) G_GNUC_PRINTF(2, 0);

// Containers that own nothing of what is put into them. The table's keys are text.
GPtrArray *arena_array(Arena *arena);
GArray *arena_array_of(Arena *arena, size_t item_size);
GHashTable *arena_table(Arena *arena);
