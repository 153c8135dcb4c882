#include "harness/scenario/import/editor.h"

#include <string.h>

#include "harness/support/document/document.h"

Editor *editor_new(Arena *arena, const char *path) {
    Editor *editor = ARENA_NEW(arena, Editor, 1);
    *editor = (Editor){arena, path, list_new(arena)};
    return editor;
}

Edit *editor_add(Editor *editor, EditKind kind, const Node *map, const char *key,
                 const char *text) {
    Edit *edit = ARENA_NEW(editor->arena, Edit, 1);
    *edit = (Edit){.kind = kind, .collection = map, .key = key, .text = text};
    g_ptr_array_add(editor->edits, edit);
    return edit;
}

void editor_remove_item(Editor *editor, const Node *list, size_t index, const char *why) {
    editor_add(editor, EDIT_REMOVE, list, NULL, why)->index = index;
}

static const Node *parsed(const Editor *editor, const char *yaml) {
    return documents_parse(editor->arena, editor->path, yaml, strlen(yaml), REPEATED_KEY_REPLACES,
                           NULL)
        ->items[0];
}

static const Node *key_node(const Editor *editor, const char *key, const Node *near) {
    return node_new(editor->arena, NODE_SCALAR, key, near->place);
}

static void put_all(NodeBuilder *builder, const Node *from) {
    for (size_t i = 0; from && i < from->count; i++)
        node_builder_put(builder, from->kind == NODE_MAP ? from->keys[i] : NULL, from->items[i]);
}

static const Node *joined(const Editor *editor, const Node *old, const Node *more) {
    g_auto(NodeBuilder) all = node_builder_new();
    put_all(&all, old);
    put_all(&all, more);
    return node_builder_finish(&all, editor->arena, more->kind, (old ? old : more)->place);
}

// The key is NULL in a list, and the old value for a new key. Gives NULL for one that goes.
static const Node *edited_entry(const Editor *editor, const GPtrArray *edits, const Node **key,
                                size_t index, const Node *value) {
    const char *name = *key ? (*key)->text : NULL;
    EACH(const Edit, edit, edits) {
        if (name ? g_strcmp0(edit->key, name) != 0 : edit->index != index)
            continue;
        if (edit->kind == EDIT_REMOVE)
            return NULL;
        if (edit->kind == EDIT_SET || edit->kind == EDIT_REPLACE)
            value = parsed(editor, edit->text);
        else if (edit->kind == EDIT_APPEND)
            value = joined(editor, value, parsed(editor, edit->text));
        else if (edit->kind == EDIT_RENAME && *key)
            *key = key_node(editor, edit->text, *key);
    }
    return value;
}

static const Node *reordered(const Editor *editor, const Node *map, const GPtrArray *names) {
    g_auto(NodeBuilder) entries = node_builder_new();
    EACH(const char, name, names) {
        node_builder_put(&entries, node_key(map, name), node_get(map, name));
    }
    return node_builder_finish(&entries, editor->arena, NODE_MAP, map->place);
}

const Node *edited_tree(const Editor *editor, const Node *root) {
    if (editor->edits->len == 0 || (root->kind != NODE_MAP && root->kind != NODE_LIST))
        return root;
    g_autoptr(GPtrArray) edits = g_ptr_array_new();
    EACH(Edit, edit, editor->edits) {
        if (edit->collection == root && edit->kind == EDIT_ORDER)
            return reordered(editor, root, edit->names);
        if (edit->collection == root)
            g_ptr_array_add(edits, edit);
    }
    g_auto(NodeBuilder) entries = node_builder_new();
    for (size_t i = 0; i < root->count; i++) {
        const Node *key = root->kind == NODE_MAP ? root->keys[i] : NULL;
        const Node *value =
            edited_entry(editor, edits, &key, i, edited_tree(editor, root->items[i]));
        if (value)
            node_builder_put(&entries, key, value);
    }
    EACH(const Edit, edit, edits) {
        if (!edit->key || node_get(root, edit->key))
            continue;
        const Node *key = key_node(editor, edit->key, root);
        const Node *value = edited_entry(editor, edits, &key, 0, NULL);
        if (value)
            node_builder_put(&entries, key, value);
    }
    return node_builder_finish(&entries, editor->arena, root->kind, root->place);
}
