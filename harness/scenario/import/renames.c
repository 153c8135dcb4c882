// A task whose method or class has a new name keeps its duration and its expectations.
#include <string.h>

#include "harness/scenario/import/drift.h"

static bool is_gone(const Drift *drift, const char *name, const Node *mine) {
    return !item_named(drift->draft->inventory->tasks, name) &&
           is_from_sources(drift, "task", name, mine);
}

static bool is_new(const Drift *drift, const Item *item) {
    return !item->left_out && !node_at(drift->tree, "tasks", item->name, NULL) &&
           !datum_get(drift->recorded, entry_name(drift->arena, "task", item->name));
}

static bool in_same_file(const char *left, const char *right) {
    const size_t length = strcspn(right, ":");
    return left && strcspn(left, ":") == length && strncmp(left, right, length) == 0;
}

// It has the same trigger, and the same file or the same method.
static bool is_alike(const Drift *drift, const char *name, const Node *mine, const Item *item) {
    const Draft *draft = drift->draft;
    const Datum *was = drift->recorded
                           ? datum_get(drift->recorded, entry_name(drift->arena, "task", name))
                           : guessed_print(drift, "", item, mine);
    const char *trigger = trigger_in(NULL, was);
    const Node *now = trigger ? node_get(item_values(draft, item), trigger) : NULL;
    const Node *users = trigger ? node_get(mine, trigger) : NULL;
    const bool same_trigger =
        now && (same_print(datum_get(was, trigger), print_of(draft, trigger, now)) ||
                same_print(print_of(draft, trigger, users), print_of(draft, trigger, now)));
    return same_trigger &&
           (g_strcmp0(strrchr(name, '.'), strrchr(item->name, '.')) == 0 ||
            in_same_file(node_text(node_get(mine, "source")), source_text(draft, item->place)));
}

typedef struct {
    const char *old_name;
    const char *new_name;
} Pair;

static bool is_the_only_match(const GArray *pairs, guint index) {
    const Pair *pair = &g_array_index(pairs, Pair, index);
    for (guint i = 0; i < pairs->len; i++) {
        const Pair *other = &g_array_index(pairs, Pair, i);
        if (i != index && (other->old_name == pair->old_name || other->new_name == pair->new_name))
            return false;
    }
    return true;
}

void follow_in_variants(const Drift *drift, const char *task, const char *new_name) {
    const Node *variants = node_get(drift->tree, "variants");
    const char *path = arena_printf(drift->arena, "tasks.%s", task);
    for (size_t i = 0; variants && i < variants->count; i++) {
        const Node *set = variants->items[i];
        for (size_t j = 0; j < set->count; j++) {
            const char *key = set->keys[j]->text;
            if (!g_str_has_prefix(key, path) || !strchr(".", key[strlen(path)]))
                continue;
            if (new_name)
                editor_add(drift->editor, EDIT_RENAME, set, key,
                           arena_printf(drift->arena, "tasks.%s%s", new_name, key + strlen(path)));
            else if (set->count > 1)
                editor_add(drift->editor, EDIT_REMOVE, set, key, "Its task is gone.");
            else
                editor_add(drift->editor, EDIT_REMOVE, variants, variants->keys[i]->text,
                           "Its task is gone.");
        }
    }
}

static void rename_task(const Drift *drift, Pair pair) {
    REPORT(drift, "renamed: task %s is %s, and keeps its duration", pair.old_name, pair.new_name);
    g_hash_table_insert(drift->old_names, g_strdup(pair.new_name), (void *)pair.old_name);
    editor_add(drift->editor, EDIT_RENAME, node_get(drift->tree, "tasks"), pair.old_name,
               pair.new_name);
    follow_in_variants(drift, pair.old_name, pair.new_name);
    const Node *expect = node_get(drift->tree, "expect");
    for (size_t i = 0; expect && i < expect->count; i++)
        if (node_get(expect->items[i], pair.old_name) && !node_get(expect->items[i], pair.new_name))
            editor_add(drift->editor, EDIT_RENAME, expect->items[i], pair.old_name, pair.new_name);
}

void follow_renames(const Drift *drift) {
    const Node *tasks = node_get(drift->tree, "tasks");
    GArray *pairs = arena_array_of(drift->arena, sizeof(Pair));
    for (size_t i = 0; tasks && !drift->partial && i < tasks->count; i++) {
        const char *name = tasks->keys[i]->text;
        if (!is_gone(drift, name, tasks->items[i]))
            continue;
        EACH(const Item, item, drift->draft->inventory->tasks) {
            if (is_new(drift, item) && is_alike(drift, name, tasks->items[i], item))
                g_array_append_val(pairs, ((Pair){name, item->name}));
        }
    }
    for (guint i = 0; i < pairs->len; i++)
        if (is_the_only_match(pairs, i))
            rename_task(drift, g_array_index(pairs, Pair, i));
}
