// Environment files. They look alike, but Compose and systemd each have a syntax of their own.
#pragma once

#include "harness/deployment/common/reading.h"

typedef enum {
    ENV_COMPOSE, // export, KEY: value, trailing comments, and variables that are expanded
    ENV_SYSTEMD, // none of these, and names of letters, digits and underscores alone
} EnvSyntax;

// Adds an Entry for each variable. Compose's references are looked up in `known`, a table of names
// to Entry that may be NULL, and then among the file's earlier lines.
bool env_file_read(Reading *reading, const char *path, EnvSyntax syntax, GHashTable *known,
                   GPtrArray *entries);

// Sets the launch's variables from such a file. One that is not there, or NULL, is a doubt.
bool set_variables_from_file(Reading *reading, const char *path, Word written, EnvSyntax syntax,
                             GHashTable *known);
