// Containers that an arena owns, and a loop over a list.
#pragma once

#include "harness/support/arena.h"

// A list of texts, ended by a NULL.
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Neither owns its values. The table's keys are text, and it frees them.
GPtrArray *list_new(Arena *arena);
GHashTable *table_new(Arena *arena);
// Its keys are addresses.
GHashTable *identity_table_new(Arena *arena);
// Adds the item unless it is NULL or there already.
void list_add_once(GPtrArray *list, const void *item);
// The list's texts, ended by a NULL.
const char *const *list_ended(Arena *arena, const GPtrArray *list);

// The list is evaluated at each step, and may grow meanwhile. `break` and `continue` work.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH(type, item, list)                                                                     \
    for (guint item##_index = 0, item##_go = 1; item##_go && item##_index < (list)->len;           \
         item##_index++)                                                                           \
        for (type *item = (item##_go = 0, (list)->pdata[item##_index]); !item##_go; item##_go = 1)

// For a GArray of structs.
#define EACH_IN(type, item, array)                                                                 \
    for (type *item = (type *)(void *)(array)->data;                                               \
         item && item < (type *)(void *)(array)->data + (array)->len; item++)
// NOLINTEND(bugprone-macro-parentheses)
