// Changes to a YAML tree. Each is given by the nodes as they were, and all are applied at the end:
// to the tree, or to its file, whose other text and comments stay as they are.
#pragma once

#include "harness/support/document/node.h"
#include "harness/support/lists.h"

typedef enum {
    EDIT_SET,     // the key gets the text, which is one line of YAML
    EDIT_APPEND,  // what the key holds, which may be nothing yet, gains the text's block
    EDIT_REPLACE, // the key gets the text's block
    EDIT_REMOVE,  // the entry or item goes; with a text, it stays as a comment under that line
    EDIT_RENAME,  // the key becomes the text
    EDIT_REMARK,  // the key's line gets the text as a comment
    EDIT_ORDER,   // the map's entries take the order of `names`, which has them all
} EditKind;

typedef struct {
    EditKind kind;
    const Node *collection;
    const char *key; // NULL in a list
    size_t index;    // in a list
    const char *text;
    const GPtrArray *names;
    bool optional; // it is passed over where the file cannot take it
} Edit;

typedef struct {
    Arena *arena;
    const char *path; // as in the places of the file's nodes
    GPtrArray *edits;
} Editor;

Editor *editor_new(Arena *arena, const char *path);
Edit *editor_add(Editor *editor, EditKind kind, const Node *map, const char *key, const char *text);
void editor_remove_item(Editor *editor, const Node *list, size_t index, const char *why);

const Node *edited_tree(const Editor *editor, const Node *root);
// NULL if a change fell on something that is written elsewhere, as behind an alias or `extends`.
const char *edited_text(const Editor *editor, const char *text, Diagnostic **error);
