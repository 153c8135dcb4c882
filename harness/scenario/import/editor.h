// Changes to a YAML file that leave the rest of its text, comments included, as it is. Each is
// given by the nodes of the file as it was, in block or flow style, and all are applied at the end.
#pragma once

#include "harness/application/lists.h"
#include "harness/support/document/node.h"

typedef struct Editor Editor;

// The arena owns it. The path is that in the places of the file's nodes.
Editor *editor_new(Arena *arena, const char *path, const char *text);

// Gives the map's key this value, which is one line of YAML.
void editor_set(Editor *editor, const Node *map, const char *key, const char *value);
// Adds a block of entries or items to what the map's key holds, which may be nothing yet.
void editor_append(Editor *editor, const Node *map, const char *key, const char *block);
// Removes an entry or an item, and keeps the comments on its lines.
void editor_remove(Editor *editor, const Node *collection, size_t index);
// Turns an entry into a comment, under a line that says why.
void editor_retire(Editor *editor, const Node *map, size_t index, const char *why);

// NULL if a change fell on something that is written elsewhere, as behind an alias or `extends`.
const char *editor_finish(Editor *editor, Diagnostic **error);
