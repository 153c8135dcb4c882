// Everything that a steady world's future depends on, as a list of numbers in a fixed order.
//
// Two censuses show a cycle when each value is unchanged and each time has either moved on by the
// time between them or stood still. Further cycles then only add the same differences again.
//
// Whatever steady state changes in a world must be listed here. The soak shows what is not.
#pragma once

#include "sim/lives/pace.h"

typedef enum {
    GS_WORD_VALUE,
    GS_WORD_COUNT, // may grow by any amount
    GS_WORD_TIME,
    GS_WORD_WORK_TIME, // since when a piece of work has been due
} GsWordKind;

typedef struct {
    int64_t value;
    int64_t *place; // in the world; NULL where the value follows from others
    GsWordKind kind;
    int task;         // or GS_NONE
    int64_t sequence; // of an event that ranks by its age; otherwise 0
} GsWord;

// Replaces the words. False if the world is in a state that a census does not describe.
bool gs__census_take(GsWorld *world, const GsPaces *paces, GArray *words);
