// The files that belong with a workload: the objects that it refers to, and what builds its image.
#include <string.h>

#include "harness/application/deployments/offers.h"
#include "harness/deployment/images/image_builds.h"

static bool is_rival(const Search *search, const Offer *offer, const char *path) {
    const Stage stage = stage_of(search, base_name(path));
    EACH(const Offer, other, search->offers) {
        if (other->home == path && g_str_equal(plain_name(search->arena, other->workload->name),
                                               plain_name(search->arena, offer->workload->name)))
            return true;
    }
    return stage != STAGE_UNNAMED && stage != offer->stage &&
           (offer->stage != STAGE_UNNAMED || stage != STAGE_PRODUCTION);
}

// Whether the workload's file holds a value that this one gives after the key, as a name or label.
static bool shares_a_name(const char *text, const char *manifest) {
    g_autoptr(GRegex) name =
        g_regex_new("\\b(?:name|app|component|run)\"?: *[\"']?([\\w.-]+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(name, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *value = g_match_info_fetch(match, 1);
        if (strstr(manifest, value) && !g_str_has_prefix(value, "http"))
            return true;
    }
    return false;
}

static void add_objects_beside(const Search *search, const Offer *offer, GPtrArray *paths) {
    Arena *arena = search->arena;
    const char *folder = parent_of(arena, offer->home);
    const char *manifest = text_of_file(arena, offer->home);
    EACH(const char, path, search->project->tree->others) {
        if (path == offer->home || !is_data_file(path) || !is_within(path, folder) ||
            strchr(path + strlen(folder) + 1, '/'))
            continue;
        const char *text = text_of_file(arena, path);
        const bool belongs =
            text_matches("\\bkind\"?: *[\"']?ConfigMap\\b", text) ||
            (text_matches("^ {0,4}\"?kind\"?: *[\"']?(Service|(External|Sealed)?Secret)\\b",
                          text) &&
             shares_a_name(text, manifest));
        if (belongs && !is_rival(search, offer, path) &&
            manifests_workloads(arena, WORDS(path), NOWHERE, NULL))
            g_ptr_array_add(paths, (void *)path);
    }
}

// The Dockerfile nearest to the module that starts something with Java in it, or else a build that
// makes the image itself.
static const char *find_image_file(const Search *search) {
    const Project *project = search->project;
    const GPtrArray *folders = folders_above(project->tree, project->module);
    EACH(const char, folder, folders) {
        const bool shared = project->has_siblings || !is_within(folder, project->tree->folder);
        if (folder_index > 0 && shared)
            break;
        for (const char *const *name =
                 WORDS("Dockerfile.prod", "Dockerfile.production", "Dockerfile", "Containerfile",
                       "docker/Dockerfile", "src/main/docker/Dockerfile");
             *name; name++) {
            const char *path = path_if_there(search->arena, folder, *name);
            if (text_matches("(?i)java|jre|jdk|\\.jar", text_of_file(search->arena, path)))
                return path;
        }
    }
    const char *build = build_file_in(search->arena, project->module);
    return builds_an_image(text_of_file(search->arena, build)) ? build : NULL;
}

// Its name among those of all the files, where there are others.
static const char *workload_name(const Search *search, const Offer *offer, const GPtrArray *paths) {
    const Workload *chosen = offer->workload;
    const GPtrArray *workloads =
        paths->len > offer->paths->len
            ? manifests_workloads(search->arena, list_ended(search->arena, paths), NOWHERE, NULL)
            : NULL;
    for (guint i = 0; workloads && i < workloads->len; i++) {
        const Workload *each = workloads->pdata[i];
        if (each->place.line == chosen->place.line && g_strcmp0(each->image, chosen->image) == 0 &&
            g_strcmp0(each->place.file, chosen->place.file) == 0)
            return each->name;
    }
    return chosen->name;
}

Environment environment_of(const Search *search, const Offer *offer, const char *name) {
    Environment environment = {name, list_new(search->arena), NULL};
    const Workload *workload = offer ? offer->workload : NULL;
    if (offer)
        g_ptr_array_extend(environment.paths, offer->paths, NULL, NULL);
    if (workload && offer->form == FORM_FILE && workload->runs_on == RUNS_ON_KUBERNETES)
        add_objects_beside(search, offer, environment.paths);
    if (workload)
        environment.workload = workload_name(search, offer, environment.paths);
    if (!workload || (workload->runs_on != RUNS_WITHOUT_IMAGE && !workload->is_built))
        list_add_once(environment.paths, find_image_file(search));
    return environment;
}
