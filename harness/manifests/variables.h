// $NAME, ${NAME} and ${NAME:-default}, as shells, Compose and Dockerfiles have them in common.
#pragma once

#include "harness/manifests/reading.h"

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

// Adds an Entry for each NAME=value line of a file such as .env.
bool env_file_read(Arena *arena, const char *path, GPtrArray *entries, Diagnostic **error);

// Sets the launch's variables from such a file. One that is not there, or NULL, qualifies the
// verdict.
bool set_variables_from_file(Reading *reading, const char *path, const char *as_written);

// The lines of a text file, without a byte-order mark or line ends. Free with g_strfreev().
char **lines_read(const char *path, Diagnostic **error);
char **lines_of(const char *text);
