#include "harness/application/config/search.h"

#include <string.h>

#define RESOURCES "/src/main/resources"

// Each call adds a stronger group of locations than the last.
static void add_locations(FileLoader *loader, GPtrArray *imports) {
    Document *document = ARENA_NEW(loader->config->arena, Document, 1);
    document->imports = imports;
    g_ptr_array_insert(loader->root.children[BEFORE_PROFILES], 0, document);
}

static void add_group(FileLoader *loader, Entry group) {
    Entry *kept = ARENA_NEW(loader->config->arena, Entry, 1);
    *kept = group;
    GPtrArray *imports = arena_array(loader->config->arena);
    g_ptr_array_add(imports, kept);
    add_locations(loader, imports);
}

static void add_host_group(FileLoader *loader, GString *group, Place place) {
    if (group->len > 0)
        add_group(loader, (Entry){.value = arena_strdup(loader->config->arena, group->str + 1),
                                  .place = place});
    g_string_truncate(group, 0);
}

static bool add_root(FileLoader *loader, const char *path, Place place) {
    Arena *arena = loader->config->arena;
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_ptr_array_add(loader->locator.roots, arena_strdup(arena, path));
        return true;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail_at(loader->error, place, "there is no file or folder \"%s\"", path);
    char *folder = arena_keep(arena, g_path_get_dirname(path), g_free);
    const char *resources = strstr(folder, RESOURCES "/");
    if (resources)
        g_ptr_array_add(loader->locator.roots,
                        arena_printf(arena, "%.*s" RESOURCES, (int)(resources - folder), folder));
    else if (g_str_has_suffix(folder, "/config"))
        g_ptr_array_add(loader->locator.roots,
                        arena_keep(arena, g_path_get_dirname(folder), g_free));
    g_ptr_array_add(loader->locator.roots, folder);
    return true;
}

// A folder is a group of its own, as the class path is. Files that are listed together are one.
static bool add_paths(FileLoader *loader, const ConfigRequest *request, bool search_folders) {
    g_autoptr(GString) group = g_string_new(NULL);
    for (const char *const *path = request->paths; path && *path; path++) {
        if (!add_root(loader, *path, request->paths_place))
            return false;
        if (!g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            g_string_append_printf(group, HOST_SEPARATOR HOST_PREFIX "%s", *path);
        } else if (search_folders) {
            g_autofree char *folder = g_build_filename(*path, "/", NULL);
            add_host_group(loader, group, request->paths_place);
            g_string_printf(group,
                            HOST_SEPARATOR HOST_PREFIX "%s" HOST_SEPARATOR "optional:" HOST_PREFIX
                                                       "%sconfig/",
                            folder, folder);
            add_host_group(loader, group, request->paths_place);
        }
    }
    add_host_group(loader, group, request->paths_place);
    return true;
}

static bool add_listed_groups(FileLoader *loader, const char *name) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    if (!config_list(loader->config, name, groups, loader->error))
        return false;
    for (guint i = 0; i < groups->len; i++)
        add_group(loader, *(const Entry *)groups->pdata[i]);
    return true;
}

static bool add_basenames(FileLoader *loader) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (!config_list(loader->config, "spring.config.name", names, loader->error))
        return false;
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(loader->locator.basenames, (char *)((Entry *)names->pdata[i])->value);
    if (names->len == 0)
        g_ptr_array_add(loader->locator.basenames, "application");
    return true;
}

bool search_plan(FileLoader *loader, const ConfigRequest *request) {
    bool replaced = config_find(loader->config, "spring.config.location") != NULL;
    if (!add_basenames(loader) || !add_paths(loader, request, !replaced))
        return false;
    if (!replaced)
        add_group(loader, (Entry){.name = "Boot's default locations",
                                  .value = "optional:" MOUNT_PREFIX "./;optional:" MOUNT_PREFIX
                                           "./config/;optional:" MOUNT_PREFIX "./config/*/"});
    if (!add_listed_groups(loader, "spring.config.location") ||
        !add_listed_groups(loader, "spring.config.additional-location"))
        return false;
    GPtrArray *imports = arena_array(loader->config->arena);
    add_locations(loader, imports);
    return !loader->dialect.config_data ||
           config_list(loader->config, IMPORT_KEY, imports, loader->error);
}
