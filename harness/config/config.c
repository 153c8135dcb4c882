// Stacks the sources in Boot's order.
#include <string.h>

#include "harness/config/files.h"
#include "harness/config/formats.h"
#include "harness/config/profiles.h"

bool boot_is_at_least(GsVersion boot, GsVersion release) {
    if (boot.major != release.major)
        return boot.major > release.major;
    return boot.minor != release.minor ? boot.minor > release.minor : boot.patch >= release.patch;
}

char *entry_origin(const Entry *entry) {
    g_autofree char *place = place_text((Place){entry->place.file, entry->place.line, 0});
    return entry->via ? g_strdup_printf("%s, %s", place, entry->via) : g_steal_pointer(&place);
}

const Entry *config_time_zone(const Config *config) { return config->time_zone; }

static Source *source_of(Arena *arena, SourceKind kind, const GPtrArray *entries) {
    Source *source = source_new(arena, kind);
    for (guint i = 0; entries && i < entries->len; i++)
        source_put(arena, source, *(const Entry *)entries->pdata[i]);
    return source;
}

// Boot joins the values of a repeated argument with commas.
static Source *source_of_arguments(Arena *arena, const GPtrArray *arguments) {
    Source *source = source_new(arena, SOURCE_PLAIN);
    for (guint i = 0; arguments && i < arguments->len; i++) {
        Entry entry = *(const Entry *)arguments->pdata[i];
        const Entry *earlier = g_hash_table_lookup(source->by_name, entry.name);
        if (earlier && earlier->value && entry.value && strlen(earlier->value) < MAX_NAME_BYTES)
            entry.value = arena_printf(arena, "%s,%s", earlier->value, entry.value);
        source_put(arena, source, entry);
    }
    return source;
}

static const Entry *find_time_zone(const Source *environment, const Source *system_properties) {
    const Entry *zone = g_hash_table_lookup(system_properties->by_name, "user.timezone");
    if (!zone)
        zone = g_hash_table_lookup(environment->by_name, "TZ");
    return zone && zone->value && *zone->value ? zone : NULL;
}

static bool stack_launch(Config *config, const Launch *launch, GPtrArray *qualifications,
                         Diagnostic **error) {
    Source *environment = source_of(config->arena, SOURCE_ENVIRONMENT, launch->environment);
    Source *system_properties = source_of(config->arena, SOURCE_PLAIN, launch->system_properties);
    g_ptr_array_add(config->sources, source_of_arguments(config->arena, launch->arguments));
    int json_rank = (int)config->sources->len;
    g_ptr_array_add(config->sources, system_properties);
    g_ptr_array_add(config->sources, environment);
    config->time_zone = find_time_zone(environment, system_properties);

    const Entry *holder = config_find(config, "spring.application.json");
    if (holder && !holder->value)
        g_ptr_array_add(qualifications, "The files do not hold SPRING_APPLICATION_JSON's value, "
                                        "which may change the shutdown.");
    if (!holder || !holder->value || !*holder->value)
        return true;
    Source *json = json_properties_parse(config->arena, holder, error);
    if (json)
        g_ptr_array_insert(config->sources, json_rank, json);
    return json != NULL;
}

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
    if (g_str_has_suffix(folder, "/config"))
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

