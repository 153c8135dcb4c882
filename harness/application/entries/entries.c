#include "harness/application/entries/writing.h"

const Datum *given_datum(Arena *arena, Given given) {
    switch (given.kind) {
    case GIVEN_NUMBER:
        return datum_count(arena, given.number);
    case GIVEN_TIME:
        return datum_duration(arena, given.number);
    case GIVEN_FLAG:
        return datum_flag(arena, given.number);
    case GIVEN_TEXT:
        return datum_text(arena, given.text);
    default:
        return NULL;
    }
}

void key_set_given(const Writing *writing, Item *item, const char *key, Given given) {
    if (given.kind != GIVEN_NOTHING)
        key_set(writing->inventory, item, key, given_datum(writing->arena, given))->comment =
            given.written;
}

const Datum *bean_datum(const Writing *writing, const BeanFact *bean) {
    list_add_once(writing->named, bean);
    return datum_text(writing->arena, bean->name);
}

const Datum *moment_datum(const Writing *writing, Moment moment) {
    const char *word = MOMENT_NAMES[moment.kind];
    return moment.bean
               ? datum_put(datum_map(writing->arena), word, bean_datum(writing, moment.bean))
               : datum_text(writing->arena, word);
}

void item_set_absence(const Writing *writing, Item *item, Absence absence) {
    if (absence.unresolved)
        item_unresolved(writing->inventory, item, absence.reason);
    else
        item->left_out = absence.reason;
}

void entries_write(const Facts *facts, Inventory *inventory) {
    const Writing writing = {facts, inventory, inventory->arena, list_new(inventory->arena)};
    inventory->facts = facts;
    write_tasks(&writing);
    write_beans(&writing);
    EACH(const Remark, remark, facts->remarks) {
        note_add(inventory, remark->kind, remark->origin, "%s", remark->message);
    }
}
