// The value of a task's or bean's key, with its type. How it is written is the scenario's business.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "harness/support/arena.h"

typedef enum {
    DATUM_ASKED, // no file can tell it, so the user is asked to
    DATUM_TEXT,
    DATUM_COUNT,
    DATUM_DURATION, // number is in milliseconds
    DATUM_FLAG,
    DATUM_LIST,
    DATUM_MAP,
} DatumKind;

typedef struct {
    DatumKind kind;
    const char *text;
    int64_t number;
    GPtrArray *names; // of a map's entries
    GPtrArray *items; // of Datum, in a list or a map
} Datum;

// The arena owns each. Texts are copied, but not the names of entries.
Datum *datum_asked(Arena *arena);
// NULL for NULL.
Datum *datum_text(Arena *arena, const char *text);
Datum *datum_count(Arena *arena, int64_t count);
Datum *datum_duration(Arena *arena, int64_t milliseconds);
Datum *datum_flag(Arena *arena, bool flag);
Datum *datum_list(Arena *arena);
Datum *datum_map(Arena *arena);
// A list of the array's texts.
Datum *datum_texts(Arena *arena, const GPtrArray *texts);

// Both give the collection back, and leave it as it is for a NULL item.
Datum *datum_add(Datum *list, const Datum *item);
// Adds or replaces.
Datum *datum_put(Datum *map, const char *name, const Datum *item);
// NULL if it is no map, or lacks the entry.
const Datum *datum_get(const Datum *map, const char *name);
