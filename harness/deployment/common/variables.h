// $NAME, ${NAME} and ${NAME:-default}, as shells, Compose and Dockerfiles have them in common.
#pragma once

#include "harness/deployment/common/reading.h"

typedef struct {
    Reading *reading;
    GHashTable *known; // a name to its Entry
    const Entry *used; // the last variable that gave its value
    bool unset;        // some variable had neither a value nor a default
    bool hidden;       // some variable's value is not in the files
} Variables;

// Appends the value of the reference that starts with the $ at text, and returns what follows it.
const char *expand_reference(Variables *variables, const char *text, GString *out);
// The whole text, where $$ is a dollar sign. The arena owns the result.
const char *expand_text(Arena *arena, Variables *variables, const char *text);
