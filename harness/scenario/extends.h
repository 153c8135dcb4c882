// A scenario file and those that it extends, as one tree.
#pragma once

#include "harness/support/document/node.h"

// For a file and all that it extends together.
enum { MAX_SCENARIO_BYTES = 4 << 20, MAX_EXTENDS = 32 };

// The text is that of the file at path. The arena owns the result, which is a map, or NULL.
const Node *extends_resolve(Arena *arena, const char *path, const char *text, size_t length,
                            Diagnostic **error);
