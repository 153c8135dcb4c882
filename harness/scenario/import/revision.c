#include "harness/scenario/import/revision.h"

#include <string.h>

#include "harness/scenario/extends.h"
#include "harness/scenario/import/drift.h"
#include "harness/scenario/import/seen_record.h"
#include "harness/scenario/import/survey.h"
#include "harness/scenario/sections/reader.h"
#include "harness/support/file.h"

typedef struct {
    RevisionRequest request; // its text and options as they are by now
    Draft *draft;
    Drift drift;
    GPtrArray *warnings;
    Diagnostic **error;
} Reviser;

static const char *path_in(Arena *arena, const Node *node) {
    return node_text(node) ? arena_keep(arena, path_beside(node->place.file, node->text), g_free)
                           : NULL;
}

static void complete_options(Arena *arena, RevisionRequest *request) {
    ImportOptions *options = &request->options;
    const Node *sources = node_get(request->tree, "sources");
    if (!options->folder)
        options->folder = path_in(arena, node_get(sources, "from"));
    if (!options->actuator)
        options->actuator = path_in(arena, node_get(sources, "actuator"));
    // With sources to compare with, a recording is not needed again.
    const Node *recordings = node_given(sources, "recordings");
    GPtrArray *paths = list_new(arena);
    for (size_t i = 0; !node_given(sources, "from") && i < list_count(recordings); i++)
        list_add_once(paths, path_in(arena, list_item(recordings, i)));
    if (!options->recordings || !*options->recordings)
        options->recordings = list_ended(arena, paths);
    if (!options->folder && !options->actuator && paths->len == 0)
        options->folder = parent_of(arena, request->path);
    if (!options->application)
        options->application = node_text(node_get(sources, "application"));
    options->boot = node_text(node_at(request->tree, "spring", "boot", NULL));
    options->saved = true;
}

static bool apply(Reviser *reviser, void (*pass)(const Drift *drift)) {
    Drift *drift = &reviser->drift;
    RevisionRequest *request = &reviser->request;
    drift->editor = editor_new(drift->arena, request->path);
    pass(drift);
    if (!request->text || drift->editor->edits->len == 0) {
        drift->tree = edited_tree(drift->editor, drift->tree);
        return true;
    }
    const char *text = request->text = edited_text(drift->editor, request->text, reviser->error);
    drift->tree =
        text ? extends_resolve(drift->arena, request->path, text, strlen(text), reviser->error)
             : NULL;
    return drift->tree != NULL;
}

bool bears_on_sources(const Override *override) {
    for (const char *const *key = WORDS("spring.profiles", "spring.properties", "spring.config",
                                        "platform.from", "platform.workload");
         *key; key++)
        if (g_str_has_prefix(override->key, *key))
            return true;
    return false;
}

// The file's settings alone, as its tasks and beans may not fit them any more.
static const Scenario *load_settings(const Reviser *reviser) {
    Arena *arena = reviser->drift.arena;
    const Node *tree = reviser->drift.tree;
    const Overrides given = reviser->request.overrides;
    Override *overrides = ARENA_NEW(arena, Override, given.count + 1);
    size_t count = 0;
    overrides[count++] = without_pre_stop().items[0];
    for (size_t i = 0; i < given.count; i++)
        if (bears_on_sources(&given.items[i]))
            overrides[count++] = given.items[i];
    g_auto(NodeBuilder) parts = node_builder_new();
    for (const char *const *key = WORDS("spring", "platform"); *key; key++)
        if (node_get(tree, *key))
            node_builder_put(&parts, node_key(tree, *key), node_get(tree, *key));
    Scenario *settings = scenario_of_tree(reviser->request.path,
                                          node_builder_finish(&parts, arena, NODE_MAP, tree->place),
                                          (Overrides){overrides, count}, reviser->error);
    if (!settings)
        return NULL;
    settings->tree = tree; // for its log patterns
    return arena_keep(arena, settings, (GDestroyNotify)scenario_free);
}

// Looks for the platform again, unless the user has chosen it.
static void survey_deployment(const Reviser *reviser) {
    Draft *draft = reviser->draft;
    const Node *spring = node_get(reviser->drift.tree, "spring");
    const Node *profiles = node_given(spring, "profiles");
    draft->boot = node_text(node_get(spring, "boot"));
    gs_boot_parse(draft->boot, &draft->release);
    draft->profiles = profiles ? list_new(draft->arena) : NULL;
    for (size_t i = 0; i < list_count(profiles); i++)
        g_ptr_array_add(draft->profiles, (void *)list_item(profiles, i)->text);
    if (!draft->project || !follows_platform(&reviser->drift) ||
        survey_settings(draft, &(ImportOptions){0}, NULL, NULL))
        return;
    draft->settings = NULL;
    EACH(Note, note, draft->setting_notes) { g_ptr_array_remove(draft->inventory->notes, note); }
}

