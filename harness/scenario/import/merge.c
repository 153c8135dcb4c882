// The three-way merge of one map.
#include <string.h>

#include "harness/scenario/import/drift.h"
#include "harness/scenario/import/seen_record.h"
#include "harness/scenario/sections/reader.h"

void add_conflict(const Drift *drift, Place origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = one_line(drift->arena, arena_vprintf(drift->arena, format, arguments));
    va_end(arguments);
    Note *note = ARENA_NEW(drift->arena, Note, 1);
    *note = (Note){.kind = FINDING_EDIT_OVERTAKEN, .place = origin, .message = message};
    g_ptr_array_add(drift->conflicts, note);
}

const char *trigger_in(const Node *task, const Datum *print) {
    for (const char *const *key = tasks_shape.named->one_of; *key; key++)
        if (node_given(task, *key) || datum_get(print, *key))
            return *key;
    return NULL;
}

// Whether a task with that trigger can have the key.
static bool goes_with(const char *key, const char *trigger) {
    const Shape *task = tasks_shape.named;
    const Field *field = shape_field(task, key);
    if (g_strv_contains(task->one_of, key))
        return strcmp(key, trigger) == 0;
    return !field || !field->needs || !g_strv_contains(task->one_of, field->needs[0]) ||
           g_strv_contains(field->needs, trigger);
}

static const char *shown(const Drift *drift, const char *key, const Node *value) {
    return value ? arena_printf(drift->arena, "%s: %s", key, yaml_of_node(drift->arena, value))
                 : arena_printf(drift->arena, "no %s", key);
}

static void take_from_sources(const Drift *drift, const Versions *versions, const char *key) {
    Arena *arena = drift->arena;
    const Node *mine = node_given(versions->mine, key);
    const Node *now = node_get(versions->now, key);
    REPORT(drift, "changed: %s has %s, and the sources have %s", versions->owner,
           shown(drift, key, mine), shown(drift, key, now));
    if (now)
        editor_add(drift->editor, EDIT_SET, versions->mine, key, yaml_of_node(arena, now));
    else
        editor_add(drift->editor, EDIT_REMOVE, versions->mine, key,
                   drift->recorded ? NULL : "Not in the sources:");
    // Without a record, the old value may have been the user's.
    if (now && mine && !drift->recorded)
        editor_add(drift->editor, EDIT_REMARK, versions->mine, key,
                   arena_printf(arena, "was %s", yaml_of_node(arena, mine)));
}

static void keep_users(const Drift *drift, const Versions *versions, const char *key) {
    const Datum *was = datum_get(versions->was, key);
    const bool unsure = was && g_strcmp0(was->text, UNSURE) == 0;
    const Datum *seen = datum_get(
        drift->recorded, arena_printf(drift->arena, RECORD_SEEN " task %s", versions->owner));
    seen = seen ? seen
                : datum_get(drift->recorded,
                            arena_printf(drift->arena, RECORD_SEEN " bean %s", versions->owner));
    const bool is_seen =
        seen && same_print(datum_get(seen, key),
                           print_of(drift->draft, key, node_given(versions->mine, key)));
    add_conflict(drift, versions->origin, "%s has %s, %s the sources %s %s", versions->owner,
                 shown(drift, key, node_given(versions->mine, key)),
                 unsure    ? "and"
                 : is_seen ? "as it was recorded, but"
                           : "as you wrote it, but",
                 unsure ? "have" : "now have", shown(drift, key, node_get(versions->now, key)));
}

// A file that cannot be read may hold a setting, or the pool that a task runs on. A life may end
// before a task has done all that it can.
static bool is_untold(const Drift *drift, const Versions *versions, const char *key) {
    const Key *found = versions->item ? key_named(versions->item, key) : NULL;
    const bool may_be_unseen =
        drift->draft->lives->len > 0 && !node_get(versions->now, key) &&
        g_strv_contains(WORDS("uses", "hands-off", "repeats", "stop-flag", "interruptible",
                              "on-destroy", "on-shutdown-hook", "stopped-at", "backlog"),
                        key);
    return (found && !found->value) || may_be_unseen ||
           (drift->partial && (!node_get(versions->now, key) ||
                               g_strv_contains(WORDS("executor", "async", "uses"), key)));
}

static const Datum *merge_key(const Drift *drift, const Versions *versions, const char *key) {
    const Datum *was = datum_get(versions->was, key);
    const Node *mine = node_given(versions->mine, key);
    const Node *now = node_get(versions->now, key);
    if (mine && now && mine->kind == NODE_MAP && now->kind == NODE_MAP)
        return merge_values(drift,
                            (Versions){versions->owner, versions->origin, was, mine, now, NULL});
    if (is_untold(drift, versions, key))
        return was;
    const Datum *users = print_of(drift->draft, key, mine);
    const Datum *sources = print_of(drift->draft, key, now);
    if (same_print(was, sources) || same_print(users, sources))
        return sources;
    // Where the sources only ask, and of a duration, the user knows best.
    if (same_print(was, users))
        take_from_sources(drift, versions, key);
    else if ((sources || !now) && strcmp(key, "takes") != 0)
        keep_users(drift, versions, key);
    return sources;
}

static GPtrArray *keys_of(Arena *arena, const Versions *versions) {
    GPtrArray *keys = list_new(arena);
    for (size_t i = 0; versions->now && i < versions->now->count; i++)
        g_ptr_array_add(keys, (void *)versions->now->keys[i]->text);
    for (size_t i = 0; i < versions->mine->count; i++)
        if (!node_get(versions->now, versions->mine->keys[i]->text))
            g_ptr_array_add(keys, (void *)versions->mine->keys[i]->text);
    return keys;
}

// The sources have given the task another kind of trigger, which cannot have this key.
static void drop_with_trigger(const Drift *drift, const Versions *versions, const char *key) {
    const Node *mine = node_given(versions->mine, key);
    if (mine && same_print(datum_get(versions->was, key), print_of(drift->draft, key, mine))) {
        take_from_sources(drift, versions, key);
    } else if (mine) {
        REPORT(drift, "changed: %s has %s, which its new trigger cannot have", versions->owner,
               shown(drift, key, mine));
        editor_add(drift->editor, EDIT_REMOVE, versions->mine, key, "Its trigger has changed.");
    }
}

// The user has given the task another kind of trigger, which cannot have this key.
static const Datum *pass_over(const Drift *drift, const Versions *versions, const char *key) {
    const Datum *sources = print_of(drift->draft, key, node_get(versions->now, key));
    if (sources && !same_print(datum_get(versions->was, key), sources))
        keep_users(drift, versions, key);
    return sources;
}

const Datum *merge_values(const Drift *drift, Versions versions) {
    const char *users = versions.item ? trigger_in(versions.mine, NULL) : NULL;
    const char *sources = trigger_in(versions.now, NULL);
    const bool differ = users && sources && strcmp(users, sources) != 0;
    const bool replaced = differ && g_strcmp0(users, trigger_in(NULL, versions.was)) == 0;
    Datum *print = datum_map(drift->arena);
    const GPtrArray *keys = keys_of(drift->arena, &versions);
    EACH(const char, key, keys) {
        if (replaced && !goes_with(key, sources))
            drop_with_trigger(drift, &versions, key);
        else if (differ && !replaced && !goes_with(key, users))
            datum_put(print, key, pass_over(drift, &versions, key));
        else
            datum_put(print, key, merge_key(drift, &versions, key));
    }
    return print;
}
