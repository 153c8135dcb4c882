#include "harness/deployment/reading.h"

#include <string.h>

bool spend(Reading *reading, size_t work) {
    reading->work += work;
    return reading->work <= MAX_READING_WORK ||
           fail_at(reading->error, reading->request->paths_place,
                   "references in the platform's files expand past the limit of %d keys and bytes; "
                   "state the platform's keys in the scenario instead",
                   MAX_READING_WORK);
}

void add_candidate(Reading *reading, Candidate candidate) {
    Candidate *kept = ARENA_NEW(reading->arena, Candidate, 1);
    *kept = candidate;
    kept->own_name = candidate.workload.name;
    g_ptr_array_add(reading->candidates, kept);
}

void raise_doubt(Reading *reading, FindingKind kind, const char *subject, const char *next,
                 const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (guint i = 0; i < reading->findings->len; i++)
        if (g_str_equal(((const Finding *)reading->findings->pdata[i])->message, message))
            return;
    finding_add(reading->findings, kind, subject, NOWHERE, "%s", message)->fix = g_strdup(next);
}

void set_variable(Reading *reading, const char *name, const char *value, Place place) {
    Arena *arena = reading->arena;
    Entry *entry = ARENA_NEW(arena, Entry, 1);
    *entry = (Entry){arena_strdup(arena, name), arena_strdup(arena, value), place,
                     arena_printf(arena, "environment variable %s", name)};
    g_ptr_array_add(reading->deployment->launch.environment, entry);
    g_hash_table_insert(reading->variables, (char *)entry->name, entry);
}

void set_assignment(Reading *reading, const char *assignment, Place place) {
    size_t length = strcspn(assignment, "=");
    g_autofree char *name = g_strndup(assignment, length);
    set_variable(reading, name, assignment[length] ? assignment + length + 1 : NULL, place);
}

const Entry *get_variable(const Reading *reading, const char *name) {
    return g_hash_table_lookup(reading->variables, name);
}

void add_word(Arena *arena, GPtrArray *words, const char *text, Place place) {
    Word *word = ARENA_NEW(arena, Word, 1);
    *word = (Word){arena_strdup(arena, text), place};
    g_ptr_array_add(words, word);
}

const char *word_at(const GPtrArray *words, guint index) {
    return index < words->len ? ((const Word *)words->pdata[index])->text : "";
}

GPtrArray *split_words(Arena *arena, const char *text, Place place) {
    g_auto(GStrv) parts = NULL;
    g_autoptr(GError) problem = NULL;
    if (!g_shell_parse_argv(text, NULL, &parts, &problem) &&
        problem->code != G_SHELL_ERROR_EMPTY_STRING)
        return NULL;
    GPtrArray *words = arena_array(arena);
    for (char **part = parts; part && *part; part++)
        add_word(arena, words, *part, place);
    return words;
}

bool expect_kind(Reading *reading, const Node *node, NodeKind kind, const char *what) {
    return !node || node->kind == kind ||
           fail_at(reading->error, node->place, "%s must be %s, and is %s", what,
                   node_kind_name(&(Node){.kind = kind}), node_kind_name(node));
}
