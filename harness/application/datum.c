#include "harness/application/datum.h"

static Datum *datum_new(Arena *arena, Datum value) {
    Datum *datum = ARENA_NEW(arena, Datum, 1);
    *datum = value;
    return datum;
}

Datum *datum_asked(Arena *arena) { return datum_new(arena, (Datum){.kind = DATUM_ASKED}); }

Datum *datum_text(Arena *arena, const char *text) {
    return text ? datum_new(arena, (Datum){.kind = DATUM_TEXT, .text = arena_strdup(arena, text)})
                : NULL;
}

Datum *datum_count(Arena *arena, int64_t count) {
    return datum_new(arena, (Datum){.kind = DATUM_COUNT, .number = count});
}

Datum *datum_duration(Arena *arena, int64_t milliseconds) {
    return datum_new(arena, (Datum){.kind = DATUM_DURATION, .number = milliseconds});
}

Datum *datum_flag(Arena *arena, bool flag) {
    return datum_new(arena, (Datum){.kind = DATUM_FLAG, .number = flag});
}

Datum *datum_list(Arena *arena) {
    return datum_new(arena, (Datum){.kind = DATUM_LIST, .items = arena_array(arena)});
}

Datum *datum_map(Arena *arena) {
    return datum_new(
        arena,
        (Datum){.kind = DATUM_MAP, .names = arena_array(arena), .items = arena_array(arena)});
}

Datum *datum_texts(Arena *arena, const GPtrArray *texts) {
    Datum *list = datum_list(arena);
    for (guint i = 0; i < texts->len; i++)
        datum_add(list, datum_text(arena, texts->pdata[i]));
    return list;
}

Datum *datum_add(Datum *list, const Datum *item) {
    if (item)
        g_ptr_array_add(list->items, (void *)item);
    return list;
}

Datum *datum_put(Datum *map, const char *name, const Datum *item) {
    guint index;
    if (!item)
        return map;
    if (g_ptr_array_find_with_equal_func(map->names, name, g_str_equal, &index)) {
        map->items->pdata[index] = (void *)item;
        return map;
    }
    g_ptr_array_add(map->names, (void *)name);
    return datum_add(map, item);
}

const Datum *datum_get(const Datum *map, const char *name) {
    guint index;
    return map && map->kind == DATUM_MAP &&
                   g_ptr_array_find_with_equal_func(map->names, name, g_str_equal, &index)
               ? map->items->pdata[index]
               : NULL;
}
