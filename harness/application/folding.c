#include "harness/application/folding.h"

#include <string.h>

#include "reports/views/words.h"

enum { ITEMS_NAMED = 3 };

static const char WANTS_VALUES[] = "values";

// The pattern's first group in the note's message, or NULL.
static const char *part_of(Arena *arena, const Note *note, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, note->message, 0, &match)
               ? arena_keep(arena, g_match_info_fetch(match, 1), g_free)
               : NULL;
}

// The placeholder or variable for want of which the note stands.
static const char *missing_value(Arena *arena, const Note *note) {
    return part_of(
        arena, note,
        "(?|the placeholder \\$\\{([^}]*)\\} has no value|do not hold the value of ([^;]+);)");
}

// One with arguments, which asks the same wherever it stands.
static const char *condition_of(Arena *arena, const Note *note) {
    return part_of(arena, note, "^(@\\w+\\(.*\\)) on \\S+ is taken to hold: ");
}

static char *cause_of(Arena *arena, const Note *note) {
    if (note->kind != FINDING_SOURCE_NOT_UNDERSTOOD || note->subject)
        return g_strdup_printf("%p", (const void *)note);
    if (missing_value(arena, note))
        return g_strdup(WANTS_VALUES);
    const char *condition = condition_of(arena, note);
    if (condition)
        return g_strdup(condition);
    return note->left_out ? g_strconcat("left out: ", note->left_out->left_out, NULL)
                          : g_strdup(note->message);
}

static void add_name(GPtrArray *names, const char *name) {
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, (void *)name);
}

static const char *listed(Arena *arena, const GPtrArray *names, guint most) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, most); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    if (names->len > most)
        g_string_append_printf(text, " and %u more", names->len - most);
    return arena_keep(arena, g_string_free(text, false), g_free);
}

static const char *message_for(Arena *arena, const GPtrArray *notes) {
    const Note *first = notes->pdata[0];
    GPtrArray *items = list_new(arena);
    GPtrArray *values = list_new(arena);
    guint others = 0;
    EACH(const Note, note, notes) {
        if (note->left_out)
            add_name(items, note->left_out->name);
        others += !note->left_out;
        if (missing_value(arena, note))
            add_name(values, missing_value(arena, note));
    }
    const char *left_out = arena_printf(arena, "%s %s left out", listed(arena, items, ITEMS_NAMED),
                                        items->len == 1 ? "is" : "are");
    if (values->len == 0 && !first->left_out)
        return arena_printf(arena, "%s, here and in %s", first->message,
                            count_word(notes->len - 1, "more place").text);
    if (values->len == 0)
        return arena_printf(arena, "%s: %s", left_out, first->left_out->left_out);
    const char *assumed =
        others == 1 ? "a condition or setting is assumed"
                    : arena_printf(arena, "%u conditions or settings are assumed", others);
    return arena_printf(arena,
                        "%s%s%s: these files hold no value for %s; state %s under "
                        "spring.properties",
                        items->len ? left_out : "", items->len && others ? ", and " : "",
                        others ? assumed : "", listed(arena, values, values->len),
                        values->len == 1 ? "it" : "each");
}

void notes_fold(Inventory *inventory) {
    Arena *arena = inventory->arena;
    GHashTable *by_cause = table_new(arena);
    GPtrArray *groups = list_new(arena);
    EACH(Note, note, inventory->notes) {
        g_autofree char *cause = cause_of(arena, note);
        GPtrArray *group = g_hash_table_lookup(by_cause, cause);
        if (!group) {
            group = list_new(arena);
            g_ptr_array_add(groups, group);
            g_hash_table_insert(by_cause, g_steal_pointer(&cause), group);
        }
        g_ptr_array_add(group, note);
    }
    g_ptr_array_set_size(inventory->notes, 0);
    EACH(const GPtrArray, group, groups) {
        Note *first = group->pdata[0];
        if (group->len > 1)
            first->message = one_line(arena, message_for(arena, group));
        g_ptr_array_add(inventory->notes, first);
    }
}
