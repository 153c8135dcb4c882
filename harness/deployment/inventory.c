#include "harness/deployment/inventory.h"

#include <string.h>

#include "harness/deployment/buildpack_hosts.h"
#include "harness/deployment/compose/service.h"
#include "harness/deployment/ecs.h"
#include "harness/deployment/images/dockerfile.h"
#include "harness/deployment/images/image_builds.h"
#include "harness/deployment/kubernetes/objects.h"
#include "harness/deployment/process/shell.h"
#include "harness/deployment/render/handlebars.h"
#include "harness/deployment/render/helm.h"
#include "harness/deployment/render/kustomize.h"
#include "harness/deployment/render/values_files.h"
#include "harness/deployment/systemd/systemd.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

enum { MAX_MANIFEST_FILES = 1000 };

typedef struct {
    Reading *reading;
    GHashTable *seen;
    GPtrArray *compose_documents; // of the project that the paths name together
    GPtrArray *unit_paths;        // of the last unit
} Inventory;

// Without those of its subfolders.
static GPtrArray *files_in(Arena *arena, const char *folder) {
    GPtrArray *files = arena_array(arena);
    g_autoptr(GPtrArray) paths = folder_list(folder, NULL);
    for (guint i = 0; paths && i < paths->len; i++)
        if (g_file_test(paths->pdata[i], G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(files, arena_strdup(arena, paths->pdata[i]));
    return files;
}

static void add_unit(Inventory *inventory, const char *path) {
    Arena *arena = inventory->reading->arena;
    g_autofree char *folder = g_strconcat(path, ".d", NULL);
    const GPtrArray *drop_ins = files_in(arena, folder);
    inventory->unit_paths = arena_array(arena);
    g_ptr_array_add(inventory->unit_paths, (char *)path);
    for (guint i = 0; i < drop_ins->len; i++)
        if (g_str_has_suffix(drop_ins->pdata[i], ".conf") &&
            g_hash_table_add(inventory->seen, drop_ins->pdata[i]))
            g_ptr_array_add(inventory->unit_paths, drop_ins->pdata[i]);
    systemd_list(inventory->reading, inventory->unit_paths);
}

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static void add_compose_document(Inventory *inventory, const Node *document, bool found_in_folder) {
    const char *name = program_name(document->place.file);
    GPtrArray *project = inventory->compose_documents;
    if (found_in_folder && !matches("^(docker-)?compose(\\.override)?\\.ya?ml$", name)) {
        project = arena_array(inventory->reading->arena);
        g_ptr_array_add(project, (Node *)document);
        compose_list(inventory->reading, project);
    } else {
        g_ptr_array_insert(project, found_in_folder && !strstr(name, ".override.") ? 0 : -1,
                           (Node *)document);
    }
}

static void add_documents(Inventory *inventory, const Node *documents, bool found_in_folder) {
    Reading *reading = inventory->reading;
    for (size_t i = 0; i < list_length(documents); i++) {
        const Node *document = documents->items[i];
        if (is_compose_document(document))
            add_compose_document(inventory, document, found_in_folder);
        else if (is_ecs_document(document))
            ecs_list(reading, document);
        else if (is_cloud_foundry_document(document))
            cloud_foundry_list(reading, document);
        else
            kubernetes_collect(reading, document);
    }
}

static bool add_yaml(Inventory *inventory, const char *path, const char *text, size_t length,
                     bool found_in_folder) {
    Reading *reading = inventory->reading;
    g_autoptr(Diagnostic) problem = NULL;
    const Node *documents =
        documents_parse(reading->arena, path, text, length, REPEATED_KEY_REPLACES, &problem);
    bool is_nais = strstr(text, "nais.io/v1");
    if (!documents && !is_nais &&
        matches("\\{\\{-?\\s*(\\.(Values|Release|Chart)|\\$|(include|template|if|range|with|"
                "toYaml)\\b)",
                text))
        return fail_unrendered_chart(reading->error, problem->place);
    if (strstr(text, "{{") && (is_nais || !documents))
        documents = handlebars_documents(reading, path, text, reading->error);
    else if (!documents)
        return fail_at(reading->error, problem->place, "%s", problem->cause);
    add_documents(inventory, documents, found_in_folder);
    return documents != NULL;
}

static bool add_file(Inventory *inventory, const char *path, bool found_in_folder);

// One that cannot be rendered does not fail the reading, so that init can write a scenario for it.
static bool add_rendered(Inventory *inventory, const char *path, bool is_overlay) {
    Reading *reading = inventory->reading;
    if (is_overlay && kustomization_is_plain(reading->arena, path)) {
        const GPtrArray *parts = kustomization_parts(reading->arena, path);
        for (guint i = 0; i < parts->len; i++)
            if (!add_file(inventory, word_at(parts, i), false))
                return false;
        return true;
    }
    Diagnostic *problem = NULL;
    const Node *documents = is_overlay ? kustomize_render(reading, path, &problem)
                                       : helm_render(reading, path, &problem);
    if (problem)
        reading->obstacle = arena_keep(reading->arena, problem, (GDestroyNotify)diagnostic_free);
    reading->is_rendered = true;
    reading->chart = is_overlay ? reading->chart : path;
    for (size_t i = 0; i < list_length(documents); i++)
        kubernetes_collect(reading, documents->items[i]);
    return true;
}

static bool add_file(Inventory *inventory, const char *path, bool found_in_folder) {
    Reading *reading = inventory->reading;
    const char *name = program_name(path);
    bool is_yaml = matches("\\.(ya?ml|json)$", name);
    bool is_unit = g_str_has_suffix(name, ".service");
    bool is_dockerfile = !is_yaml && is_dockerfile_name(name);
    if ((found_in_folder && !is_yaml && !is_unit && !is_dockerfile) ||
        !g_hash_table_add(inventory->seen, (char *)path))
        return true;
    if (g_hash_table_size(inventory->seen) > MAX_MANIFEST_FILES)
        return fail_at(reading->error, IN_FILE(path),
                       "past the limit of %d files; name the workload's own", MAX_MANIFEST_FILES);
    if (g_str_equal(name, "Chart.yaml"))
        return add_rendered(inventory, arena_keep(reading->arena, g_path_get_dirname(path), g_free),
                            false);
    if (is_kustomization_name(name))
        return add_rendered(inventory, path, true);
    if (g_str_equal(name, "Procfile"))
        return procfile_list(reading, path);
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_FILE_BYTES, &length, reading->error);
    if (!text)
        return false;
    if (g_str_has_suffix(name, ".conf") && inventory->unit_paths)
        g_ptr_array_add(inventory->unit_paths, (char *)path);
    else if (is_unit || (!is_yaml && matches("^\\[Service\\]", text)))
        add_unit(inventory, path);
    else if (is_dockerfile || is_build_file_name(name) || (!is_yaml && matches("^FROM +\\S", text)))
        g_ptr_array_add(reading->dockerfiles, (char *)path);
    else
        return add_yaml(inventory, path, text, length, found_in_folder);
    return true;
}

static bool add_path(Inventory *inventory, const char *path) {
    Reading *reading = inventory->reading;
    if (!g_str_equal(path, "-") && !g_file_test(path, G_FILE_TEST_EXISTS))
        return fail_at(reading->error, reading->request->paths_place,
                       "there is no file or folder \"%s\"", path);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return add_file(inventory, arena_strdup(reading->arena, path), false);
    const char *kustomization = kustomization_in(reading->arena, path);
    if (is_chart(path))
        return add_rendered(inventory, arena_strdup(reading->arena, path), false);
    if (kustomization && !add_file(inventory, kustomization, false))
        return false;
    const GPtrArray *files = files_in(reading->arena, path);
    for (guint i = 0; i < files->len; i++)
        if ((!kustomization || is_dockerfile_name(program_name(files->pdata[i]))) &&
            !add_file(inventory, files->pdata[i], true))
            return false;
    return true;
}

bool inventory_take(Reading *reading) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Inventory inventory = {reading, seen, arena_array(reading->arena), NULL};
    if (!values_files_take(reading))
        return false;
    for (guint i = 0; i < reading->value_paths->len; i++)
        g_hash_table_add(seen, reading->value_paths->pdata[i]);
    for (const char *const *path = reading->request->paths; path && *path; path++)
        if (!add_path(&inventory, *path))
            return false;
    compose_list(reading, inventory.compose_documents);
    return kubernetes_list(reading) &&
           (reading->candidates->len <= MAX_WORKLOADS ||
            fail_at(reading->error, reading->request->paths_place,
                    "past the limit of %d workloads; name the file that holds the application's",
                    MAX_WORKLOADS));
}
