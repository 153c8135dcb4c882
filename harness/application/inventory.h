// What was found, in the scenario's own terms: tasks and beans with their keys, and notes on what
// else the sources say. Readers of sources and measurements fill it; the scenario is written from
// it and compared with it.
#pragma once

#include "harness/application/datum.h"
#include "harness/application/facts/facts.h"
#include "harness/findings/rules/finding.h"
#include "sim/gracesim.h"

typedef struct {
    const char *name;
    const Datum *value;  // NULL where the sources do not tell
    const char *comment; // may be NULL
} Key;

typedef struct {
    const char *name;
    Place place;
    GPtrArray *keys;      // of Key
    const char *left_out; // why it is only a comment; NULL if it is in force
    bool unresolved;      // left out for want of knowledge, not because it is switched off
    bool is_sketch;       // its keys are a first guess, and then the user's
    // Of a task, as Spring's actuator and metrics name it. Each may be NULL.
    const char *declaring_class;
    const char *bean_class;
    const char *method;
    GsDuration takes; // 0 while it is unknown
    const char *takes_from;
} Item;

typedef struct {
    FindingKind kind;
    Place place;
    const char *message;
    const Item *left_out; // the one that it is about, or NULL
    const char *subject;  // by which a waiver can name it, or NULL
    const char *settled;  // why it no longer matters, or NULL
} Note;

typedef struct {
    Arena *arena;
    GPtrArray *tasks; // of Item
    GPtrArray *beans; // of Item
    GPtrArray *notes; // of Note
    GHashTable *noted;
    Item *settings;     // its keys go under `spring`
    const Facts *facts; // that the sources gave; NULL without any
} Inventory;

Inventory *inventory_new(Arena *arena);

// Adds to inventory->tasks or ->beans.
Item *item_add(Inventory *inventory, GPtrArray *items, const char *name, Place place);
// Prefers one that is in force. NULL if there is none.
Item *item_named(const GPtrArray *items, const char *name);
// Leaves it out and says so in a note, unless it is left out already.
void item_unresolved(Inventory *inventory, Item *item, const char *reason);
// Puts it in force, and withdraws the note that left it out.
void item_restore(Inventory *inventory, Item *item);
// Gives items that share a name the endings -2, -3 and so on, those in force first.
void items_name_uniquely(Inventory *inventory, GPtrArray *items);

// Among those in force. Any of them has the key NULL.
bool any_task_has(const Inventory *inventory, const char *key);
Key *key_named(const Item *item, const char *name);
// Adds or replaces.
Key *key_set(Inventory *inventory, Item *item, const char *name, const Datum *value);
void key_remove(Item *item, const char *name);

// The same note twice is kept once.
Note *note_add(Inventory *inventory, FindingKind kind, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define note_unresolved(inventory, ...)                                                            \
    note_add(inventory, FINDING_SOURCE_NOT_UNDERSTOOD, __VA_ARGS__)

// Valid UTF-8 with a space for each control character, so that it can stand in a comment.
const char *one_line(Arena *arena, const char *text);
