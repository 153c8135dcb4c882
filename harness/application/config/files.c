#include "harness/application/config/files.h"

#include <stdlib.h>
#include <string.h>

#include "harness/application/config/formats.h"
#include "harness/findings/rules/finding.h"
#include "harness/support/file.h"

enum { MAX_IMPORT_DEPTH = 50 };

void documents_in_order(Document *document, GPtrArray *ordered) {
    for (int pass = WITH_PROFILES; pass >= BEFORE_PROFILES; pass--)
        for (guint i = 0; document->children[pass] && i < document->children[pass]->len; i++)
            documents_in_order(document->children[pass]->pdata[i], ordered);
    if (document->source)
        g_ptr_array_add(ordered, document);
}

// Before config data, whatever belonged to a profile beat whatever did not.
static int compare_as_before_config_data(const void *left, const void *right) {
    const Document *a = *(const Document *const *)left;
    const Document *b = *(const Document *const *)right;
    return (b->file->for_profile || b->on_profile->len) -
           (a->file->for_profile || a->on_profile->len);
}

void files_update_sources(FileLoader *loader, bool with_inactive) {
    g_autoptr(GPtrArray) ordered = g_ptr_array_new();
    documents_in_order(&loader->root, ordered);
    if (!loader->dialect.config_data)
        g_ptr_array_sort(ordered, compare_as_before_config_data);
    g_ptr_array_set_size(loader->config->sources, (int)loader->outside_count);
    for (guint i = 0; i < ordered->len; i++) {
        const Document *document = ordered->pdata[i];
        if (document->active || with_inactive)
            g_ptr_array_add(loader->config->sources, document->source);
    }
    g_ptr_array_add(loader->config->sources, loader->config->defaults);
}

static bool read_conditions(FileLoader *loader, Document *document) {
    const Config *config = loader->config;
    const Source *source = document->source;
    const Entry *old_key = source_find_list(source, "spring.profiles");
    if (old_key && !loader->dialect.old_profiles_key)
        return fail_at(loader->error, old_key->place,
                       "Boot 3 does not start with spring.profiles; it is now "
                       "spring.config.activate.on-profile");
    if (old_key || !loader->dialect.config_data)
        return source_list(config, source, "spring.profiles", document->on_profile, loader->error);
    const Entry *cloud = source_find(source, "spring.config.activate.on-cloud-platform");
    if (cloud) {
        const Entry *forced = config_find(config, "spring.main.cloud-platform");
        const Launch *launch = loader->locator.launch;
        const char *detected = launch && launch->on_kubernetes ? "kubernetes" : "none";
        const char *platform = forced && forced->value ? forced->value : detected;
        document->on_this_platform = g_ascii_strcasecmp(cloud->value, platform) == 0;
    }
    return source_list(config, source, "spring.config.activate.on-profile", document->on_profile,
                       loader->error);
}

static bool decide_activity(FileLoader *loader, Document *document, Pass pass) {
    bool accepted = document->on_profile->len == 0;
    for (guint i = 0; pass == WITH_PROFILES && !accepted && i < document->on_profile->len; i++) {
        const Entry *item = document->on_profile->pdata[i];
        if (!config_accepts(loader->config, item->value, item->place, &accepted, loader->error))
            return false;
    }
    document->active = accepted && document->on_this_platform;
    return true;
}

static bool parse_file(FileLoader *loader, const ConfigFile *file, GPtrArray *sources) {
    Arena *arena = loader->config->arena;
    const MountedFile *mounted = file->mounted;
    size_t length = mounted ? strlen(mounted->text) : 0;
    g_autofree char *text = mounted ? g_strdup(mounted->text)
                                    : file_read(file->path, MAX_FILE_BYTES, &length, loader->error);
    Place start = mounted ? mounted->place : (Place){.file = file->path, .line = 1};
    if (!text)
        return false;
    return file->is_yaml ? yaml_properties_parse(arena, text, length, start, sources, loader->error)
                         : properties_parse(arena, text, length, start, loader->dialect.config_data,
                                            sources, loader->error);
}

// Boot loads each file once, which also ends a cycle of imports.
static bool is_first_visit(FileLoader *loader, const ConfigFile *file) {
    char *real = file->mounted ? NULL : realpath(file->path, NULL);
    const char *identity = arena_strdup(loader->config->arena, real ? real : file->path);
    free(real);
    return g_hash_table_add(loader->loaded, (char *)identity);
}

static bool add_documents(FileLoader *loader, const ConfigFile *file, GPtrArray *children) {
    Arena *arena = loader->config->arena;
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    if (is_first_visit(loader, file) && !parse_file(loader, file, sources))
        return false;
    loader->document_count += sources->len;
    if (loader->document_count > MAX_DOCUMENTS)
        return fail_too_many_properties(loader->error, IN_FILE(file->path));
    for (guint i = sources->len; i-- > 0;) {
        Document *document = ARENA_NEW(arena, Document, 1);
        *document = (Document){.source = sources->pdata[i],
                               .file = file,
                               .on_profile = arena_array(arena),
                               .on_this_platform = true,
                               .is_profile_file = file->for_profile};
        g_ptr_array_add(children, document);
        if (!read_conditions(loader, document) ||
            !decide_activity(loader, document, BEFORE_PROFILES))
            return false;
    }
    return true;
}