static bool add_all_locations(FileLoader *loader, const ConfigRequest *request) {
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

// Boot reads the profiles first, so a document that depends on them cannot set them.
static bool check_profile_keys(FileLoader *loader, const Document *document, bool chosen) {
    static const char *const keys[] = {"spring.profiles.include", "spring.profiles.active",
                                       "spring.profiles.default"};
    bool gated = document->on_profile->len > 0 || !document->on_this_platform;
    for (size_t i = 0; (gated || document->file->for_profile) && i < G_N_ELEMENTS(keys); i++) {
        const Entry *entry = source_find_list(document->source, keys[i]);
        bool may_pass = i > 0 && !document->file->for_profile;
        bool passes = may_pass && loader->dialect.gated_documents_choose_profiles;
        for (guint k = 0; may_pass && k < loader->outside_count; k++)
            passes |=
                (i == 1 && chosen) || source_find_list(loader->config->sources->pdata[k], keys[i]);
        if (!entry || passes)
            continue;
        if (loader->dialect.config_data && !source_find_list(document->source, "spring.profiles"))
            return fail_at(loader->error, entry->place,
                           "Boot does not start with %s in a profile's own file or document; use "
                           "spring.profiles.group in the main one",
                           keys[i]);
        if (document->active)
            g_ptr_array_add(loader->qualifications,
                            "Profiles that another profile's document activates are left out; name "
                            "them in spring.profiles.");
    }
    return true;
}

static void qualify_unread_mounts(const FileLoader *loader) {
    const GPtrArray *mounted = loader->locator.launch ? loader->locator.launch->files : NULL;
    for (guint i = 0; mounted && i < mounted->len; i++) {
        const char *path = ((const MountedFile *)mounted->pdata[i])->path;
        if (strstr(path, "/application.") && location_is_readable(path) &&
            !g_hash_table_contains(loader->loaded, path))
            g_ptr_array_add(
                loader->qualifications,
                arena_printf(loader->config->arena,
                             "%s is mounted where Boot is not known to look, and was not read; "
                             "give the working directory with workingDir or a Dockerfile.",
                             path));
    }
}

static bool check_documents(FileLoader *loader, bool profiles_chosen) {
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    documents_in_order(&loader->root, documents);
    qualify_unread_mounts(loader);
    for (guint i = 0; i < documents->len; i++)
        if (!check_profile_keys(loader, documents->pdata[i], profiles_chosen))
            return false;
    return true;
}

static bool choose_profiles(FileLoader *loader, const char *const *chosen) {
    files_update_sources(loader, loader->dialect.gated_documents_choose_profiles);
    bool activated = profiles_activate(loader->config, chosen, loader->dialect.config_data,
                                       loader->qualifications, loader->error);
    files_update_sources(loader, false);
    return activated;
}

static bool stack_files(Config *config, const ConfigRequest *request, GPtrArray *qualifications,
                        Diagnostic **error) {
    Arena *arena = config->arena;
    g_autoptr(GHashTable) loaded = g_hash_table_new(g_str_hash, g_str_equal);
    FileLoader loader = {
        .config = config,
        .dialect = {.config_data = boot_is_at_least(request->boot, (GsVersion){2, 4, 0}),
                    .old_profiles_key = !boot_is_at_least(request->boot, (GsVersion){3, 0, 0}),
                    .gated_documents_choose_profiles =
                        boot_is_at_least(request->boot, (GsVersion){3, 5, 1})},
        .locator = {arena, request->launch, arena_array(arena), arena_array(arena)},
        .outside_count = config->sources->len,
        .root = {.children = {arena_array(arena)}},
        .loaded = loaded,
        .qualifications = qualifications,
        .error = error,
    };
    return add_all_locations(&loader, request) && files_load(&loader, BEFORE_PROFILES) &&
           choose_profiles(&loader, request->profiles) && files_load(&loader, WITH_PROFILES) &&
           check_documents(&loader, request->profiles != NULL);
}

Config *config_load(Arena *arena, const ConfigRequest *request, GPtrArray *qualifications,
                    Diagnostic **error) {
    Config *config = ARENA_NEW(arena, Config, 1);
    *config = (Config){.arena = arena, .sources = arena_array(arena)};
    if (!qualifications)
        qualifications = arena_array(arena);
    Source *own = source_new(arena, SOURCE_SCENARIO);
    g_ptr_array_add(config->sources, own);
    bool ok = source_put_tree(arena, own, request->properties, error) &&

              (!request->launch || stack_launch(config, request->launch, qualifications, error)) &&
              stack_files(config, request, qualifications, error);
    return ok ? config : NULL;
}
