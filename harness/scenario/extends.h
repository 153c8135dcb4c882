// A scenario file and those that it extends, as one tree.
#pragma once

#include "harness/support/document/node.h"

// For a file and all that it extends together.
enum { MAX_SCENARIO_BYTES = 4 << 20, MAX_EXTENDS = 32 };

// The text is that of the file at path. The arena owns the result, which is a map, or NULL.
const Node *extends_resolve(Arena *arena, const char *path, const char *text, size_t length,
                            Diagnostic **error);

// Gives the file that a path in a scenario means.
typedef const char *Locator(Arena *arena, const Node *path, const void *data);
// The same from the file. The locator may be NULL.
const Node *extends_read(Arena *arena, const char *path, Locator *locator, const void *data,
                         Diagnostic **error);
