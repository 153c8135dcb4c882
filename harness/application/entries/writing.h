// What the writers of beans and of tasks share.
#pragma once

#include "harness/application/entries/entries.h"

typedef struct {
    const Facts *facts;
    Inventory *inventory;
    Arena *arena;
    GPtrArray *named; // the BeanFacts that some key names, which must therefore be listed
} Writing;

// NULL for one that is not given or not known.
const Datum *given_datum(Arena *arena, Given given);
// Sets the key if it is given, as a question if it is not known.
void key_set_given(const Writing *writing, Item *item, const char *key, Given given);
const Datum *bean_datum(const Writing *writing, const BeanFact *bean);
const Datum *moment_datum(const Writing *writing, Moment moment);
void item_set_absence(const Writing *writing, Item *item, Absence absence);

void write_tasks(const Writing *writing);
void write_beans(const Writing *writing);
Item *write_pool(const Writing *writing, const PoolFact *pool);
