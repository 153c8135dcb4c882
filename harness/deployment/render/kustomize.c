#include "harness/deployment/render/kustomize.h"

#include <string.h>

#include "harness/deployment/render/parameters.h"
#include "harness/deployment/render/tool.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

static const char *const file_names[] = {"kustomization.yaml", "kustomization.yml", "Kustomization",
                                         NULL};

bool is_kustomization_name(const char *name) { return g_strv_contains(file_names, name); }

const char *kustomization_in(Arena *arena, const char *folder) {
    for (const char *const *name = file_names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return arena_strdup(arena, path);
    }
    return NULL;
}

static const Node *kustomization_at(Arena *arena, const char *path) {
    const Node *documents = documents_read(arena, path, REPEATED_KEY_REPLACES, NULL);
    return list_length(documents) ? documents->items[0] : NULL;
}

static bool is_remote(const char *part) {
    return g_regex_match_simple("^(git::|[\\w+]+://|[\\w-]+@[\\w.-]+[:/]|github\\.com[:/])", part,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

GPtrArray *kustomization_parts(Arena *arena, const char *path) {
    static const char *const lists[] = {"resources", "bases", "components"};
    const Node *kustomization = kustomization_at(arena, path);
    GPtrArray *parts = arena_array(arena);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        const Node *list = node_get(kustomization, lists[i]);
        for (size_t k = 0; k < list_length(list); k++) {
            const char *text = node_text(list->items[k]);
            g_autofree char *local = text ? path_beside(path, text) : NULL;
            if (text)
                add_word(arena, parts, is_remote(text) ? text : local, list->items[k]->place);
        }
    }
    return parts;
}

bool kustomization_is_plain(Arena *arena, const char *path) {
    static const char *const idle[] = {"apiVersion",        "kind",         "metadata",
                                       "resources",         "commonLabels", "labels",
                                       "commonAnnotations", "namespace",    NULL};
    const Node *kustomization = kustomization_at(arena, path);
    if (!kustomization || kustomization->kind != NODE_MAP)
        return false;
    for (size_t i = 0; i < kustomization->count; i++)
        if (!g_strv_contains(idle, kustomization->keys[i]->text))
            return false;
    const GPtrArray *parts = kustomization_parts(arena, path);
    for (guint i = 0; i < parts->len; i++)
        if (!g_file_test(word_at(parts, i), G_FILE_TEST_IS_REGULAR) ||
            !g_regex_match_simple("(?<!kustomization)\\.(ya?ml|json)$", word_at(parts, i),
                                  G_REGEX_RAW, 0))
            return false;
    return true;
}

// Only for the message: the tool could fetch nothing anyway.
static const Word *find_remote_part(Arena *arena, const char *path, GHashTable *seen) {
    enum { MAX_KUSTOMIZATIONS = 1000 };
    if (!path || g_hash_table_size(seen) == MAX_KUSTOMIZATIONS ||
        !g_hash_table_add(seen, g_canonicalize_filename(path, NULL)))
        return NULL;
    const GPtrArray *parts = kustomization_parts(arena, path);
    const Word *remote = NULL;
    for (guint i = 0; !remote && i < parts->len; i++)
        remote = is_remote(word_at(parts, i))
                     ? parts->pdata[i]
                     : find_remote_part(arena, kustomization_in(arena, word_at(parts, i)), seen);
    return remote;
}

const Node *kustomize_render(Reading *reading, const char *path, Diagnostic **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    const Word *remote = find_remote_part(reading->arena, path, seen);
    if (remote) {
        g_autofree char *quoted = g_shell_quote(folder);
        fail_at(error, remote->place,
                "this base is remote, and gracesim fetches nothing; run `kustomize localize %s "
                "NEW-FOLDER --scope .` and name the copy in platform.from",
                quoted);
        return NULL;
    }
    bool alone = tool_is_installed("kustomize");
    if (!alone && !tool_is_installed("kubectl")) {
        fail_at(error, IN_FILE(path),
                "this overlay needs kustomize or kubectl, and neither is on PATH; install one, as "
                "with `conda install -c conda-forge kustomize` or `brew install kustomize`");
        return NULL;
    }
    const char *command[] = {alone ? "kustomize" : "kubectl", alone ? "build" : "kustomize",
                             absolute, NULL};
    const ToolRun *run = tool_run(command);
    if (!run->complaint)
        return rendered_documents(reading, path, run->output, error);
    fail_at(error, IN_FILE(path),
            "`%s %s` failed: %s. It runs without plugins, Helm or the network; if it needs them, "
            "render it yourself and give platform.from the output or -",
            command[0], command[1], run->complaint);
    return NULL;
}
