#include "harness/application/project/build.h"

#include <string.h>

GPtrArray *folders_above(const Tree *tree, const char *folder) {
    GPtrArray *folders = list_new(tree->arena);
    for (; is_within(folder, tree->root); folder = parent_of(tree->arena, folder)) {
        g_ptr_array_add(folders, (void *)folder);
        if (strcmp(folder, tree->root) == 0)
            break;
    }
    return folders;
}

const char *module_of(const Tree *tree, const char *source) {
    EACH(const MovedSources, moved, tree->moved) {
        if (is_within(source, moved->folder))
            return moved->module;
    }
    const GPtrArray *folders = folders_above(tree, parent_of(tree->arena, source));
    EACH(const char, folder, folders) {
        if (build_file_in(tree->arena, folder) || path_if_there(tree->arena, folder, "src/main"))
            return folder;
    }
    return tree->folder;
}

Declared *declared_add(const Tree *tree, GPtrArray *list, const char *name, Place place) {
    Declared *declared = ARENA_NEW(tree->arena, Declared, 1);
    declared->dependency = (Dependency){name, NULL, place, list_new(tree->arena)};
    g_ptr_array_add(list, declared);
    return declared;
}

static GPtrArray *declared_by(const Tree *tree, const char *module, bool all_profiles,
                              GPtrArray *exclusions) {
    GPtrArray *list = list_new(tree->arena);
    maven_add_declared(tree, module, all_profiles, list);
    gradle_add_declared(tree, module, list, exclusions);
    return list;
}

// Any profile counts, since work in a module too many does less harm than work unseen.
GPtrArray *modules_needed(const Tree *tree, const char *module) {
    GPtrArray *modules = list_new(tree->arena);
    g_ptr_array_add(modules, (void *)module);
    EACH(const char, each, modules) {
        const GPtrArray *list = declared_by(tree, each, true, list_new(tree->arena));
        EACH(const Declared, declared, list) {
            if (declared->module &&
                !g_ptr_array_find_with_equal_func(modules, declared->module, g_str_equal, NULL))
                g_ptr_array_add(modules, (void *)declared->module);
        }
    }
    return modules;
}

static void add_dependencies(const Tree *tree, const char *module, const GPtrArray *excluded_above,
                             GHashTable *seen, ClassPath *class_path) {
    const bool is_application = g_hash_table_size(seen) == 0;
    if (!g_hash_table_add(seen, g_strdup(module)))
        return;
    GPtrArray *excluded = list_new(tree->arena);
    g_ptr_array_extend(excluded, (GPtrArray *)excluded_above, NULL, NULL);
    const GPtrArray *list = declared_by(tree, module, false, excluded);
    const char *const *globs = list_ended(tree->arena, excluded);
    EACH(Declared, declared, list) {
        Dependency *dependency = &declared->dependency;
        if (names_match(globs, dependency->name) || (declared->stays_in_module && !is_application))
            continue;
        g_ptr_array_extend(dependency->exclusions, excluded, NULL, NULL);
        if (declared->module)
            add_dependencies(tree, declared->module, dependency->exclusions, seen, class_path);
        else
            g_ptr_array_add(class_path->dependencies, dependency);
    }
}

ClassPath *class_path_of(const Tree *tree, const char *module) {
    ClassPath *class_path = ARENA_NEW(tree->arena, ClassPath, 1);
    class_path->dependencies = list_new(tree->arena);
    add_dependencies(tree, module, list_new(tree->arena), table_new(tree->arena), class_path);
    return class_path;
}

Version library_version(const Tree *tree, const char *module, const char *group,
                        const char *variable_pattern, Diagnostic **error) {
    Version version = maven_version(tree, module, group, variable_pattern, error);
    if (!version.text)
        version = gradle_version(tree, module, group, variable_pattern);
    if (!version.text)
        version = maven_downloaded_version(tree, module, group, variable_pattern);
    return version.text ? version
                        : gradle_downloaded_version(tree, module, group, variable_pattern);
}

Version java_version(const Tree *tree, const char *module) {
    Version version = maven_java_version(tree, module);
    if (!version.text)
        version = gradle_java_version(tree, module);
    if (version.text) {
        const char *release = version.text + (g_str_has_prefix(version.text, "1.") ? 2 : 0);
        version.text =
            arena_printf(tree->arena, "%.*s", (int)strspn(release, "0123456789"), release);
    }
    return version.text && *version.text ? version : (Version){0};
}

void add_source_folder(const Tree *tree, const char *module, const char *path, GPtrArray *folders) {
    const char *folder = arena_keep(tree->arena, g_canonicalize_filename(path, module), g_free);
    if (is_within(folder, tree->root) && g_file_test(folder, G_FILE_TEST_IS_DIR))
        g_ptr_array_add(folders, (void *)folder);
}

static SourceFolders source_folders_of(const Tree *tree, const char *module) {
    SourceFolders folders = {list_new(tree->arena), list_new(tree->arena)};
    maven_add_source_folders(tree, module, &folders);
    gradle_add_source_folders(tree, module, &folders);
    return folders;
}

void follow_source_folders(Tree *tree, GPtrArray *warnings) {
    GHashTable *seen = table_new(tree->arena);
    EACH(const char, path, tree->build_files) {
        const char *module = parent_of(tree->arena, path);
        if (!g_hash_table_add(seen, g_strdup(module)) || !build_file_in(tree->arena, module))
            continue;
        const SourceFolders folders = source_folders_of(tree, module);
        EACH(const char, folder, folders.tests) {
            if (!is_within(module, folder) && !g_str_has_suffix(folder, "/src") &&
                !strstr(folder, "/src/main"))
                tree_drop_sources(tree, folder);
        }
        EACH(const char, folder, folders.main) { tree_add_sources(tree, folder, module, warnings); }
    }
}
