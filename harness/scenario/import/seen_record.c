#include "harness/scenario/import/seen_record.h"

#include <string.h>

static bool is_of_inventory(const char *entry) {
    return g_str_has_prefix(entry, "task ") || g_str_has_prefix(entry, "bean ") ||
           g_str_equal(entry, RECORD_SPRING) || g_str_equal(entry, RECORD_NOTES);
}

// The entry that it is about, or NULL.
static const char *entry_after(const char *name, const char *word) {
    return g_str_has_prefix(name, word) && name[strlen(word)] == ' ' ? name + strlen(word) + 1
                                                                     : NULL;
}

Datum *record_split(const Draft *draft, const Datum *combined) {
    Arena *arena = draft->arena;
    Datum *record = datum_map(arena);
    EACH(const char, entry, combined->names) {
        if (!is_of_inventory(entry))
            datum_put(record, entry, combined->items->pdata[entry_index]);
    }
    Draft as_read = *draft;
    as_read.inventory = draft->as_read;
    Datum *read = datum_map(arena);
    record_inventory(&as_read, read);
    EACH(const char, entry, read->names) {
        datum_put(record, entry, read->items->pdata[entry_index]);
        if (!datum_get(combined, entry))
            datum_put(record, entry_name(arena, RECORD_ABSENT, entry),
                      read->items->pdata[entry_index]);
    }
    // Every bean is listed, for the sake of their order.
    EACH(const char, entry, combined->names) {
        const Datum *print = combined->items->pdata[entry_index];
        if (is_of_inventory(entry) &&
            (g_str_has_prefix(entry, "bean ") || !same_print(print, datum_get(read, entry))))
            datum_put(record, entry_name(arena, RECORD_SEEN, entry), print);
    }
    return record;
}

const Datum *record_joined(Arena *arena, const Datum *record) {
    Datum *joined = record ? datum_map(arena) : NULL;
    for (guint i = 0; record && i < record->names->len; i++) {
        const char *name = record->names->pdata[i];
        const char *seen = entry_after(name, RECORD_SEEN);
        if (seen && is_of_inventory(seen))
            datum_put(joined, seen, record->items->pdata[i]);
        else if (!entry_after(name, RECORD_ABSENT) &&
                 !(is_of_inventory(name) &&
                   (datum_get(record, entry_name(arena, RECORD_SEEN, name)) ||
                    datum_get(record, entry_name(arena, RECORD_ABSENT, name)))))
            datum_put(joined, name, record->items->pdata[i]);
    }
    return joined;
}

void record_keep_seen(Datum *record, const Datum *old) {
    for (guint i = 0; old && i < old->names->len; i++) {
        const char *name = old->names->pdata[i];
        const char *seen = entry_after(name, RECORD_SEEN);
        const char *entry = seen ? seen : entry_after(name, RECORD_ABSENT);
        const bool is_gone = entry && datum_get(old, entry) && !datum_get(record, entry);
        if (entry && !is_gone && !datum_get(record, name))
            datum_put(record, name, old->items->pdata[i]);
    }
}

const Datum *print_in_files(const Draft *draft, const Scenario *settings, const char *property) {
    ConfigRequest *request = ARENA_NEW(draft->arena, ConfigRequest, 1);
    *request = (ConfigRequest){.boot = draft->release,
                               .paths = list_ended(draft->arena, draft->config),
                               .profiles = config_profiles(settings->config)};
    const Config *files = config_load(draft->arena, request, NULL, NULL);
    const Entry *entry = files ? config_find(files, property) : NULL;
    return print_of_text(draft, entry ? entry->value : "");
}

static Datum *copy_of(Arena *arena, const Datum *map) {
    Datum *copy = datum_map(arena);
    for (guint i = 0; map && i < map->names->len; i++)
        datum_put(copy, map->names->pdata[i], map->items->pdata[i]);
    return copy;
}

void record_properties_seen(const Draft *draft, const Scenario *settings, const GPtrArray *entries,
                            Datum *record) {
    Datum *seen = copy_of(draft->arena, datum_get(record, RECORD_SEEN_PROPERTIES));
    Datum *overruled = copy_of(draft->arena, datum_get(record, RECORD_OVERRULED));
    EACH(const Entry, entry, entries) {
        datum_put(seen, entry->name, print_of_text(draft, entry->value));
        if (draft->project)
            datum_put(overruled, entry->name, print_in_files(draft, settings, entry->name));
    }
    datum_put(datum_put(record, RECORD_SEEN_PROPERTIES, seen), RECORD_OVERRULED, overruled);
}
