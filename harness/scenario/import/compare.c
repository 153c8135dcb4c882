// An existing scenario against its sources.
#include <string.h>

#include "harness/scenario/import/drift.h"
#include "harness/scenario/import/survey.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

static const char *source_path(Arena *arena, const Node *tree, const char *key) {
    const Node *node = node_at(tree, "sources", key, NULL);
    return node_text(node) ? arena_keep(arena, path_beside(node->place.file, node->text), g_free)
                           : NULL;
}

// What the command line does not say, the scenario does.
static ImportOptions completed(Arena *arena, ImportOptions options, const Scenario *scenario) {
    const Node *tree = scenario->tree;
    if (!options.folder)
        options.folder = source_path(arena, tree, "from");
    if (!options.actuator)
        options.actuator = source_path(arena, tree, "actuator");
    if (!options.folder && !options.actuator)
        options.folder = parent_of(arena, scenario->path);
    if (!options.application)
        options.application = node_text(node_at(tree, "sources", "application", NULL));
    options.boot = node_text(node_at(tree, "spring", "boot", NULL));
    options.saved = true;
    return options;
}

static Scenario *load(const char *path, const char *text, const char *profiles,
                      Diagnostic **error) {
    g_autofree char *list = g_strdup_printf("[%s]", profiles ? profiles : "");
    const Override overrides[] = {without_pre_stop().items[0], {"spring.profiles", list, NULL}};
    return scenario_parse(path, text, strlen(text), (Overrides){overrides, profiles ? 2 : 1},
                          error);
}

// The file's own nodes tell where things are written. With `extends` only the merged ones are
// whole.
static const Node *tree_to_edit(Arena *arena, const Scenario *scenario, const char *text) {
    const Node *documents =
        documents_parse(arena, scenario->path, text, strlen(text), REPEATED_KEY_FAILS, NULL);
    for (size_t i = 0; documents && i < documents->count; i++)
        if (documents->items[i]->kind == NODE_MAP && !node_get(documents->items[i], "extends"))
            return documents->items[i];
    return scenario->tree;
}

// Nothing is written that would not load, or that would still have drifted.
static bool check_update(const Draft *draft, const char *text, Diagnostic **error) {
    g_autoptr(Diagnostic) problem = NULL;
    g_autoptr(Scenario) scenario = load(draft->path, text, NULL, &problem);
    g_autoptr(GPtrArray) left = g_ptr_array_new_with_free_func(g_free);
    if (scenario)
        find_drift(draft, scenario->tree, editor_new(draft->arena, draft->path, text), left);
    return (scenario && left->len == 0) ||
           fail_at(error, IN_FILE(draft->path),
                   "it is left as it was, as an update would go wrong (%s); change it by hand, as "
                   "init --check says",
                   problem ? problem->cause : (const char *)left->pdata[0]);
}

bool import_compare(const ImportOptions *given, const char *path, GPtrArray *changes,
                    char **updated, GPtrArray *warnings, Diagnostic **error) {
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *text = file_read(path, MAX_FILE_BYTES, NULL, error);
    g_autoptr(Scenario) scenario = text ? load(path, text, given->profiles, error) : NULL;
    if (!scenario)
        return false;
    const ImportOptions options = completed(arena, *given, scenario);
    Draft draft;
    if (!survey_begin(&draft, arena, &options, path, warnings, error) ||
        !survey_fill(&draft, scenario, &options, warnings, error))
        return false;
    // Writing it leaves out what a scenario cannot hold, as it did the first time.
    Draft bare = draft;
    bare.config = list_new(arena);
    g_autofree char *fresh = draft_write(&bare, NULL, error);
    if (!fresh)
        return false;
    const Node *tree = tree_to_edit(arena, scenario, text);
    Editor *editor = editor_new(arena, path, text);
    if (draft.profiles)
        editor_set(editor, node_get(tree, "spring"), "profiles", profiles_text(&draft));
    find_drift(&draft, tree, editor, changes);
    if (!updated)
        return true;
    const char *edited = editor_finish(editor, error);
    if (!edited || !check_update(&draft, edited, error))
        return false;
    *updated = g_strdup(edited);
    return true;
}
