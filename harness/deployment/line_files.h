// Files that are read by the line, and among them environment files such as .env.
#pragma once

#include "harness/deployment/reading.h"

// Adds an Entry for each NAME=value line of a file such as .env.
bool env_file_read(Arena *arena, const char *path, GPtrArray *entries, Diagnostic **error);

// Sets the launch's variables from such a file. One that is not there, or NULL, is a
// doubt.
bool set_variables_from_file(Reading *reading, const char *path, const char *as_written);

// The lines of a text file, without a byte-order mark or line ends. Free with g_strfreev().
char **lines_read(const char *path, Diagnostic **error);