static bool is_settled(const Draft *draft, const Node *tree, const char *path) {
    const Node *notes = node_at(tree, "sources", "notes", NULL);
    const char *file = source_text(draft, IN_FILE(path));
    for (size_t i = 0; notes && i < notes->count; i++) {
        const char *at = node_text(node_get(notes->items[i], "at"));
        if (at && g_str_has_prefix(at, file) && node_given(notes->items[i], "settled"))
            return true;
    }
    return false;
}

static bool survey_lives(Reviser *reviser) {
    const bool has_any = reviser->draft->lives->len > 0 ||
                         datum_get(reviser->drift.recorded, RECORD_SEEN_PROPERTIES);
    if (has_any)
        reviser->drift.settings = load_settings(reviser);
    return !has_any || (reviser->drift.settings && apply(reviser, follow_lives));
}

static bool survey_sources(Reviser *reviser) {
    Draft *draft = reviser->draft;
    const Scenario *settings = load_settings(reviser);
    if (!settings || !scenario_require_deployment(settings, reviser->error) ||
        !survey_fill(draft, settings, &reviser->request.options, reviser->warnings, reviser->error))
        return false;
    for (guint i = 0; draft->project && i < draft->project->unread->len; i++)
        reviser->drift.partial |=
            !is_settled(draft, reviser->drift.tree, draft->project->unread->pdata[i]);
    return draft_leave_out_refused(draft, reviser->error);
}

bool revise(Arena *arena, RevisionRequest request, Revision *revision, GPtrArray *warnings,
            Diagnostic **error) {
    Draft *draft = ARENA_NEW(arena, Draft, 1);
    if (!check_tree(request.tree, error))
        return false;
    complete_options(arena, &request);
    if (!survey_begin(draft, arena, &request.options, request.path, warnings, error))
        return false;
    const Datum *record = record_in(arena, request.tree);
    Reviser reviser = {request,
                       draft,
                       {.draft = draft,
                        .arena = arena,
                        .original = request.tree,
                        .tree = request.tree,
                        .recorded = draft->lives->len > 0 ? record_joined(arena, record) : record,
                        .written_record = record,
                        .warnings = warnings,
                        .earlier = request.earlier,
                        .record = datum_map(arena),
                        .old_names = table_new(arena),
                        .changes = list_new(arena),
                        .conflicts = list_new(arena),
                        .omitted = list_new(arena)},
                       warnings,
                       error};
    if (!apply(&reviser, follow_build))
        return false;
    survey_deployment(&reviser);
    if (!apply(&reviser, follow_deployment) || !survey_lives(&reviser) ||
        !survey_sources(&reviser) || !apply(&reviser, follow_renames) ||
        !apply(&reviser, follow_items) || !apply(&reviser, follow_order) ||
        !apply(&reviser, follow_expectations) || !apply(&reviser, follow_notes) ||
        !apply(&reviser, follow_record))
        return false;
    const Drift *drift = &reviser.drift;
    *revision = (Revision){draft->inventory, drift->record, drift->changes,
                           drift->omitted,   drift->tree,   reviser.request.text};
    return true;
}

// NULL if the revised scenario loads, and agrees with its sources.
static const char *fault_of(Arena *arena, RevisionRequest request, const Revision *revision) {
    g_autoptr(Diagnostic) problem = NULL;
    g_autoptr(Scenario) scenario =
        scenario_of_tree(request.path, revision->tree, without_pre_stop(), &problem);
    Revision again;
    request.tree = revision->tree;
    request.text = NULL;
    if (!scenario || !revise(arena, request, &again, NULL, &problem))
        return arena_strdup(arena, problem->cause);
    return again.changes->len > 0 ? again.changes->pdata[0] : NULL;
}

bool revise_file(Arena *arena, const char *path, const ImportOptions *options, bool with_text,
                 Revision *revision, GPtrArray *warnings, Diagnostic **error) {
    size_t length = 0;
    const char *text =
        arena_keep(arena, file_read(path, MAX_SCENARIO_BYTES, &length, error), g_free);
    const RevisionRequest request = {
        .path = path,
        .tree = text ? extends_resolve(arena, path, text, length, error) : NULL,
        .text = with_text ? text : NULL,
        .options = *options,
    };
    if (!request.tree || !revise(arena, request, revision, warnings, error))
        return false;
    if (revision->changes->len == 0) {
        g_autoptr(Scenario) scenario =
            scenario_of_tree(path, revision->tree, without_pre_stop(), error);
        return scenario != NULL;
    }
    const char *fault = with_text ? fault_of(arena, request, revision) : NULL;
    return !fault || fail_at(error, IN_FILE(path),
                             "it is left as it was, as an update would go wrong (%s); change it by "
                             "hand, as init --check says",
                             fault);
}
