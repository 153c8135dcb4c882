#include "harness/scenario/import/checkout.h"

#include <string.h>

#include "harness/scenario/extends.h"
#include "harness/scenario/import/draft.h"
#include "harness/scenario/import/editor.h"
#include "harness/scenario/sections/reader.h"
#include "harness/support/file.h"

static const struct {
    const char *section;
    const char *key;
} PATHS[] = {{"sources", "from"},
             {"sources", "actuator"},
             {"spring", "config"},
             {"spring", "class-path"},
             {"platform", "from"}};

Checkout checkout_in(Arena *arena, const char *folder) {
    const char *here = absolute_path(arena, ".");
    const char *root = here;
    while (!path_if_there(arena, root, ".git") && strcmp(root, "/") != 0)
        root = parent_of(arena, root);
    return (Checkout){path_if_there(arena, root, ".git") ? root : here,
                      absolute_path(arena, folder)};
}

static const char *moved(Arena *arena, const char *path, const char *from, const char *to) {
    const char *rest = relative_path(arena, from, path);
    return is_within(path, from) ? arena_keep(arena, g_canonicalize_filename(rest, to), g_free)
                                 : path;
}

const char *checkout_path(Arena *arena, const Checkout *checkout, const char *path) {
    path = absolute_path(arena, path);
    return is_within(path, checkout->copy) ? path
                                           : moved(arena, path, checkout->root, checkout->copy);
}

// A path that leaves the repository counts from the repository, and not from the checkout.
static const char *locate(Arena *arena, const Node *written, const void *data) {
    const Checkout *checkout = data;
    g_autofree char *path = path_beside(written->place.file, written->text);
    const char *whole = absolute_path(arena, path);
    if (is_within(whole, checkout->copy))
        return whole;
    g_autofree char *beside_original = path_beside(
        moved(arena, written->place.file, checkout->copy, checkout->root), written->text);
    return checkout_path(arena, checkout,
                         g_path_is_absolute(written->text) || g_file_test(path, G_FILE_TEST_EXISTS)
                             ? whole
                             : beside_original);
}

static void relocate(Editor *editor, const Checkout *checkout, const Node *map, const char *key) {
    Arena *arena = editor->arena;
    const Node *paths = node_given(map, key);
    Datum *located = datum_list(arena);
    for (size_t i = 0; i < list_count(paths); i++)
        if (node_text(list_item(paths, i)))
            datum_add(located, datum_text(arena, locate(arena, list_item(paths, i), checkout)));
    if (located->items->len > 0)
        editor_add(editor, EDIT_SET, map, key,
                   yaml_of(arena, node_text(paths) ? located->items->pdata[0] : located));
}

const Node *checkout_tree(Arena *arena, const Checkout *checkout, const char *path,
                          Diagnostic **error) {
    const Node *tree = extends_read(arena, path, locate, checkout, error);
    if (!tree || !check_tree(tree, error))
        return NULL;
    const Node *variants = node_given(tree, "variants");
    Editor *editor = editor_new(arena, path);
    for (size_t i = 0; i < G_N_ELEMENTS(PATHS); i++) {
        relocate(editor, checkout, node_get(tree, PATHS[i].section), PATHS[i].key);
        for (size_t j = 0; variants && j < variants->count; j++)
            relocate(editor, checkout, variants->items[j],
                     arena_printf(arena, "%s.%s", PATHS[i].section, PATHS[i].key));
    }
    return edited_tree(editor, tree);
}

const char *shared_absolute_path(const Node *left, const Node *right) {
    for (size_t i = 0; i < G_N_ELEMENTS(PATHS); i++) {
        const Node *ours = node_given(node_get(left, PATHS[i].section), PATHS[i].key);
        const Node *theirs = node_given(node_get(right, PATHS[i].section), PATHS[i].key);
        for (size_t j = 0; j < MIN(list_count(ours), list_count(theirs)); j++) {
            const char *path = list_item(ours, j)->text;
            if (g_path_is_absolute(path) && strcmp(path, list_item(theirs, j)->text) == 0)
                return path;
        }
    }
    return NULL;
}
