// YAML or JSON text to trees of nodes. Aliases and merge keys are resolved. The limits count what a
// tree holds with its aliases written out, so any walk of a tree is bounded.
#pragma once

#include "harness/support/document/node.h"

enum { MAX_NESTING = 100, MAX_NODES = 1000000, MAX_TEXT_BYTES = 64 << 20 };

typedef enum {
    REPEATED_KEY_FAILS,
    REPEATED_KEY_REPLACES, // as kubectl reads manifests
} RepeatedKeys;

// Both give a list with one item for each document, all owned by the arena, or NULL.
const Node *documents_parse(Arena *arena, const char *file, const char *text, size_t length,
                            RepeatedKeys repeated, Diagnostic **error);
const Node *documents_read(Arena *arena, const char *path, RepeatedKeys repeated,
                           Diagnostic **error);