static void doubt_unread(FileLoader *loader, const Entry *import, const char *location) {
    // An address can hold a password, so only its scheme is named.
    location =
        location_is_local(location) && is_filled_in_later(location) ? "file:${...}" : location;
    int shown = (int)(location_is_local(location) ? strlen(location) : strcspn(location, ":") + 1);
    g_autofree char *name = g_strndup(location, (gsize)shown);
    finding_add(loader->findings, FINDING_UNREAD_CONFIGURATION, name, import->place,
                "the properties from %s were not read", name);
}

static bool handle_missing(FileLoader *loader, const Entry *import, const char *location,
                           bool optional) {
    if (!location_is_local(location) || g_str_has_prefix(location, "file:/") ||
        (import->name && is_filled_in_later(location))) {
        doubt_unread(loader, import, location);
        return true;
    }
    if (optional || location_is_a_folder_that_exists(&loader->locator, location))
        return true;
    const char *path = strchr(location, ':') + 1;
    if (!location_is_readable(location))
        return fail_at(loader->error, import->place,
                       "Boot reads .properties, .yml, .yaml and folders that end in /, and \"%s\" "
                       "is none of them",
                       path);
    return fail_at(
        loader->error, import->place,
        "\"%s\" does not exist, and Boot would not start; optional: in front allows that", path);
}

// Locations joined by semicolons are one group, in which every profile's file beats every plain
// one.
static bool locate_group(FileLoader *loader, const Document *importer, const Entry *import,
                         Pass pass, GPtrArray *files) {
    static const char optional_prefix[] = "optional:";
    g_auto(GStrv) parts = g_strsplit(import->value, import->name ? ";" : HOST_SEPARATOR, -1);
    g_autoptr(GPtrArray) locations = g_ptr_array_new();
    for (char **part = parts; *part; part++) {
        bool optional = g_str_has_prefix(*part, optional_prefix);
        const char *location =
            location_in_full(loader->config->arena,
                             *part + (optional ? strlen(optional_prefix) : 0), importer->file);
        guint known = files->len;
        if (location_is_local(location)) {
            g_ptr_array_add(locations, (char *)location);
            locate(&loader->locator, location, NULL, files);
        }
        bool reported = pass == WITH_PROFILES && importer->children[BEFORE_PROFILES];
        if (files->len == known && !reported && !handle_missing(loader, import, location, optional))
            return false;
    }
    for (size_t p = 0; pass == WITH_PROFILES && loader->config->profiles[p]; p++)
        for (guint i = 0; i < locations->len; i++)
            locate(&loader->locator, locations->pdata[i], loader->config->profiles[p], files);
    return true;
}

static bool load_imports(FileLoader *loader, Document *document, Pass pass) {
    if (!document->imports) {
        document->imports = arena_array(loader->config->arena);
        if (loader->dialect.config_data && source_find_list(document->source, IMPORT_KEY)) {
            files_update_sources(loader, false);
            if (!source_list(loader->config, document->source, IMPORT_KEY, document->imports,
                             loader->error))
                return false;
        }
    }
    if (document->imports->len > MAX_DOCUMENTS)
        return fail_too_many_properties(loader->error,
                                        ((Entry *)document->imports->pdata[0])->place);
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (guint i = 0; i < document->imports->len; i++)
        if (!locate_group(loader, document, document->imports->pdata[i], pass, files))
            return false;
    if (!document->children[pass])
        document->children[pass] = arena_array(loader->config->arena);
    for (guint i = files->len; i-- > 0;)
        if (!add_documents(loader, files->pdata[i], document->children[pass]))
            return false;
    return true;
}

// The profile files of an import beat those of the file that imports it.
static void lift_profile_files(Document *document) {
    int lifted = 0;
    const GPtrArray *children = document->children[BEFORE_PROFILES];
    for (guint i = 0; children && i < children->len; i++) {
        GPtrArray *late = ((Document *)children->pdata[i])->children[WITH_PROFILES];
        for (guint k = 0; late && k < late->len;) {
            Document *grandchild = late->pdata[k];
            if (!grandchild->is_profile_file) {
                k++;
                continue;
            }
            grandchild->is_profile_file = false;
            g_ptr_array_insert(document->children[WITH_PROFILES], lifted++,
                               g_ptr_array_remove_index(late, k));
        }
    }
}

static bool visit(FileLoader *loader, Document *document, Pass pass, int depth);

static bool visit_all(FileLoader *loader, const GPtrArray *documents, Pass pass, int depth) {
    for (guint i = 0; documents && i < documents->len; i++)
        if (!visit(loader, documents->pdata[i], pass, depth))
            return false;
    return true;
}

static bool visit(FileLoader *loader, Document *document, Pass pass, int depth) {
    if (depth > MAX_IMPORT_DEPTH)
        return fail_at(loader->error, IN_FILE(document->file->path),
                       "imports nest past the limit of %d; list the files in one import",
                       MAX_IMPORT_DEPTH);
    if (document->source && !decide_activity(loader, document, pass))
        return false;
    if (document->source && !document->active)
        return true;
    if (pass == WITH_PROFILES &&
        !visit_all(loader, document->children[BEFORE_PROFILES], pass, depth + 1))
        return false;
    if (!load_imports(loader, document, pass) ||
        !visit_all(loader, document->children[pass], pass, depth + 1))
        return false;
    if (pass == WITH_PROFILES)
        lift_profile_files(document);
    return true;
}

bool files_load(FileLoader *loader, Pass pass) {
    bool loaded = visit_all(loader, loader->root.children[BEFORE_PROFILES], pass, 0);
    files_update_sources(loader, false);
    return loaded;
}
