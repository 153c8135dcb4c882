// Values as one line of YAML, owned by the arena.
#pragma once

#include "harness/application/datum.h"
#include "harness/support/document/node.h"

const char *yaml_text(Arena *arena, const char *text);
const char *yaml_of(Arena *arena, const Datum *datum);
const char *yaml_of_node(Arena *arena, const Node *node);

// The tree that a file with that value has. The file is the one that paths in it start from.
const Node *node_of(Arena *arena, const Datum *datum, const char *file);
