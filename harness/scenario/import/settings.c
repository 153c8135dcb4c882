// The Boot version, the configuration's and the platform's files, and the assumed properties.
#include <string.h>

#include "harness/scenario/import/drift.h"

// "3.5" stands for any of its patches.
static bool stands_for(const char *written, const char *release) {
    return g_str_has_prefix(release, written) && strchr(".", release[strlen(written)]);
}

static bool print_is(const Datum *print, const char *key, const char *expected) {
    const Datum *found = datum_get(print, key);
    return found && g_strcmp0(found->text, expected) == 0;
}

static void follow_boot(const Drift *drift, const Node *spring) {
    Arena *arena = drift->arena;
    const Version built = drift->draft->built_with;
    const char *mine = node_text(node_get(spring, "boot"));
    const Datum *was = datum_get(drift->recorded, RECORD_BOOT);
    const Datum *now = boot_print(drift->draft);
    datum_put(drift->record, RECORD_BOOT, now ? now : was);
    if (!now || same_print(was, now) || stands_for(mine, built.text))
        return;
    // Without a record, sources.boot is what the build said when it was overruled.
    const char *overruled = node_text(node_at(drift->tree, "sources", "boot", NULL));
    if (!drift->recorded && overruled && stands_for(overruled, built.text))
        return;
    const char *users = fingerprint(arena, mine);
    if (drift->recorded ? print_is(was, "release", users) || print_is(was, "line", users)
                        : !overruled) {
        REPORT(drift, "changed: the build has Boot %s, not %s", built.text, mine);
        editor_add(drift->editor, EDIT_SET, spring, "boot", yaml_text(arena, built.text));
    } else {
        add_conflict(drift, built.place,
                     "spring.boot is %s, as you wrote it, but the build now has %s", mine,
                     built.text);
    }
}

void follow_build(const Drift *drift) {
    const Draft *draft = drift->draft;
    const Node *spring = node_get(drift->tree, "spring");
    follow_boot(drift, spring);
    if (draft->profiles)
        editor_add(drift->editor, EDIT_SET, spring, "profiles", profiles_text(draft));
    const Node *now = config_values(draft);
    const Datum *was = datum_get(drift->recorded ? drift->recorded : drift->earlier, RECORD_CONFIG);
    // Without a record, what the file lists is the user's.
    if (!drift->recorded && !was &&
        (node_given(spring, "config") || !node_at(drift->tree, "sources", "from", NULL)))
        was = print_of(draft, "", now);
    datum_put(drift->record, RECORD_CONFIG,
              draft->project ? merge_values(drift, (Versions){"spring", draft->built_with.place,
                                                              was, spring, now, NULL})
                             : NULL);
}

// Without a record, only the platform that 1.0's init assumed is known not to be the user's.
static const Datum *platform_print(const Drift *drift) {
    const Node *mine = node_get(drift->original, "platform");
    if (drift->recorded)
        return datum_get(drift->recorded, RECORD_PLATFORM);
    return mine && mine->count == 1 && node_at(drift->original, "sources", "from", NULL) &&
                   g_strcmp0(node_text(node_get(mine, "kind")), "kubernetes") == 0
               ? print_of(drift->draft, "", mine)
               : NULL;
}

bool follows_platform(const Drift *drift) {
    const Datum *was = platform_print(drift);
    const Datum *mine = print_of(drift->draft, "", node_get(drift->original, "platform"));
    for (const char *const *key = WORDS("from", "workload", "kind"); *key; key++)
        if (!same_print(datum_get(was, *key), datum_get(mine, *key)))
            return false;
    return was && mine;
}

static void follow_properties(const Drift *drift) {
    const Draft *draft = drift->draft;
    const Node *spring = node_get(drift->tree, "spring");
    const Node *mine = node_given(spring, "properties");
    const Node *now = node_at(draft->settings->tree, "spring", "properties", NULL);
    const Datum *was = datum_get(drift->recorded, RECORD_PROPERTIES);
    datum_put(drift->record, RECORD_PROPERTIES, print_of(draft, "", now));
    // An assumed value would hide the one that the files have been given since.
    for (guint i = 0; mine && was && i < was->names->len; i++) {
        const char *name = was->names->pdata[i];
        if (node_get(now, name) ||
            !same_print(was->items->pdata[i], print_of(draft, name, node_get(mine, name))))
            continue;
        REPORT(drift, "changed: %s no longer has to be assumed", name);
        editor_add(drift->editor, EDIT_REMOVE, mine, name, NULL);
    }
}

static void follow_variants(const Drift *drift) {
    Arena *arena = drift->arena;
    const Node *mine = node_given(drift->tree, "variants");
    const Node *now = variant_values(drift->draft);
    for (size_t i = 0; drift->recorded && mine && i < mine->count; i++) {
        const char *name = mine->keys[i]->text;
        if (node_get(now, name) || !is_from_sources(drift, "variant", name, NULL))
            continue;
        REPORT(drift, "gone: the deployment %s", name);
        editor_add(drift->editor, EDIT_REMOVE, mine, name, "This deployment is gone.");
    }
    g_autoptr(GString) added = g_string_new(NULL);
    for (size_t i = 0; now && i < now->count; i++) {
        const char *name = now->keys[i]->text;
        const char *entry = entry_name(arena, "variant", name);
        const Versions versions = {entry,
                                   drift->draft->built_with.place,
                                   datum_get(drift->recorded, entry),
                                   node_given(mine, name),
                                   now->items[i],
                                   NULL};
        datum_put(drift->record, entry,
                  versions.mine ? merge_values(drift, versions)
                                : print_of(drift->draft, "", versions.now));
        if (versions.mine || versions.was)
            continue;
        REPORT(drift, "new: the deployment %s", name);
        g_string_append_printf(added, "%s: %s\n", yaml_text(arena, name),
                               yaml_of_node(arena, versions.now));
    }
    if (added->len > 0)
        editor_add(drift->editor, EDIT_APPEND, drift->tree, "variants",
                   arena_strdup(arena, added->str));
}

void follow_deployment(const Drift *drift) {
    const Draft *draft = drift->draft;
    if (draft->settings) {
        datum_put(
            drift->record, RECORD_PLATFORM,
            merge_values(drift, (Versions){"platform", draft->built_with.place,
                                           platform_print(drift), node_get(drift->tree, "platform"),
                                           platform_values(draft), NULL}));
        follow_variants(drift);
        follow_properties(drift);
        return;
    }
    for (guint i = 0; drift->recorded && i < drift->recorded->names->len; i++) {
        const char *entry = drift->recorded->names->pdata[i];
        if (g_strv_contains(WORDS(RECORD_PLATFORM, RECORD_PROPERTIES), entry) ||
            g_str_has_prefix(entry, "variant "))
            datum_put(drift->record, entry, drift->recorded->items->pdata[i]);
    }
}
