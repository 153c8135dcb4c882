// A new scenario.
#include <string.h>

#include "harness/deployment/images/image_builds.h"
#include "harness/scenario/import/lives.h"
#include "harness/scenario/import/survey.h"

// From spring.application.name; NULL if that is not set.
static const char *application_name(const Scenario *settings) {
    const Entry *entry = config_find(settings->config, "spring.application.name");
    const char *name = entry ? config_value(settings->config, entry, NULL) : NULL;
    return name && *name && *name != '@' ? name : NULL;
}

// The names that its workload may have.
static const char *const *name_hints(const Draft *draft) {
    const Project *project = draft->project;
    GPtrArray *hints = list_new(draft->arena);
    list_add_once(hints, application_name(draft->settings));
    list_add_once(hints, base_name(project->module));
    list_add_once(hints, maven_artifact(project->tree, project->module));
    if (!project->has_siblings)
        list_add_once(hints, base_name(project->tree->folder));
    return list_ended(draft->arena, hints);
}

static bool use_given_platform(Draft *draft, const ImportOptions *options, Diagnostic **error) {
    draft->platform = (PlatformFiles){.chosen = {NULL, list_new(draft->arena), options->workload}};
    for (const char *const *path = options->platform; *path; path++)
        g_ptr_array_add(draft->platform.chosen.paths, (void *)absolute_path(draft->arena, *path));
    return draft_load_settings(draft, error);
}

// A file that was only found, and cannot be used as it is, must not stand in the way.
static bool find_platform(Draft *draft, const ImportOptions *options, GPtrArray *warnings,
                          Diagnostic **error) {
    const char *const *hints = options->workload ? WORDS(options->workload) : name_hints(draft);
    Environment *chosen = &draft->platform.chosen;
    if (!platform_files_find(draft->project, (PlatformWish){hints, options->environment},
                             draft->inventory, &draft->platform, error))
        return false;
    if (options->workload) {
        chosen->workload = options->workload;
        return draft_load_settings(draft, error);
    }
    while (chosen->paths->len > 0) {
        g_autoptr(Diagnostic) problem = NULL;
        if (draft_load_settings(draft, &problem))
            break;
        const char *path = g_ptr_array_steal_index(chosen->paths, 0);
        if (!problem->place.file || strcmp(problem->place.file, draft->path) == 0)
            warn_at(warnings, IN_FILE(path), "this file is not used: %s", problem->cause);
        else
            warn_at(warnings, problem->place, "%s is not used: %s", base_name(path),
                    problem->cause);
        note_add(draft->inventory, FINDING_DEPLOYMENT_PASSED_OVER, (Place){.file = path, .line = 1},
                 "this file is not in platform.from: %s", problem->cause);
        chosen->workload = NULL;
        draft->platform.others = NULL;
        // Only the image's file can stand without the workload's.
        while (chosen->paths->len > 0 && !describes_an_image(chosen->paths->pdata[0]))
            g_ptr_array_remove_index(chosen->paths, 0);
    }
    return true;
}

bool survey_settings(Draft *draft, const ImportOptions *options, GPtrArray *warnings,
                     Diagnostic **error) {
    const GPtrArray *notes = draft->inventory->notes;
    const guint others = notes->len;
    const bool given = options->platform && *options->platform;
    const bool placed = draft_load_settings(draft, error) &&
                        (given ? use_given_platform(draft, options, error)
                               : !draft->project || find_platform(draft, options, warnings, error));
    draft->platform_found =
        placed && draft->project && !given && !options->workload && !options->environment;
    EACH(const Entry, entry, draft->assumed) {
        note_unresolved(draft->inventory, entry->place,
                        "%s has no value in the files; see " ASSUMED_SECTION, entry->name);
    }
    for (guint i = others; i < notes->len; i++)
        g_ptr_array_add(draft->setting_notes, notes->pdata[i]);
    return placed;
}

char *import_project(Arena *arena, const ImportOptions *options, const char *path,
                     const Inventory **inventory, GPtrArray *warnings, Diagnostic **error) {
    Draft draft;
    if (!survey_begin(&draft, arena, options, path, warnings, error) ||
        !survey_settings(&draft, options, warnings, error) || !lives_take_settings(&draft, error) ||
        !survey_fill(&draft, draft.settings, options, warnings, error))
        return NULL;
    EACH(const Item, task, draft.inventory->tasks) {
        if (!task->left_out && task->takes_from && g_str_has_prefix(task->takes_from, "mean"))
            warn_at(warnings, NOWHERE, "%s has only a mean; its worst run is longer", task->name);
    }
    *inventory = draft.inventory;
    return draft_write(&draft, warnings, error);
}

char *import_scenario(const ImportOptions *options, const char *path, GPtrArray *warnings,
                      Diagnostic **error) {
    g_autoptr(Arena) arena = arena_new();
    return import_project(arena, options, path, &(const Inventory *){NULL}, warnings, error);
}
