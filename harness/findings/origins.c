#include "harness/findings/origins.h"

#include <string.h>

static const char *shown_path(const Origins *origins, const char *file) {
    if (g_str_has_prefix(file, "--"))
        return file;
    g_autofree char *folder = g_canonicalize_filename(origins->folder, NULL);
    g_autofree char *inside = g_build_filename(folder, "/", NULL);
    g_autofree char *path = g_canonicalize_filename(file, NULL);
    if (g_str_has_prefix(path, inside))
        return arena_strdup(origins->arena, path + strlen(inside));
    g_autofree char *prefix = g_build_filename(origins->folder, "/", NULL);
    return g_str_has_prefix(file, prefix) ? file + strlen(prefix) : file;
}

const char *origin_of(const Origins *origins, Place place, const char *name) {
    const Scenario *scenario = origins->scenario;
    if (g_strcmp0(place.file, scenario->path) == 0) {
        Place source = name ? scenario_source_of(scenario, name) : NOWHERE;
        if (source.file || origins->imported)
            place = source;
    }
    if (!place.file)
        return NULL;
    const char *path = shown_path(origins, place.file);
    return arena_keep(origins->arena, place_text((Place){path, place.line, 0}), g_free);
}

const char *origin_of_entry(const Origins *origins, const Entry *entry) {
    const char *place = origin_of(origins, entry->place, NULL);
    place = place ? place : "the project";
    return entry->via ? arena_printf(origins->arena, "%s, %s", place, entry->via) : place;
}
