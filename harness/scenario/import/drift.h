// How a scenario follows its sources: a three-way merge of the file, the sources and the record of
// what init last read. What the user has changed stays. It goes in passes, each of which sees the
// tree as the last one left it.
#pragma once

#include "harness/scenario/import/editor.h"
#include "harness/scenario/import/record.h"

typedef struct {
    const Draft *draft;
    Arena *arena;
    const Node *original; // the tree before the first pass
    const Node *tree;
    Editor *editor;
    const Datum *recorded; // NULL in a file without sources.read
    const Datum
        *written_record;      // the same as the file has it; with recordings, `recorded` is joined
    const Scenario *settings; // the file's, once the first two passes are done
    GPtrArray *warnings;
    const Datum *earlier;  // for such a file: the record of an earlier commit's sources, or NULL
    Datum *record;         // the new one
    GHashTable *old_names; // of renamed tasks, by their new names
    bool partial;          // a source file could not be read, so what is missing may be in it
    GPtrArray *changes;    // of text; a line for each difference
    GPtrArray *conflicts;  // of Note
    GPtrArray *omitted;    // of Item: tasks that the user has taken out
} Drift;

#define REPORT(drift, ...)                                                                         \
    g_ptr_array_add((drift)->changes, arena_printf((drift)->arena, __VA_ARGS__))

// The passes, in their order. The first two bring the settings under which the sources are read.
void follow_build(const Drift *drift);
void follow_deployment(const Drift *drift);
void follow_lives(const Drift *drift);
void follow_renames(const Drift *drift);
void follow_items(const Drift *drift);
void follow_order(const Drift *drift);
void follow_expectations(const Drift *drift);
void follow_notes(const Drift *drift);
void follow_record(const Drift *drift);

// Makes the variants' overrides of a task follow it to its new name, or retires them for NULL.
void follow_in_variants(const Drift *drift, const char *task, const char *new_name);
// Whether init wrote the task or bean, and not the user.
bool is_from_sources(const Drift *drift, const char *noun, const char *name, const Node *mine);
// A line that has moved is no drift, though an update follows it.
void follow_place(const Drift *drift, const Node *map, const char *key, Place place);
// A measured duration fills in an unknown one, and a recorded one raises one that was measured.
void follow_duration(const Drift *drift, const Item *item, const Node *mine);
// Whether only earlier recordings had the task or bean, and the new ones cannot rule it out.
bool is_only_unseen(const Drift *drift, const char *entry, const Node *mine);
void doubt_recorded_order(const Drift *drift);
// Whether the file's platform is still the one that init found.
bool follows_platform(const Drift *drift);

// One map of the file, with what the sources had and have for it.
typedef struct {
    const char *owner; // as messages call it
    Place origin;
    const Datum *was;
    const Node *mine;
    const Node *now;
    const Item *item; // may be NULL; its keys without a value are left as they are
} Versions;

// Gives the map's new print.
const Datum *merge_values(const Drift *drift, Versions versions);
// Both sides have changed something. The user's stays, and a note asks about it.
void add_conflict(const Drift *drift, Place origin, const char *format, ...) G_GNUC_PRINTF(3, 4);
// The key of a task's or print's trigger, or NULL.
const char *trigger_in(const Node *task, const Datum *print);

// Stands in for the record of a task or bean in a file that has none.
const Datum *guessed_print(const Drift *drift, const char *entry, const Item *item,
                           const Node *mine);
// In a guessed print: the value may be the user's, or one that the sources have dropped.
#define UNSURE "?"
