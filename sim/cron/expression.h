// A parsed expression: one block of terms, ordered by field. A time must meet one term of every
// field that has any; a field that allows every value has none.
#pragma once

#include "sim/cron/wall_time.h"

typedef enum {
    GS_TERM_VALUES,          // 5, 1-5, */15 and lists of them
    GS_TERM_LAST_DAY,        // L, or L-3 with a negative number
    GS_TERM_LAST_WORKDAY,    // LW
    GS_TERM_NEAREST_WORKDAY, // 15W
    GS_TERM_LAST_OF_WEEKDAY, // FRIL
    GS_TERM_NTH_OF_WEEKDAY,  // FRI#2
} GsCronTermKind;

typedef struct {
    GsCronTermKind kind;
    uint64_t values; // a bit for each
    int number;
    int weekday;
} GsCronTerm;

struct GsCron {
    size_t first_term[GS_CRON_UNITS + 1];
    GsCronTerm terms[];
};

// Spring gives up on a search after this many steps, and the task never runs again.
enum { GS_CRON_PATIENCE = 366 };

// Moves a time that does not meet the term on towards one that does. False if there is none.
bool gs__cron_seek(const GsCronTerm *term, GsCronUnit unit, GsWallTime *time);
