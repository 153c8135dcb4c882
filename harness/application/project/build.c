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
    const GPtrArray *folders = folders_above(tree, parent_of(tree->arena, source));
    EACH(const char, folder, folders) {
        if (build_file_in(tree->arena, folder) || path_if_there(tree->arena, folder, "src/main"))
            return folder;
    }
    return tree->folder;
}

GPtrArray *modules_needed(const Tree *tree, const char *module) {
    GPtrArray *modules = list_new(tree->arena);
    g_ptr_array_add(modules, (void *)module);
    EACH(const char, each, modules) {
        GPtrArray *named = list_new(tree->arena);
        maven_add_needed(tree, each, named);
        gradle_add_needed(tree, each, named);
        EACH(char, folder, named) {
            if (!g_ptr_array_find_with_equal_func(modules, folder, g_str_equal, NULL))
                g_ptr_array_add(modules, folder);
        }
    }
    return modules;
}

Version library_version(const Tree *tree, const char *module, const char *group,
                        const char *variable_pattern, Diagnostic **error) {
    const Version version = maven_version(tree, module, group, variable_pattern, error);
    return version.text ? version : gradle_version(tree, module, group, variable_pattern);
}
