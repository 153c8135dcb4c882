#include "harness/deployment/render/helm.h"

#include <stdlib.h>
#include <string.h>

#include "harness/deployment/process/shell.h"
#include "harness/deployment/render/parameters.h"
#include "harness/deployment/render/tool.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

enum { MAX_FOLDER_DEPTH = 30 };

static const char *inside(Arena *arena, const char *folder, const char *name) {
    return arena_keep(arena, g_build_filename(folder, name, NULL), g_free);
}

static const Node *first_document(Arena *arena, const char *path, Diagnostic **error) {
    const Node *documents = documents_read(arena, path, REPEATED_KEY_REPLACES, error);
    return list_length(documents) ? documents->items[0] : documents;
}

bool is_chart(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "Chart.yaml", NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static const char *real_path(Arena *arena, const char *path) {
    return arena_keep(arena, realpath(path, NULL), free);
}

// With a slash at its end; NULL outside a repository.
static const char *repository_of(Arena *arena, const char *folder) {
    for (folder = real_path(arena, folder); folder && folder[1];
         folder = arena_keep(arena, g_path_get_dirname(folder), g_free))
        if (g_file_test(inside(arena, folder, ".git"), G_FILE_TEST_EXISTS))
            return inside(arena, folder, "/");
    return NULL;
}

// Helm follows links, and a template can put any file of its chart into an error message.
static bool check_links(Reading *reading, const char *folder, const char *repository, int depth,
                        Diagnostic **error) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        const char *path = inside(reading->arena, folder, name);
        const char *target = real_path(reading->arena, path);
        if (target && !g_str_has_prefix(inside(reading->arena, target, "/"), repository))
            return fail_at(error, IN_FILE(path),
                           "this link leads out of the repository, so the chart is not rendered; "
                           "replace it with a copy");
        if (depth == MAX_FOLDER_DEPTH || !spend(reading, 100))
            return fail_at(error, IN_FILE(folder), "the chart's links or folders run too deep");
        if (!check_links(reading, path, repository, depth + 1, error))
            return false;
    }
    return true;
}

static void fail_missing_dependency(Arena *arena, const char *chart, Place place,
                                    Diagnostic **error) {
    bool locked = g_file_test(inside(arena, chart, "Chart.lock"), G_FILE_TEST_EXISTS);
    g_autofree char *quoted = g_shell_quote(chart);
    bool is_plain = g_regex_match_simple("^[\\w./][\\w./-]*$", chart, G_REGEX_RAW, 0);
    fail_at(error, place,
            "the chart's dependencies are not in its charts folder, and gracesim fetches nothing; "
            "run `helm dependency %s %s`",
            locked ? "build" : "update", is_plain ? chart : quoted);
}

static const char *origin_of(const Reading *reading, const char *chart) {
    GString *origin = g_string_new(chart);
    for (guint i = 0; i < reading->value_paths->len; i++)
        g_string_append_printf(origin, "%s%s", i ? ", " : " with ",
                               program_name(reading->value_paths->pdata[i]));
    if (reading->value_paths->len == 0)
        g_string_append(origin, " with values.yaml");
    return arena_keep(reading->arena, g_string_free(origin, false), g_free);
}

// An absolute path can be taken for neither an option nor a URL, and --values splits at commas
// outside quotes.
static const char *values_option(Arena *arena, const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(GString) text = g_string_new(absolute);
    g_string_replace(text, "\"", "\"\"", 0);
    return arena_printf(arena, "--values=\"%s\"", text->str);
}

