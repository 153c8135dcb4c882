#include "harness/application/config/audit.h"
#include "harness/findings/rules/finding.h"

#include <string.h>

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
            finding_add(loader->findings, FINDING_UNKNOWN_PROFILE, keys[i], NOWHERE,
                        "profiles that another profile's document activates are left out");
    }
    return true;
}

static void doubt_unread_mounts(const FileLoader *loader) {
    const GPtrArray *mounted = loader->locator.launch ? loader->locator.launch->files : NULL;
    for (guint i = 0; mounted && i < mounted->len; i++) {
        const char *path = ((const MountedFile *)mounted->pdata[i])->path;
        if (strstr(path, "/application.") && location_is_readable(path) &&
            !g_hash_table_contains(loader->loaded, path))
            finding_set_fix(
                finding_add(loader->findings, FINDING_UNREAD_CONFIGURATION, path, NOWHERE,
                            "%s is mounted where Boot is not known to look, and was not read",
                            path),
                "Give the working directory with workingDir or a Dockerfile.");
    }
}

bool files_audit(FileLoader *loader, const ConfigRequest *request) {
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    documents_in_order(&loader->root, documents);
    doubt_unread_mounts(loader);
    for (guint i = 0; i < documents->len; i++)
        if (!check_profile_keys(loader, documents->pdata[i], request->profiles != NULL))
            return false;
    return true;
}
