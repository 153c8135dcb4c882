#include "harness/application/config/locations.h"

#include <fnmatch.h>
#include <glob.h>
#include <string.h>

static const char *const extensions[] = {".yaml", ".yml", ".properties", NULL}; // weakest first

static const char *after_prefix(const char *location) { return strchr(location, ':') + 1; }

static bool has_prefix(const char *location) {
    size_t length = 0;
    while (g_ascii_isalnum(location[length]) || location[length] == '-')
        length++;
    return location[length] == ':';
}

bool location_is_local(const char *location) {
    return g_str_has_prefix(location, "file:") || g_str_has_prefix(location, "classpath:") ||
           g_str_has_prefix(location, HOST_PREFIX) || g_str_has_prefix(location, MOUNT_PREFIX);
}

const char *location_in_full(Arena *arena, const char *location, const ConfigFile *parent) {
    if (has_prefix(location))
        return arena_strdup(arena, location);
    if (!parent || *location == '/')
        return arena_printf(arena, "file:%s", location);
    const char *slash = strrchr(parent->location, '/');
    const char *end = slash ? slash + 1 : after_prefix(parent->location);
    return arena_printf(arena, "%.*s%s", (int)(end - parent->location), parent->location, location);
}

// The extension at its end, or in a hint such as "name[.yaml]"; NULL if it has none of Boot's.
static const char *extension_of(const char *location, bool *hinted) {
    g_autofree char *lower = g_ascii_strdown(location, -1);
    for (const char *const *extension = extensions; *extension; extension++) {
        g_autofree char *hint = g_strdup_printf("[%s]", *extension);
        *hinted = g_str_has_suffix(lower, hint);
        if (*hinted || g_str_has_suffix(lower, *extension))
            return *extension;
    }
    return NULL;
}

bool location_is_readable(const char *location) {
    bool hinted = false;
    return g_str_has_suffix(location, "/") || extension_of(location, &hinted);
}

// Where the application would run from a checkout: the folder that holds src/main/resources.
static char *project_of(const char *root) {
    static const char resources[] = "src/main/resources";
    const char *tail = g_strrstr(root, resources);
    return tail ? g_strndup(root, tail - root) : g_strdup(root);
}

// The paths on this host that a location can mean, in the order in which to try them.
static GPtrArray *host_paths(const Locator *locator, const char *location) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    const char *path = after_prefix(location);
    bool on_class_path = g_str_has_prefix(location, "classpath:");
    if (g_str_has_prefix(location, MOUNT_PREFIX))
        return paths;
    if (g_str_has_prefix(location, HOST_PREFIX) || (!on_class_path && *path == '/')) {
        g_ptr_array_add(paths, g_strdup(path));
        return paths;
    }
    while (g_str_has_prefix(path, "./"))
        path += 2;
    for (guint i = locator->roots->len; i-- > 0;) {
        const char *root = locator->roots->pdata[i];
        g_autofree char *project = project_of(root);
        g_ptr_array_add(paths, g_build_filename(on_class_path ? root : project, path, NULL));
    }
    return paths;
}

bool location_is_a_folder_that_exists(const Locator *locator, const char *location) {
    g_autoptr(GPtrArray) paths = host_paths(locator, location);
    for (guint i = 0; i < paths->len; i++)
        if (g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
            return true;
    return false;
}

static void add_file(const Locator *locator, ConfigFile file, GPtrArray *files) {
    ConfigFile *kept = ARENA_NEW(locator->arena, ConfigFile, 1);
    *kept = file;
    kept->path = arena_strdup(locator->arena, file.path);
    g_ptr_array_add(files, kept);
}

static void add_mounted(const Locator *locator, ConfigFile file, GPtrArray *files) {
    const Launch *launch = locator->launch;
    const char *path = after_prefix(file.location);
    if (!launch || !launch->files || (*path != '/' && !launch->directory))
        return;
    g_autofree char *directory =
        g_canonicalize_filename(launch->directory ? launch->directory : "/", "/");
    g_autofree char *pattern = g_canonicalize_filename(path, directory);
    for (guint i = 0; i < launch->files->len; i++) {
        file.mounted = launch->files->pdata[i];
        file.path = file.mounted->path;
        if (fnmatch(pattern, file.path, FNM_PATHNAME) == 0)
            add_file(locator, file, files);
    }
}

static void add_matches(const Locator *locator, ConfigFile file, GPtrArray *files) {
    glob_t matches;
    if (glob(file.path, 0, NULL, &matches) != 0)
        return;
    for (size_t i = 0; i < matches.gl_pathc; i++) {
        file.path = matches.gl_pathv[i];
        add_file(locator, file, files);
    }
    globfree(&matches);
}

static void add_existing(const Locator *locator, ConfigFile file, GPtrArray *files) {
    guint known = files->len;
    if (g_str_has_prefix(file.location, "file:") || g_str_has_prefix(file.location, MOUNT_PREFIX))
        add_mounted(locator, file, files);
    g_autoptr(GPtrArray) paths = host_paths(locator, file.location);
    for (guint i = 0; i < paths->len && files->len == known; i++) {
        file.path = paths->pdata[i];
        const char *star = strchr(file.path, '*');
        if (g_file_test(file.path, G_FILE_TEST_IS_REGULAR))
            add_file(locator, file, files);
        else if (star && star == strrchr(file.path, '*')) // Boot allows one
            add_matches(locator, file, files);
    }
}

static void locate_stem(const Locator *locator, const char *stem, const char *profile,
                        const char *suffix, const char *format, GPtrArray *files) {
    ConfigFile file = {
        .location = arena_printf(locator->arena, "%s%s%s%s", stem, profile ? "-" : "",
                                 profile ? profile : "", suffix),
        .is_yaml = !g_str_equal(format, ".properties"),
        .for_profile = profile != NULL,
    };
    add_existing(locator, file, files);
}

void locate(const Locator *locator, const char *location, const char *profile, GPtrArray *files) {
    bool hinted = false;
    const char *format = extension_of(location, &hinted);
    if (format) {
        size_t length = strlen(location) - strlen(format) - (hinted ? strlen("[]") : 0);
        g_autofree char *stem = g_strndup(location, length);
        locate_stem(locator, stem, profile, hinted ? "" : location + length, format, files);
        return;
    }
    for (guint i = 0; g_str_has_suffix(location, "/") && i < locator->basenames->len; i++) {
        g_autofree char *stem = g_strconcat(location, locator->basenames->pdata[i], NULL);
        for (const char *const *extension = extensions; *extension; extension++)
            locate_stem(locator, stem, profile, *extension, *extension, files);
    }
}
