// The "did you mean" behind a misspelt name.
#pragma once

#include <stddef.h>

// Insertions, deletions, changes and swaps of neighbours, ignoring ASCII case. SIZE_MAX for words
// too long to be anybody's typing.
size_t edit_distance(const char *from, const char *to);

// The nearest of the NULL-terminated choices, or NULL if none is near.
const char *nearest_word(const char *word, const char *const *choices);
