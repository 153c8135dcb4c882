#include "harness/scenario/extends.h"

#include <stdlib.h>

#include "harness/scenario/sections/reader.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

typedef struct {
    Arena *arena;
    const Node *files[MAX_EXTENDS + 1]; // each extends the next
    const char *real_paths[MAX_EXTENDS + 1];
    size_t count;
    size_t bytes;
    size_t nodes;
    Locator *locator;
    const void *data;
    Diagnostic **error;
} Chain;

static const Node *only_document(const Node *documents, Diagnostic **error) {
    const Node *found = NULL;
    for (size_t i = 0; i < documents->count; i++) {
        const Node *document = documents->items[i];
        if (document->kind == NODE_NULL)
            continue;
        if (found) {
            fail_at(error, document->place, "a second document; a file holds one scenario");
            return NULL;
        }
        found = document;
    }
    if (!found)
        fail_at(error, (Place){documents->place.file, 1, 1},
                "the file is empty; a scenario needs at least spring: {boot: \"3.5\"}");
    else if (found->kind != NODE_MAP)
        fail_at(error, found->place, "a scenario is a map of keys, but this is %s",
                node_kind_name(found));
    return found && found->kind == NODE_MAP ? found : NULL;
}

static size_t count_nodes(const Node *node) {
    size_t count = node->kind == NODE_MAP ? node->count + 1 : 1;
    for (size_t i = 0; i < node->count; i++)
        count += count_nodes(node->items[i]);
    return count;
}

static bool add_file(Chain *chain, const char *path, const char *text, size_t length) {
    const Node *documents =
        documents_parse(chain->arena, path, text, length, REPEATED_KEY_FAILS, chain->error);
    const Node *root = documents ? only_document(documents, chain->error) : NULL;
    if (!root)
        return false;
    chain->real_paths[chain->count] = arena_keep(chain->arena, realpath(path, NULL), free);
    chain->files[chain->count++] = root;
    chain->bytes += length;
    chain->nodes += count_nodes(root);
    if (chain->bytes > MAX_SCENARIO_BYTES || chain->nodes > MAX_NODES)
        return fail_at(chain->error, IN_FILE(path),
                       "a scenario and what it extends are over the limit of %d MiB or %d values; "
                       "split the scenario",
                       MAX_SCENARIO_BYTES >> 20, MAX_NODES);
    for (size_t i = 0; i + 1 < chain->count; i++)
        if (chain->real_paths[i] &&
            g_strcmp0(chain->real_paths[i], chain->real_paths[chain->count - 1]) == 0)
            return fail_at(
                chain->error, node_given(chain->files[chain->count - 2], "extends")->place,
                "extends forms a cycle: it leads back to %s", chain->files[i]->place.file);
    return true;
}

static bool add_parent(Chain *chain, const Node *extends) {
    if (!shape_check(&text_shape, "extends", extends, chain->error))
        return false;
    if (chain->count > MAX_EXTENDS)
        return fail_at(chain->error, extends->place,
                       "extends goes deeper than the limit of %d files; merge some of them",
                       MAX_EXTENDS);
    g_autofree char *path = chain->locator
                                ? g_strdup(chain->locator(chain->arena, extends, chain->data))
                                : path_beside(extends->place.file, extends->text);
    g_autoptr(Diagnostic) unread = NULL;
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_SCENARIO_BYTES, &length, &unread);
    if (!text)
        return fail_at(chain->error, extends->place, "extends %s: %s", path, unread->cause);
    return add_file(chain, path, text, length);
}

static const Node *resolve(Chain chain, const char *path, const char *text, size_t length) {
    if (!add_file(&chain, path, text, length))
        return NULL;
    for (const Node *extends; (extends = node_given(chain.files[chain.count - 1], "extends"));)
        if (!add_parent(&chain, extends))
            return NULL;
    const Node *tree = NULL;
    do
        tree = shape_merge(chain.arena, &scenario_shape, tree, chain.files[--chain.count],
                           chain.error);
    while (tree && chain.count > 0);
    return tree;
}

const Node *extends_resolve(Arena *arena, const char *path, const char *text, size_t length,
                            Diagnostic **error) {
    return resolve((Chain){.arena = arena, .error = error}, path, text, length);
}

const Node *extends_read(Arena *arena, const char *path, Locator *locator, const void *data,
                         Diagnostic **error) {
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_SCENARIO_BYTES, &length, error);
    return text ? resolve((Chain){.arena = arena, .locator = locator, .data = data, .error = error},
                          path, text, length)
                : NULL;
}
