#include "harness/application/project/tree.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "harness/support/file.h"

// A repository's root may hold the manifests of a build a little below it.
enum { MAX_STEPS_TO_REPOSITORY = 2 };

bool is_within(const char *path, const char *folder) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *parent_of(Arena *arena, const char *path) {
    return arena_keep(arena, g_path_get_dirname(path), g_free);
}

const char *path_if_there(Arena *arena, const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)
               ? arena_strdup(arena, path)
               : NULL;
}

const char *relative_path(Arena *arena, const char *folder, const char *path) {
    g_autoptr(GString) way = g_string_new(NULL);
    for (; !is_within(path, folder); folder = parent_of(arena, folder))
        g_string_append(way, "../");
    path += strlen(folder);
    g_string_append(way, path + (*path == '/'));
    if (g_str_has_suffix(way->str, "/"))
        g_string_truncate(way, way->len - 1);
    return arena_strdup(arena, way->len ? way->str : ".");
}

const char *absolute_path(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    return real ? arena_keep(arena, real, free)
                : arena_keep(arena, g_canonicalize_filename(path, NULL), g_free);
}

const char *text_of_file(Arena *arena, const char *path) {
    g_autofree char *bytes = path ? file_read(path, MAX_FILE_BYTES, NULL, NULL) : NULL;
    const char *text = arena_keep(arena, g_utf8_make_valid(bytes ? bytes : "", -1), g_free);
    return g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

static const char *first_there(Arena *arena, const char *folder, const char *const *names) {
    const char *path = NULL;
    for (; *names && !path; names++)
        path = path_if_there(arena, folder, *names);
    return path;
}

const char *build_file_in(Arena *arena, const char *folder) {
    return first_there(arena, folder, WORDS("pom.xml", "build.gradle.kts", "build.gradle"));
}

static bool is_build_root(Arena *arena, const char *folder) {
    return first_there(arena, folder, WORDS("pom.xml", "settings.gradle.kts", "settings.gradle"));
}

static const char *root_of(Arena *arena, const char *folder) {
    const char *root = folder;
    int steps = 0;
    for (const char *at = folder; strcmp(at, "/") != 0; at = parent_of(arena, at), steps++) {
        if (is_build_root(arena, at)) {
            root = at;
            steps = 0;
        }
        if (path_if_there(arena, at, ".git"))
            return steps <= MAX_STEPS_TO_REPOSITORY ? at : root;
    }
    return root;
}

typedef struct {
    Tree *tree;
    GPtrArray *warnings;
    GHashTable *linked; // the folders that links have led to
} Walk;

static bool is_skipped(const Walk *walk, const char *folder, const char *name, const char *path) {
    if (is_within(walk->tree->folder, path))
        return false;
    if (name[0] == '.' &&
        !g_regex_match_simple(
            "^\\.(k8s|kube.*|deploy.*|nais.*|helm|charts?|kustomize|openshift|aws|ecs|cf|infra.*)$",
            name, G_REGEX_RAW, 0))
        return true;
    if (strcmp(base_name(folder), "src") == 0 && path_if_there(walk->tree->arena, folder, "main"))
        return strcmp(name, "main") != 0 && strcmp(name, "generated") != 0;
    // A module that has only tests keeps them in source sets such as src/acceptanceTest/java.
    if (strcmp(base_name(folder), "src") == 0 &&
        g_regex_match_simple(
            "^(it|e2e|jmh|gatling|tests?|test[A-Z_-].*|.*[a-z]Tests?|.*[_-]tests?)$", name,
            G_REGEX_RAW, 0) &&
        (strcmp(name, "test") == 0 ||
         first_there(walk->tree->arena, path, WORDS("java", "kotlin"))))
        return true;
    return strcmp(name, "node_modules") == 0 ||
           (g_strv_contains(WORDS("target", "build", "out", "bin"), name) &&
            build_file_in(walk->tree->arena, folder) && !build_file_in(walk->tree->arena, path));
}

// A link into the tree or above it would show the same files again.
static bool leads_somewhere_new(const Walk *walk, const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return true;
    const char *target = absolute_path(walk->tree->arena, path);
    return !is_within(target, walk->tree->root) && !is_within(walk->tree->root, target) &&
           g_hash_table_add(walk->linked, g_strdup(target));
}

static GPtrArray *list_for(const Tree *tree, const char *path, const char *name) {
    if (g_str_has_suffix(name, ".java") || g_str_has_suffix(name, ".kt"))
        return strstr(path, "/buildSrc/") ? tree->build_files : tree->sources;
    const bool builds = strcmp(name, "pom.xml") == 0 || strcmp(name, "gradle.properties") == 0 ||
                        strstr(name, ".gradle") || strcmp(name, "gradle.lockfile") == 0 ||
                        g_str_has_suffix(name, ".toml");
    return builds ? tree->build_files : tree->others;
}

static void walk_folder(const Walk *walk, const char *folder) {
    Tree *tree = walk->tree;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries)
        warn_at(walk->warnings, IN_FILE(folder), "not read: %s", g_strerror(errno));
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        char *path = arena_keep(tree->arena, g_build_filename(folder, name, NULL), g_free);
        struct stat status;
        if (stat(path, &status) != 0)
            continue;
        if (S_ISREG(status.st_mode))
            g_ptr_array_add(list_for(tree, path, name), path);
        else if (S_ISDIR(status.st_mode) && !is_skipped(walk, folder, name, path) &&
                 leads_somewhere_new(walk, path))
            walk_folder(walk, path);
    }
}

