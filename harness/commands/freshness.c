#include "harness/commands/freshness.h"

#include <string.h>

#include "harness/scenario/extends.h"
#include "harness/scenario/import/editor.h"

static bool names_sources(const Node *tree) {
    return node_given(node_get(tree, "sources"), "from") != NULL;
}

static bool any_bears_on_sources(Overrides overrides) {
    for (size_t i = 0; i < overrides.count; i++)
        if (bears_on_sources(&overrides.items[i]))
            return true;
    return false;
}

// With `excused`, the settings may need overrides in order to load.
static void find_drift(Input *input, const Node *tree, bool excused) {
    g_autoptr(Diagnostic) problem = NULL;
    g_autofree char *file = shell_word(input->subject.file);
    const RevisionRequest request = {.path = input->subject.file, .tree = tree};
    if (revise(input->arena, request, &input->revision, NULL, &problem)) {
        EACH(const char, change, input->revision.changes) {
            finding_set_fix(
                finding_add(input->drift, FINDING_STALE_SCENARIO, NULL, NOWHERE, "%s", change),
                "Run gracesim init --update %s.", file);
        }
    } else if (!excused) {
        finding_set_fix(finding_add(input->drift, FINDING_STALE_SCENARIO, NULL, problem->place,
                                    "the sources cannot be read: %s", problem->cause),
                        "Point sources.from at the project, and run gracesim init --update %s.",
                        file);
    }
}

static Scenario *load_refreshed(Input *input, RevisionRequest request, Diagnostic **error) {
    input->refreshed = revise(input->arena, request, &input->revision, NULL, error);
    return input->refreshed
               ? scenario_of_tree(request.path, input->revision.tree, request.overrides, error)
               : NULL;
}

Scenario *load_written(Input *input, const Reading *reading, Overrides overrides,
                       Diagnostic **error) {
    const char *path = input->subject.file;
    if (reading->text)
        return scenario_parse(path, reading->text, strlen(reading->text), overrides, error);
    const Node *tree = reading->checkout
                           ? checkout_tree(input->arena, reading->checkout, path, error)
                           : extends_read(input->arena, path, NULL, NULL, error);
    if (!tree)
        return NULL;
    const bool bears = any_bears_on_sources(overrides);
    if (names_sources(tree) && !reading->refresh)
        find_drift(input, tree, bears);
    if (!names_sources(tree) || !(reading->refresh || bears))
        return scenario_of_tree(path, tree, overrides, error);
    return load_refreshed(
        input,
        (RevisionRequest){
            .path = path, .tree = tree, .overrides = overrides, .earlier = reading->earlier},
        error);
}

Scenario *load_varied(Input *input, const Scenario *base, Overrides overrides, Diagnostic **error) {
    if (!names_sources(base->tree) || !any_bears_on_sources(overrides))
        return scenario_vary(base, overrides, error);
    Editor *editor = editor_new(input->arena, base->path);
    editor_add(editor, EDIT_REMOVE, base->tree, "variants", NULL);
    return load_refreshed(input,
                          (RevisionRequest){.path = base->path,
                                            .tree = edited_tree(editor, base->tree),
                                            .overrides = overrides},
                          error);
}

// As little work as can be, so that it harms no other task. Gives whether there was any to fill in.
static bool fill_in(Editor *editor, const Node *node, const char *takes) {
    bool any = false;
    for (size_t i = 0; i < node->count; i++) {
        const char *key = node->kind == NODE_MAP ? node->keys[i]->text : "";
        const char *value = g_str_equal(key, "takes")  ? takes
                            : g_str_equal(key, "rate") ? "1/1h"
                                                       : NULL;
        if (value && g_strcmp0(node_text(node->items[i]), "unknown") == 0) {
            editor_add(editor, EDIT_SET, node, key, value);
            any = true;
        }
        any |= fill_in(editor, node->items[i], takes);
    }
    return any;
}

bool stand_in_for_durations(Input *input, Diagnostic **error) {
    Scenario *loaded = input->loaded;
    const Node *tasks = node_get(loaded->tree, "tasks");
    Editor *editor = editor_new(input->arena, loaded->path);
    for (size_t i = 0; input->refreshed && i < loaded->unknown_tasks.count; i++) {
        const char *name = loaded->model.tasks[loaded->unknown_tasks.items[i]].name;
        const Node *task = node_get(tasks, name);
        // An endless loop needs time to pass.
        if (fill_in(editor, task, node_given(task, "loop") ? "1ms" : "0s"))
            g_ptr_array_add(input->unjudged, (void *)name);
    }
    if (editor->edits->len == 0)
        return true;
    arena_keep(input->arena, loaded, (GDestroyNotify)scenario_free);
    input->loaded =
        scenario_of_tree(loaded->path, edited_tree(editor, loaded->tree), (Overrides){0}, error);
    return input->loaded != NULL;
}

void raise_drift(Input *input) {
    EACH(const char, name, input->unjudged) {
        finding_add(input->drift, FINDING_NO_DURATION, name,
                    scenario_source_of(input->loaded, name), "%s has no duration yet", name);
    }
    for (guint i = 0; input->revision.omitted && i < input->revision.omitted->len; i++) {
        const Item *task = input->revision.omitted->pdata[i];
        finding_add(input->drift, FINDING_TASK_LEFT_OUT, task->name, task->place,
                    "%s is in the sources, and was taken out of the scenario", task->name);
    }
    input_raise(input, input->drift);
}
