// Keeps `expect` in step with the tasks that an update adds and retires.
#include <string.h>

#include "harness/scenario/import/drift.h"

// With `kept`, only those that an update leaves as they are.
static bool any_entry_has(const Comparison *comparison, const char *key, bool kept) {
    const Node *tasks = node_get(comparison->tree, "tasks");
    for (size_t i = 0; tasks && i < tasks->count; i++) {
        const Item *item = item_named(comparison->draft->inventory->tasks, tasks->keys[i]->text);
        const bool stays = item ? item->unresolved : !node_get(tasks->items[i], "source");
        if ((!key || node_get(tasks->items[i], key)) && (stays || !kept))
            return true;
    }
    return false;
}

// The first task of a kind brings its expectation, and the last takes the globs along, since one
// that matches nothing is an error. Gives what the scenario's `expect` is to gain.
static const char *follow_expectation(const Comparison *comparison, const char *group,
                                      const char *key, const char *expectation) {
    Arena *arena = comparison->arena;
    const Node *expect = node_get(comparison->tree, "expect");
    const Node *old = node_get(expect, group);
    const bool any =
        any_task_has(comparison->draft->inventory, key) || any_entry_has(comparison, key, true);
    for (size_t i = 0; !any && old && i < old->count; i++)
        if (strpbrk(old->keys[i]->text, "*?"))
            editor_retire(comparison->editor, old, i, "No such task is left.");
    if (!any || !expectation || any_entry_has(comparison, key, false) || (old && old->count > 0))
        return "";
    if (!old)
        return arena_printf(arena, "%s:\n%s", group, prefixed(arena, "  ", expectation));
    editor_append(comparison->editor, expect, group, expectation);
    return "";
}

void follow_expectations(const Comparison *comparison) {
    const char *tasks = follow_expectation(comparison, "tasks", NULL, EXPECT_NO_HARM);
    const char *consumers = follow_expectation(comparison, "consumers", "consume", EXPECT_NO_LOSS);
    follow_expectation(comparison, "locks", "lock", NULL);
    if (*tasks || *consumers)
        editor_append(comparison->editor, comparison->tree, "expect",
                      arena_printf(comparison->arena, "%s%s", tasks, consumers));
}
