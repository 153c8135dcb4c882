// Where an application's property files are.
#include "harness/application/project/project.h"
#include "harness/application/source/annotations.h"

static const char *resource(const Project *project, const char *module, const char *name) {
    Arena *arena = project->tree->arena;
    const char *folder = path_if_there(arena, module, "src/main/resources");
    EACH(const MovedSources, moved, project->tree->moved) {
        if (!folder && strcmp(moved->module, module) == 0)
            folder = path_if_there(arena, parent_of(arena, moved->folder), "resources");
    }
    return folder && *name ? path_if_there(arena, folder, name) : folder;
}

static void add_property_sources(const Project *project, GPtrArray *paths) {
    Arena *arena = project->tree->arena;
    const GPtrArray *types = annotated_with(project->sources, WORDS("PropertySource"));
    EACH(const Declaration, type, types) {
        const Span arguments = annotation_named(type, "PropertySource").arguments;
        EACH_TOKEN(token, arguments) {
            if (!g_str_has_prefix(token->text, "\"classpath:") ||
                !g_str_has_suffix(token->text, ".properties\"") ||
                strstr(token->text, "application."))
                continue;
            char *name = arena_strdup(arena, token->text + strlen("\"classpath:"));
            name[strlen(name) - 1] = '\0';
            const char *path = resource(project, module_of(project->tree, type->file->path), name);
            if (path && !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
                g_ptr_array_add(paths, (void *)path);
        }
    }
}

// Those that match the pattern, each as its path from the folder.
static GPtrArray *files_in(const Project *project, const char *folder, const char *pattern) {
    GPtrArray *files = list_new(project->tree->arena);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    EACH(const char, path, project->tree->others) {
        if (is_within(path, folder) && g_regex_match(regex, path + strlen(folder) + 1, 0, NULL))
            g_ptr_array_add(files, (void *)(path + strlen(folder) + 1));
    }
    return files;
}

static GPtrArray *application_files(const Project *project, const char *folder) {
    return files_in(project, folder, "^(config/)?application(-[^/]+)?\\.(properties|ya?ml)$");
}

typedef struct {
    GPtrArray *paths;  // strongest first
    GHashTable *names; // of the application files in them
    GString *text;     // of those files
} ClassPathFiles;

// On the class path a file hides its namesakes in the modules behind it. Of such a module only
// what is imported can be listed.
static void add_module(const Project *project, const char *folder, ClassPathFiles *found) {
    Arena *arena = project->tree->arena;
    const GPtrArray *own = application_files(project, folder);
    bool is_hidden = false;
    EACH(const char, name, own) { is_hidden |= g_hash_table_contains(found->names, name); }
    bool is_imported = false;
    const GPtrArray *others = files_in(project, folder, "\\.(properties|ya?ml)$");
    EACH(const char, name, others) {
        if (g_hash_table_contains(found->names, name) || !strstr(found->text->str, name))
            continue;
        is_imported = true;
        if (is_hidden)
            g_ptr_array_add(found->paths, (void *)path_if_there(arena, folder, name));
    }
    if (is_hidden || (own->len == 0 && !is_imported))
        return;
    g_ptr_array_add(found->paths, (void *)folder);
    EACH(const char, name, own) {
        g_hash_table_add(found->names, g_strdup(name));
        g_string_append(found->text, text_of_file(arena, path_if_there(arena, folder, name)));
    }
}

// Spring Cloud reads them ahead of the application's files, which beat them. From Boot 2.4 that
// takes a starter.
static void add_bootstrap_files(const Project *project, GPtrArray *paths) {
    GsVersion boot;
    const char *release = project_boot_version(project, NULL).text;
    const bool is_default = release && gs_boot_parse(release, &boot) != GS_BOOT_MALFORMED &&
                            !gs_is_at_least(boot, (GsVersion){2, 4, 0});
    if (!class_path_find(project->class_path,
                         is_default ? "*:spring-cloud-starter*" : BOOTSTRAP_STARTER))
        return;
    for (const char *const *name = WORDS("bootstrap.yaml", "bootstrap.yml", "bootstrap.properties");
         *name; name++)
        list_add_once(paths, resource(project, project->module, *name));
}

GPtrArray *project_config_paths(const Project *project) {
    Arena *arena = project->tree->arena;
    g_autoptr(GString) text = g_string_new(NULL);
    ClassPathFiles found = {list_new(arena), table_new(arena), text};
    EACH(const char, module, project->modules) {
        const char *folder = resource(project, module, "");
        if (folder)
            add_module(project, folder, &found);
    }
    // Boot also looks in the working directory.
    if (found.paths->len == 0 && application_files(project, project->module)->len > 0)
        g_ptr_array_add(found.paths, (void *)project->module);
    GPtrArray *paths = list_new(arena);
    add_property_sources(project, paths);
    add_bootstrap_files(project, paths);
    for (guint i = found.paths->len; i-- > 0;)
        g_ptr_array_add(paths, found.paths->pdata[i]);
    return paths;
}
