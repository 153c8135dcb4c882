#include "harness/application/project/project.h"

#include "harness/application/source/annotations.h"

typedef struct {
    Project *project;
    GPtrArray *problems; // of Diagnostic
    GHashTable *modules; // a folder to its module
} Opening;

static void add_source(const Opening *opening, const char *path) {
    Diagnostic *problem = NULL;
    if (!sources_add(opening->project->sources, path, &problem))
        g_ptr_array_add(opening->problems, problem);
}

// In the folder that was asked for, or named by the build of a module there.
static bool is_in_folder(const Tree *tree, const char *path) {
    bool within = is_within(path, tree->folder);
    EACH(const MovedSources, moved, tree->moved) {
        within |= is_within(path, moved->folder) && is_within(moved->module, tree->folder);
    }
    return within;
}

static bool is_in_needed_module(const char *path, const void *data) {
    const Opening *opening = data;
    char *folder = g_path_get_dirname(path);
    const char *module = g_hash_table_lookup(opening->modules, folder);
    if (!module)
        module = module_of(opening->project->tree, path);
    g_hash_table_insert(opening->modules, folder, (void *)module);
    return g_ptr_array_find_with_equal_func(opening->project->modules, module, g_str_equal, NULL);
}

static GPtrArray *main_classes(Sources *sources) {
    GPtrArray *classes = annotated_with(sources, WORDS("SpringBootApplication"));
    const GPtrArray *plainer = annotated_with(sources, WORDS("EnableAutoConfiguration"));
    EACH(const Declaration, type, plainer) {
        if (span_mentions(type->file->tokens, WORDS("main")))
            list_add_once(classes, type);
    }
    return classes;
}

static bool fail_to_choose(const Project *project, const GPtrArray *classes, const char *wanted,
                           Diagnostic **error) {
    const Tree *tree = project->tree;
    g_autoptr(GString) list = g_string_new(NULL);
    EACH(const Declaration, type, classes) {
        g_string_append_printf(
            list, "%s%s in %s", list->len ? ", " : "", qualified_name(tree->arena, type),
            relative_path(tree->arena, tree->folder, module_of(tree, type->file->path)));
    }
    if (wanted)
        return fail_at(error, IN_FILE(tree->folder), "%s is not one of its applications: %s",
                       wanted, list->len ? list->str : "it has none");
    return fail_at(error, IN_FILE(tree->folder),
                   "there are %u applications here: %s. Give the folder of one, or --app CLASS",
                   classes->len, list->str);
}

static bool choose_main_class(Project *project, const char *wanted, Diagnostic **error) {
    const GPtrArray *classes = main_classes(project->sources);
    guint matches = 0;
    EACH(const Declaration, type, classes) {
        if (!wanted || strcmp(type->name, wanted) == 0 ||
            strcmp(qualified_name(project->tree->arena, type), wanted) == 0) {
            project->main_class = type;
            matches++;
        }
    }
    project->has_siblings = classes->len > 1;
    return matches == 1 || (matches == 0 && !wanted) ||
           fail_to_choose(project, classes, matches ? NULL : wanted, error);
}

// Where there is one application, all the folder's modules are read, as its build may pull them in
// by ways that are not followed.
static void add_needed_modules(const Opening *opening) {
    Project *project = opening->project;
    const Tree *tree = project->tree;
    project->modules = modules_needed(tree, project->module);
    if (project->has_siblings)
        sources_keep(project->sources, is_in_needed_module, opening);
    EACH(const char, path, tree->sources) {
        if (project->modules->len > 1 && !is_in_folder(tree, path) &&
            is_in_needed_module(path, opening))
            add_source(opening, path);
    }
}

Project *project_open(Inventory *inventory, const char *folder, const char *main_class,
                      GPtrArray *warnings, Diagnostic **error) {
    Arena *arena = inventory->arena;
    Project *project = ARENA_NEW(arena, Project, 1);
    const Tree *tree = project->tree = tree_read(arena, folder, warnings, error);
    if (!tree)
        return NULL;
    follow_source_folders(project->tree, warnings);
    project->sources = sources_new(arena);
    g_autoptr(GPtrArray) problems = warnings_new();
    const Opening opening = {project, problems, table_new(arena)};
    const char *any = NULL;
    EACH(const char, path, tree->sources) {
        if (is_in_folder(tree, path))
            add_source(&opening, any = path);
    }
    if (!any) {
        fail_at(error, IN_FILE(folder), "it holds no Java or Kotlin sources, apart from tests");
        return NULL;
    }
    if (!choose_main_class(project, main_class, error))
        return NULL;
    project->module = module_of(tree, project->main_class ? project->main_class->file->path : any);
    add_needed_modules(&opening);
    project->class_path = class_path_of(tree, project->module);
    project->unread = list_new(arena);
    EACH(const Diagnostic, problem, problems) {
        g_ptr_array_add(project->unread, arena_strdup(arena, problem->place.file));
        warn_at(warnings, problem->place, "this file is left out: %s", problem->cause);
        note_unresolved(inventory, problem->place, "this file is left out: %s", problem->cause);
    }
    return project;
}

Version project_boot_version(const Project *project, Diagnostic **error) {
    return library_version(
        project->tree, project->module, "org.springframework.boot",
        "(?:(?:version|ver|dep)[._-])?(?:org[._-])?spring(?:[._-]?framework)?[._-]?boot"
        "(?:[._-]?(?:dependencies|bom|parent|(?:gradle[._-]?|maven[._-]?)?plugin))?(?:[._-]?ver(?:"
        "sion)?)?(?![\\w.-])",
        error);
}

Version project_java_version(const Project *project) {
    return java_version(project->tree, project->module);
}

Version project_shedlock_version(const Project *project) {
    Version version = {0};
    const bool used = files_mentioning(project->sources, WORDS("SchedulerLock"))->len > 0;
    for (guint i = 0; used && !version.text && i < project->modules->len; i++)
        version = library_version(project->tree, project->modules->pdata[i],
                                  "net.javacrumbs.shedlock", "shedlock[._-]?version", NULL);
    return version;
}

GHashTable *project_registered_classes(const Project *project) {
    GHashTable *classes = table_new(project->tree->arena);
    EACH(const char, path, project->tree->others) {
        if (!g_str_has_suffix(path, "/META-INF/spring.factories") &&
            !g_str_has_suffix(path, ".AutoConfiguration.imports"))
            continue;
        g_auto(GStrv) names =
            g_strsplit_set(text_of_file(project->tree->arena, path), "=,\\ \t\r\n", -1);
        for (char **name = names; *name; name++)
            g_hash_table_add(classes, g_strdup(*name));
    }
    return classes;
}
