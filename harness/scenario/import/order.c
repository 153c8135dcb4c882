// The order of `beans` is that of their creation, and so decides the order in which they close.
#include <string.h>

#include "harness/scenario/import/drift.h"

static bool has_name(GPtrArray *names, const char *name) {
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

static GPtrArray *names_in_file(Arena *arena, const Node *tree) {
    const Node *beans = node_get(tree, "beans");
    GPtrArray *names = list_new(arena);
    for (size_t i = 0; beans && i < beans->count; i++)
        g_ptr_array_add(names, (void *)beans->keys[i]->text);
    return names;
}

static GPtrArray *names_in_record(Arena *arena, const Datum *record) {
    GPtrArray *names = list_new(arena);
    EACH(const char, entry, record->names) {
        if (g_str_has_prefix(entry, "bean "))
            g_ptr_array_add(names, (void *)(entry + strlen("bean ")));
    }
    return names;
}

static GPtrArray *among(Arena *arena, const GPtrArray *names, GPtrArray *others) {
    GPtrArray *common = list_new(arena);
    EACH(const char, name, names) {
        if (has_name(others, name))
            g_ptr_array_add(common, (void *)name);
    }
    return common;
}

// As far as they have the same names.
static bool same_order(Arena *arena, GPtrArray *left, GPtrArray *right) {
    return g_strv_equal(list_ended(arena, among(arena, left, right)),
                        list_ended(arena, among(arena, right, left)));
}

void follow_order(const Drift *drift) {
    Arena *arena = drift->arena;
    GPtrArray *before = names_in_file(arena, drift->original);
    GPtrArray *mine = names_in_file(arena, drift->tree);
    GPtrArray *was = drift->recorded ? names_in_record(arena, drift->recorded) : before;
    GPtrArray *now = among(arena, names_in_record(arena, drift->record), mine);
    doubt_recorded_order(drift);
    if (drift->partial || same_order(arena, mine, now))
        return;
    const char *listed =
        arena_keep(arena, g_strjoinv(", ", (char **)list_ended(arena, now)), g_free);
    if (!same_order(arena, before, was)) {
        if (!same_order(arena, was, now) || among(arena, now, was)->len < now->len)
            add_conflict(drift, drift->draft->built_with.place,
                         "the beans are in your order, but the sources now create %s", listed);
        return;
    }
    if (!same_order(arena, before, now))
        REPORT(drift, "changed: the sources create the beans in the order %s", listed);
    // The user's own beans keep their places.
    GPtrArray *order = list_new(arena);
    guint next = 0;
    EACH(const char, name, mine) {
        g_ptr_array_add(order, has_name(now, name) ? now->pdata[next++] : (void *)name);
    }
    editor_add(drift->editor, EDIT_ORDER, node_get(drift->tree, "beans"), NULL, NULL)->names =
        order;
}
