// Scenarios without sources.read, as 1.0's init wrote them. Nothing tells an edit from a change in
// the sources there, so their record is guessed from the keys that that init could write.
#include <string.h>

#include "harness/scenario/import/drift.h"

// clang-format off
static const char *const WRITTEN_BY_INIT[] = {
    "cron", "zone", "fixed-delay", "fixed-rate", "initial-delay", "once", "submit", "consume",
    "executor", "async", "lock", "type", "beside", "on-destroy", "on-shutdown-hook", "pool-size",
    "core-pool-size", "max-pool-size", "queue-capacity", "keep-alive", "rejection-policy",
    "execute-existing-delayed-tasks", "continue-existing-periodic-tasks",
    "wait-for-tasks-to-complete-on-shutdown", "await-termination-period",
    "task-termination-timeout", "accept-tasks-after-context-close", "strict-early-shutdown",
    "phase", "concurrency-limit", NULL};
// clang-format on

static bool names_a_gone_bean(const Drift *drift, const Node *value) {
    const char *name = node_text(value);
    const Item *bean = name ? item_named(drift->draft->inventory->beans, name) : NULL;
    return name && node_at(drift->tree, "beans", name, "source", NULL) &&
           (!bean || (bean->left_out && !bean->unresolved));
}

// Of a key that the file has and the sources lack.
static const Datum *guess_extra(const Drift *drift, const Datum *earlier, const char *key,
                                const Node *mine) {
    const Node *value = node_get(mine, key);
    const Datum *print = print_of(drift->draft, key, value);
    if (g_strcmp0(key, trigger_in(mine, NULL)) == 0 || names_a_gone_bean(drift, value))
        return print;
    if (drift->earlier)
        return datum_get(earlier, key);
    // These are the ones that people add by hand.
    if (g_strv_contains(WORDS("executor", "lock"), key))
        return NULL;
    return datum_text(drift->arena, UNSURE);
}

// In `consume` and `lock`, what the sources tell is theirs, and the rest is the user's.
static const Datum *guess_map(const Drift *drift, const Datum *earlier, const Node *mine,
                              const Node *now) {
    Datum *print = datum_map(drift->arena);
    for (size_t i = 0; i < mine->count; i++) {
        const char *key = mine->keys[i]->text;
        datum_put(print, key,
                  print_of(drift->draft, key, node_get(now, key))
                      ? print_of(drift->draft, key, mine->items[i])
                      : datum_get(earlier, key));
    }
    return print;
}

const Datum *guessed_print(const Drift *drift, const char *entry, const Item *item,
                           const Node *mine) {
    const Node *now = item_values(drift->draft, item);
    const Datum *earlier = datum_get(drift->earlier, entry);
    Datum *print = datum_map(drift->arena);
    for (size_t i = 0; i < mine->count; i++) {
        const char *key = mine->keys[i]->text;
        const Node *sources = node_get(now, key);
        if (!g_strv_contains(WRITTEN_BY_INIT, key))
            continue;
        if (!sources)
            datum_put(print, key, item->is_sketch ? NULL : guess_extra(drift, earlier, key, mine));
        else if (item->is_sketch || strcmp(key, "submit") == 0)
            datum_put(print, key, print_of(drift->draft, key, sources));
        else if (sources->kind == NODE_MAP && mine->items[i]->kind == NODE_MAP)
            datum_put(print, key,
                      guess_map(drift, datum_get(earlier, key), mine->items[i], sources));
        else
            datum_put(print, key, print_of(drift->draft, key, mine->items[i]));
    }
    return print;
}
