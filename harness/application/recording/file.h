// The file that the agent writes, as docs/record.md describes it. Loading checks the type of every
// value and the keys that each entry needs, so its readers need no checks of their own.
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "harness/support/arena.h"
#include "harness/support/diagnostic.h"

// The arena owns it.
const json_t *recording_load(Arena *arena, const char *path, Diagnostic **error);
const json_t *recording_parse(Arena *arena, const char *path, const char *text, size_t length,
                              Diagnostic **error);

// What the agent leaves out is 0, false or NULL. The object may be NULL too.
static inline int64_t number_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}
static inline bool flag_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}
static inline const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}
static inline bool text_is(const json_t *object, const char *key, const char *wanted) {
    return wanted && g_strcmp0(text_at(object, key), wanted) == 0;
}
// The entry of a list under `key` whose id this is, or NULL.
const json_t *entry_with_id(const json_t *object, const char *key, const json_t *id);

// A loop over the list under a key. `break` and `continue` work.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_UNDER(item, object, key)                                                              \
    for (size_t item##_index = 0, item##_go = 1;                                                   \
         item##_go && item##_index < json_array_size(json_object_get(object, key));                \
         item##_index++)                                                                           \
        for (const json_t *item =                                                                  \
                 (item##_go = 0, json_array_get(json_object_get(object, key), item##_index));      \
             !item##_go; item##_go = 1)
// NOLINTEND(bugprone-macro-parentheses)