static int in_byte_order(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

Tree *tree_read(Arena *arena, const char *folder, GPtrArray *warnings, Diagnostic **error) {
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        fail_at(error, IN_FILE(folder),
                g_file_test(folder, G_FILE_TEST_EXISTS) ? "not a folder" : "no such folder");
        return NULL;
    }
    Tree *tree = ARENA_NEW(arena, Tree, 1);
    folder = absolute_path(arena, folder);
    *tree = (Tree){.arena = arena,
                   .folder = folder,
                   .root = root_of(arena, folder),
                   .sources = list_new(arena),
                   .build_files = list_new(arena),
                   .others = list_new(arena),
                   .moved = list_new(arena),
                   .read = table_new(arena),
                   .patterns = table_new(arena),
                   .artifacts = table_new(arena)};
    walk_folder(&(Walk){tree, warnings, table_new(arena)}, tree->root);
    g_ptr_array_sort(tree->sources, in_byte_order);
    g_ptr_array_sort(tree->build_files, in_byte_order);
    g_ptr_array_sort(tree->others, in_byte_order);
    return tree;
}

void tree_drop_sources(Tree *tree, const char *folder) {
    guint kept = 0;
    EACH(char, path, tree->sources) {
        if (!is_within(path, folder))
            tree->sources->pdata[kept++] = path;
    }
    g_ptr_array_set_size(tree->sources, (gint)kept);
}

void tree_add_sources(Tree *tree, const char *folder, const char *module, GPtrArray *warnings) {
    // What a build generates is there on one machine and not on the next.
    if (is_within(folder, module) &&
        g_regex_match_simple("^/(build|target)(/|$)", folder + strlen(module), G_REGEX_RAW, 0))
        return;
    if (!is_within(folder, module)) {
        MovedSources *moved = ARENA_NEW(tree->arena, MovedSources, 1);
        *moved = (MovedSources){folder, module};
        g_ptr_array_insert(tree->moved, strcmp(module, tree->folder) == 0 ? 0 : -1, moved);
    }
    tree_drop_sources(tree, folder);
    Tree part = *tree;
    part.build_files = part.others = list_new(tree->arena);
    walk_folder(&(Walk){&part, warnings, table_new(tree->arena)}, folder);
    g_ptr_array_sort(tree->sources, in_byte_order);
}

char *squeezed(const char *name) {
    GString *letters = g_string_new(NULL);
    for (; *name; name++)
        if (g_ascii_isalnum(*name))
            g_string_append_c(letters, g_ascii_tolower(*name));
    return g_string_free(letters, FALSE);
}
