// What a scenario has from recordings, as new ones come or the sources move on.
#include "harness/scenario/import/drift.h"
#include "harness/scenario/import/lives.h"
#include "harness/scenario/import/seen_record.h"
#include "harness/support/times.h"

static bool is_users(const Drift *drift, const Node *value, const char *name) {
    const Datum *print = print_of(drift->draft, "", value);
    return print &&
           !same_print(print, datum_get(datum_get(drift->recorded, RECORD_PROPERTIES), name)) &&
           !same_print(print, datum_get(datum_get(drift->recorded, RECORD_SEEN_PROPERTIES), name));
}

static void set_properties(const Drift *drift, const Node *spring) {
    Arena *arena = drift->arena;
    const Node *mine = node_given(spring, "properties");
    GPtrArray *taken = list_new(arena);
    g_autoptr(GString) added = g_string_new(NULL);
    const GPtrArray *seen = properties_seen(drift->draft, drift->settings);
    EACH(const Entry, entry, seen) {
        const Entry *in_force = config_find(drift->settings->config, entry->name);
        const Node *value = node_get(mine, entry->name);
        if (value ? is_users(drift, value, entry->name)
                  : in_force && g_strcmp0(in_force->place.file, drift->draft->path) == 0)
            continue;
        REPORT(drift, "changed: %s is %s in %s", entry->name, entry->value, entry->place.file);
        g_ptr_array_add(taken, (void *)entry);
        if (value)
            editor_add(drift->editor, EDIT_SET, mine, entry->name, yaml_text(arena, entry->value));
        else
            g_string_append_printf(added, "%s: %s\n", entry->name, yaml_text(arena, entry->value));
    }
    if (added->len > 0)
        editor_add(drift->editor, EDIT_APPEND, spring, "properties",
                   arena_strdup(arena, added->str));
    record_properties_seen(drift->draft, drift->settings, taken, drift->record);
}

// A recorded property hides the files' value, so a change of that must not pass unseen.
static void doubt_hidden_changes(const Drift *drift, const Node *spring) {
    const Datum *was = datum_get(drift->recorded, RECORD_OVERRULED);
    Datum *now = datum_map(drift->arena);
    for (guint i = 0; was && drift->draft->project && i < was->names->len; i++) {
        const char *name = was->names->pdata[i];
        if (!node_at(spring, "properties", name, NULL))
            continue;
        datum_put(now, name, print_in_files(drift->draft, drift->settings, name));
        if (!same_print(was->items->pdata[i], datum_get(now, name)))
            add_conflict(drift, drift->draft->built_with.place,
                         "spring.properties has %s from a recording, and the configuration has "
                         "changed it since",
                         name);
    }
    datum_put(drift->record, RECORD_OVERRULED, now);
    datum_put(drift->record, RECORD_SEEN_PROPERTIES,
              datum_get(drift->recorded, RECORD_SEEN_PROPERTIES));
}

void follow_lives(const Drift *drift) {
    const Draft *draft = drift->draft;
    const Node *spring = node_get(drift->tree, "spring");
    doubt_hidden_changes(drift, spring);
    if (draft->lives->len == 0)
        return;
    set_properties(drift, spring);
    const char *boot = lives_boot(draft);
    if (boot && !draft->project && g_strcmp0(boot, node_text(node_get(spring, "boot"))) != 0) {
        REPORT(drift, "changed: the recording has Boot %s", boot);
        editor_add(drift->editor, EDIT_SET, spring, "boot", yaml_text(drift->arena, boot));
    }
    const Node *sources = node_given(drift->tree, "sources");
    const char *paths = paths_text(draft, lives_paths(draft));
    if (sources)
        editor_add(drift->editor, EDIT_SET, sources, "recordings", paths)->optional = true;
}

void follow_duration(const Drift *drift, const Item *item, const Node *mine) {
    Arena *arena = drift->arena;
    const char *written = node_text(node_get(mine, "takes"));
    const char *origin = node_text(node_get(mine, "takes-from"));
    GsDuration takes = 0;
    if (!item->takes || !written)
        return;
    if (!g_str_equal(written, "unknown")) {
        if (drift->draft->lives->len == 0 || !duration_parse(written, NOWHERE, &takes, NULL))
            return;
        if (!origin && item->takes > takes)
            warn_at(drift->warnings, node_get(mine, "takes")->place, "%s took %s in a recording",
                    item->name, yaml_of(arena, datum_duration(arena, item->takes)));
        const bool is_surer =
            origin && is_typical_duration(origin) && !is_typical_duration(item->takes_from);
        if (!origin || (item->takes <= takes && !is_surer))
            return;
    }
    const char *longest = yaml_of(arena, datum_duration(arena, MAX(takes, item->takes)));
    if (drift->draft->lives->len > 0)
        REPORT(drift, "changed: %s takes %s", item->name, longest);
    editor_add(drift->editor, EDIT_SET, mine, "takes", longest);
    editor_add(drift->editor, EDIT_SET, mine, "takes-from", yaml_text(arena, item->takes_from));
}

bool is_only_unseen(const Drift *drift, const char *entry, const Node *mine) {
    const char *trigger = trigger_in(mine, NULL);
    return drift->draft->lives->len > 0 && !datum_get(drift->written_record, entry) &&
           !(trigger &&
             g_strv_contains(WORDS("cron", "fixed-rate", "fixed-delay", "consume"), trigger));
}

void doubt_recorded_order(const Drift *drift) {
    if (drift->draft->lives->len > 0 || !drift->recorded ||
        !node_at(drift->tree, "spring", "bean-order", NULL))
        return;
    EACH(const char, entry, drift->record->names) {
        const Datum *was = datum_get(drift->recorded, entry);
        const Datum *now = drift->record->items->pdata[entry_index];
        if (g_str_has_prefix(entry, "bean ") &&
            (!was || !same_print(datum_get(was, "depends-on"), datum_get(now, "depends-on")) ||
             !same_print(datum_get(was, "created"), datum_get(now, "created"))))
            add_conflict(
                drift, drift->draft->built_with.place,
                "the beans are in a recorded order, and the %s has changed its place since", entry);
    }
}
