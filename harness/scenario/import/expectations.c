// Keeps `expect` and `variants` in step with the tasks that an update adds and retires.
#include "harness/scenario/import/drift.h"

// Among the tasks that have the key, or all for NULL.
static bool any_matches(const Node *tree, const char *key, const char *pattern) {
    const Node *tasks = node_get(tree, "tasks");
    for (size_t i = 0; tasks && i < tasks->count; i++)
        if ((!key || node_given(tasks->items[i], key)) &&
            g_pattern_match_simple(pattern, tasks->keys[i]->text))
            return true;
    return false;
}

// The first task of a kind brings its expectation, and the last that a pattern matches takes it
// along, since one that matches nothing is an error. Gives what the scenario's `expect` is to gain.
static const char *follow_group(const Drift *drift, const char *group, const char *key,
                                const char *expectation) {
    const Node *expect = node_get(drift->tree, "expect");
    const Node *old = node_get(expect, group);
    for (size_t i = 0; old && i < old->count; i++) {
        const char *pattern = old->keys[i]->text;
        if (any_matches(drift->original, key, pattern) && !any_matches(drift->tree, key, pattern))
            editor_add(drift->editor, EDIT_REMOVE, old, pattern, "No such task is left.");
    }
    if (!expectation || (old && old->count > 0) || any_matches(drift->original, key, "*") ||
        !any_matches(drift->tree, key, "*"))
        return "";
    if (!old)
        return arena_printf(drift->arena, "%s:\n%s", group,
                            prefixed(drift->arena, "  ", expectation));
    editor_add(drift->editor, EDIT_APPEND, expect, group, expectation);
    return "";
}

void follow_expectations(const Drift *drift) {
    const char *tasks = follow_group(drift, "tasks", NULL, EXPECT_NO_HARM);
    const char *consumers = follow_group(drift, "consumers", "consume", EXPECT_NO_LOSS);
    follow_group(drift, "locks", "lock", NULL);
    const Node *before = node_get(drift->original, "tasks");
    for (size_t i = 0; before && i < before->count; i++)
        if (!node_at(drift->tree, "tasks", before->keys[i]->text, NULL))
            follow_in_variants(drift, before->keys[i]->text, NULL);
    if (*tasks || *consumers)
        editor_add(drift->editor, EDIT_APPEND, drift->tree, "expect",
                   arena_printf(drift->arena, "%s%s", tasks, consumers));
}