static const ToolRun *run_helm(const Reading *reading, const char *chart, const char *name) {
    Arena *arena = reading->arena;
    bool names_release =
        name && g_regex_match_simple("^[a-z0-9]([a-z0-9-]{0,51}[a-z0-9])?$", name, 0, 0);
    g_autoptr(GPtrArray) command = g_ptr_array_new();
    g_ptr_array_add(command, "helm");
    g_ptr_array_add(command, "template");
    g_ptr_array_add(command, names_release ? (char *)name : "release");
    g_ptr_array_add(command, (char *)real_path(arena, chart));
    g_ptr_array_add(command, "--skip-tests");
    for (guint i = 0; i < reading->value_paths->len; i++)
        g_ptr_array_add(command, (char *)values_option(arena, reading->value_paths->pdata[i]));
    if (reading->request->version)
        g_ptr_array_add(command,
                        arena_printf(arena, "--kube-version=%s", reading->request->version));
    g_ptr_array_add(command, NULL);
    const ToolRun *run = tool_run((const char *const *)command->pdata);
    if (!run->complaint || !strstr(run->complaint, "failing loading"))
        return run;
    // The schema refers to one on the web. It only checks the values, and changes no output.
    g_ptr_array_insert(command, (int)command->len - 1, "--skip-schema-validation");
    return tool_run((const char *const *)command->pdata);
}

const Node *helm_render(Reading *reading, const char *chart, Diagnostic **error) {
    Arena *arena = reading->arena;
    const char *path = inside(arena, chart, "Chart.yaml");
    const Node *description = first_document(arena, path, error);
    const Node *dependencies = node_get(description, "dependencies");
    const char *repository = repository_of(arena, chart);
    if (!description || (repository && !check_links(reading, chart, repository, 0, error)))
        return NULL;
    if (list_length(dependencies) &&
        !g_file_test(inside(arena, chart, "charts"), G_FILE_TEST_IS_DIR)) {
        fail_missing_dependency(arena, chart, dependencies->place, error);
        return NULL;
    }
    if (!tool_is_installed("helm")) {
        fail_at(error, IN_FILE(path),
                "this chart needs helm, which is not on PATH; install it, as with `conda install "
                "-c conda-forge kubernetes-helm` or `brew install helm`");
        return NULL;
    }
    const char *origin = origin_of(reading, chart);
    const ToolRun *run = run_helm(reading, chart, node_text(node_get(description, "name")));
    if (!run->complaint)
        return rendered_documents(reading, origin, run->output, error);
    if (strstr(run->complaint, "missing in charts/"))
        fail_missing_dependency(arena, chart, dependencies ? dependencies->place : IN_FILE(path),
                                error);
    else
        fail_at(error, IN_FILE(origin),
                "`helm template` failed: %s. Values that your pipeline passes with --set go into a "
                "values file in platform.from",
                run->complaint);
    return NULL;
}

// The first value under the map whose key speaks of a grace and that holds these seconds.
static const char *grace_value(Arena *arena, const Node *map, const char *seconds, int depth) {
    for (size_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++) {
        const char *key = map->keys[i]->text;
        bool fits = g_strcmp0(node_text(map->items[i]), seconds) == 0 &&
                    g_regex_match_simple("grace", key, G_REGEX_CASELESS | G_REGEX_RAW, 0);
        const char *below = fits ? NULL : grace_value(arena, map->items[i], seconds, depth + 1);
        if (fits || below)
            return arena_printf(arena, "%*s%s:%s%s", 2 * depth, "", key, fits ? " {}" : "\n",
                                fits ? "" : below);
    }
    return NULL;
}

void helm_find_grace_value(Reading *reading, const char *chart) {
    Arena *arena = reading->arena;
    Deployment *deployment = reading->deployment;
    const GPtrArray *paths = reading->value_paths;
    const char *own = inside(arena, chart, "values.yaml");
    g_autofree char *seconds = g_strdup_printf("%d", (int)(deployment->platform.grace / GS_SECOND));
    const char *line = NULL;
    for (guint i = reading->values->len; !line && i-- > 0;)
        line = grace_value(arena, reading->values->pdata[i], seconds, 0);
    line = line ? line : grace_value(arena, first_document(arena, own, NULL), seconds, 0);
    deployment->grace_line = line;
    deployment->grace_file = !line ? NULL : paths->len ? paths->pdata[paths->len - 1] : own;
}
