// Tasks and beans that are new, gone or changed.
#include <string.h>

#include "harness/scenario/import/drift.h"
#include "harness/scenario/import/seen_record.h"

typedef struct {
    const char *key;
    const char *noun;
    const GPtrArray *items;
} Section;

static const Datum *recorded_print(const Drift *drift, const Section *section, const char *name) {
    const char *old_name = g_hash_table_lookup(drift->old_names, name);
    return datum_get(drift->recorded,
                     entry_name(drift->arena, section->noun, old_name ? old_name : name));
}

// Gives its new print.
static const Datum *follow_item(const Drift *drift, const Section *section, const Item *item,
                                const Node *mine) {
    const Datum *was = recorded_print(drift, section, item->name);
    follow_place(drift, mine, "source", item->place);
    follow_duration(drift, item, mine);
    // The user has written what the sources do not tell.
    if (item->unresolved)
        return was;
    if (!drift->recorded)
        was = guessed_print(drift, entry_name(drift->arena, section->noun, item->name), item, mine);
    const Node *now = item_values(drift->draft, item);
    // Its body has grown beyond what needs no duration.
    if (datum_get(was, "takes") && !node_get(now, "takes") &&
        same_print(datum_get(was, "takes"), print_of(drift->draft, "", node_get(mine, "takes")))) {
        REPORT(drift, "changed: %s now needs a duration", item->name);
        editor_add(drift->editor, EDIT_SET, mine, "takes",
                   item->takes ? yaml_of(drift->arena, datum_duration(drift->arena, item->takes))
                               : "unknown");
        if (item->takes)
            editor_add(drift->editor, EDIT_SET, mine, "takes-from",
                       yaml_text(drift->arena, item->takes_from));
    }
    Datum *others = datum_map(drift->arena);
    for (guint i = 0; was && i < was->items->len; i++)
        if (node_get(now, "takes") || strcmp(was->names->pdata[i], "takes") != 0)
            datum_put(others, was->names->pdata[i], was->items->pdata[i]);
    return merge_values(drift, (Versions){item->name, item->place, others, mine, now, item});
}

bool is_from_sources(const Drift *drift, const char *noun, const char *name, const Node *mine) {
    return drift->recorded
               ? datum_get(drift->recorded, entry_name(drift->arena, noun, name)) != NULL
               : node_get(mine, "source") != NULL;
}

static void follow_gone(const Drift *drift, const Section *section, const Node *map) {
    Arena *arena = drift->arena;
    for (size_t i = 0; map && i < map->count; i++) {
        const char *name = map->keys[i]->text;
        const Item *item = item_named(section->items, name);
        if ((item && (!item->left_out || item->unresolved)) ||
            !is_from_sources(drift, section->noun, name, map->items[i]))
            continue;
        const char *entry = entry_name(arena, section->noun, name);
        if (!item && is_only_unseen(drift, entry, map->items[i])) {
            datum_put(drift->record, entry, datum_get(drift->recorded, entry));
            continue;
        }
        if (drift->partial) {
            if (!drift->recorded)
                datum_put(drift->record, entry, datum_map(arena));
            continue;
        }
        const char *why = item ? one_line(arena, item->left_out) : "it is not in the sources";
        REPORT(drift, "gone: %s %s: %s", section->noun, name, why);
        editor_add(drift->editor, EDIT_REMOVE, map, name,
                   arena_printf(arena, "%s: %s", item ? "Inactive" : "Gone", why));
    }
}

static void follow_section(const Drift *drift, const Section *section) {
    const Draft *draft = drift->draft;
    const bool are_tasks = section->items == draft->inventory->tasks;
    const Node *map = node_given(drift->tree, section->key);
    for (guint i = 0; drift->partial && drift->recorded && i < drift->recorded->names->len; i++)
        if (g_str_has_prefix(drift->recorded->names->pdata[i], section->noun))
            datum_put(drift->record, drift->recorded->names->pdata[i],
                      drift->recorded->items->pdata[i]);
    follow_gone(drift, section, map);
    g_autoptr(GString) added = g_string_new(NULL);
    EACH(const Item, item, section->items) {
        const Node *mine = node_given(map, item->name);
        const char *entry = entry_name(drift->arena, section->noun, item->name);
        if (item != item_named(section->items, item->name) ||
            (item->left_out && !(mine && item->unresolved)))
            continue;
        datum_put(drift->record, entry,
                  mine ? follow_item(drift, section, item, mine)
                       : print_of(draft, "", item_values(draft, item)));
        // A recording showed that it does not run, and its sources are as they were then.
        const Datum *absent =
            datum_get(drift->recorded, entry_name(drift->arena, RECORD_ABSENT, entry));
        if (!mine && absent && same_print(absent, datum_get(drift->record, entry)))
            continue;
        if (!mine && (absent || !datum_get(drift->recorded, entry))) {
            REPORT(drift, "new: %s at %s", entry, source_text(draft, item->place));
            g_string_append(added, item_block(draft, item, are_tasks));
        } else if (!mine && are_tasks) {
            g_ptr_array_add(drift->omitted, (void *)item);
        }
    }
    if (added->len > 0)
        editor_add(drift->editor, EDIT_APPEND, drift->tree, section->key,
                   arena_strdup(drift->arena, added->str));
}

void follow_items(const Drift *drift) {
    const Inventory *inventory = drift->draft->inventory;
    datum_put(drift->record, RECORD_SPRING,
              merge_values(drift, (Versions){"spring", drift->draft->built_with.place,
                                             datum_get(drift->recorded, RECORD_SPRING),
                                             node_get(drift->tree, "spring"),
                                             item_values(drift->draft, inventory->settings),
                                             inventory->settings}));
    follow_section(drift, &(Section){"beans", "bean", inventory->beans});
    follow_section(drift, &(Section){"tasks", "task", inventory->tasks});
}

void follow_place(const Drift *drift, const Node *map, const char *key, Place place) {
    const char *old = node_text(node_get(map, key));
    const char *now = source_text(drift->draft, place);
    if (old && strcmp(old, now) != 0)
        editor_add(drift->editor, EDIT_SET, map, key, yaml_text(drift->arena, now))->optional =
            true;
}

void follow_record(const Drift *drift) {
    Arena *arena = drift->arena;
    if (!drift->draft->as_read)
        record_keep_seen(drift->record, drift->recorded);
    const char *block = record_block(
        arena, drift->draft->as_read ? record_split(drift->draft, drift->record) : drift->record);
    const Node *sources = node_given(drift->tree, "sources");
    if (drift->recorded && strcmp(block, record_block(arena, drift->written_record)) == 0)
        return;
    Edit *edit = sources
                     ? editor_add(drift->editor, EDIT_REPLACE, sources, "read", block)
                     : editor_add(drift->editor, EDIT_APPEND, drift->tree, "sources",
                                  arena_printf(arena, "read:\n%s", prefixed(arena, "  ", block)));
    edit->optional = true;
}
