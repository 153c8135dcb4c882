// Overrides change the tree before it is checked, so they can do nothing that a file could not.
#pragma once

#include "harness/scenario/scenario.h"

enum { MAX_PATH_KEYS = 8 };

// Where an override landed, such as {"tasks", "a.b", "takes"}.
typedef struct {
    const char *keys[MAX_PATH_KEYS + 1]; // ends with NULL
    const char *written;
    Place place;
    bool removed;
    bool was_absent;
} Landing;

// The changed tree, or NULL. The arena owns what is new, the landing's parts among them.
const Node *override_apply(Arena *arena, const Node *tree, const Override *override,
                           Landing *landing, Diagnostic **error);

// Warns if that place governs nothing in the finished scenario.
void override_warn_if_idle(Scenario *scenario, const Landing *landing);
