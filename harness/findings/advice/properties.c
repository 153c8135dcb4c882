// A property goes where it is set now, since a line in a weaker source would change nothing.
#include "harness/findings/advice/parts.h"

static bool is_yaml(const char *file) {
    return g_str_has_suffix(file, ".yml") || g_str_has_suffix(file, ".yaml");
}

void advise_on_property(Advice *advice, const char *name, const char *value) {
    const Origins *origins = advice->origins;
    Arena *arena = origins->arena;
    const Entry *entry = config_find(origins->scenario->config, name);
    const char *file = entry ? entry->place.file : NULL;
    const char *assignment = arena_printf(arena, "%s=%s", name, value);
    if (!file || g_str_has_prefix(file, "--") || g_str_equal(file, origins->scenario->path)) {
        advice_add(advice, "For application.properties", "properties", assignment);
    } else if (entry->via || is_yaml(file)) {
        // The key of a nested setting is only a part of its name.
        advice_add(
            advice,
            arena_printf(arena, "At %s, in place of its value", origin_of_entry(origins, entry)),
            "value", value);
    } else {
        const char *where = arena_printf(arena, "At %s, in place of that setting",
                                         origin_of(origins, entry->place, NULL));
        advice_add(advice, where, "properties", assignment);
    }
}
