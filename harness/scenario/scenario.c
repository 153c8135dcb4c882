#include "harness/scenario/scenario.h"

#include "harness/scenario/extends.h"
#include "harness/scenario/overrides.h"
#include "harness/scenario/sections/reader.h"
#include "harness/support/file.h"

enum { MAX_OVERRIDES_IN_VARIANTS = 3000, MOST_TASKS_NAMED = 50 };

static Scenario *scenario_new(const char *path) {
    Scenario *scenario = g_new0(Scenario, 1);
    Arena *arena = scenario->arena = arena_new();
    scenario->path = arena_strdup(arena, path);
    scenario->warnings = arena_keep(arena, warnings_new(), (GDestroyNotify)g_ptr_array_unref);
    scenario->findings = arena_keep(arena, findings_new(), (GDestroyNotify)g_ptr_array_unref);
    scenario->notes = arena_keep(arena, findings_new(), (GDestroyNotify)g_ptr_array_unref);
    return scenario;
}

void scenario_free(Scenario *scenario) {
    if (scenario)
        arena_free(scenario->arena);
    g_free(scenario);
}

// Landings may be NULL.
static const Node *overridden(Arena *arena, const Node *tree, Overrides overrides,
                              Landing *landings, Diagnostic **error) {
    Landing unused;
    for (size_t i = 0; tree && i < overrides.count; i++)
        tree = override_apply(arena, tree, &overrides.items[i], landings ? &landings[i] : &unused,
                              error);
    return tree;
}

static bool build(Scenario *scenario, const Node *tree, Overrides overrides, Diagnostic **error) {
    Landing *landings = ARENA_NEW(scenario->arena, Landing, overrides.count);
    scenario->tree = overridden(scenario->arena, tree, overrides, landings, error);
    if (!scenario->tree || !check_tree(scenario->tree, error) || !read_model(scenario, error))
        return false;
    for (size_t i = 0; i < overrides.count; i++)
        override_warn_if_idle(scenario, &landings[i]);
    return true;
}

// As --set would take it, which reads most text as it stands.
static const char *value_text(Arena *arena, const Node *value) {
    const char *text = node_text(value);
    if (text && g_regex_match_simple("^(?!null$|~$)[^[{\"']", text, 0, 0))
        return text;
    return arena_keep(arena, node_to_flow(value), g_free);
}

static Variant read_variant(Arena *arena, const Node *name, const Node *map) {
    Override *set = ARENA_NEW(arena, Override, map->count);
    for (size_t i = 0; i < map->count; i++)
        set[i] = (Override){map->keys[i]->text, value_text(arena, map->items[i]), map->items[i]};
    return (Variant){name->text, {set, map->count}};
}

// A variant is tried on the file as written, so that a typo shows under any command.
static bool read_variants(Scenario *scenario, const Node *written, Diagnostic **error) {
    const Node *map = node_given(scenario->tree, "variants");
    scenario->variant_count = map ? map->count : 0;
    Variant *variants = ARENA_NEW(scenario->arena, Variant, scenario->variant_count);
    scenario->variants = variants;
    size_t overrides = 0;
    for (size_t i = 0; i < scenario->variant_count; i++) {
        overrides += map->items[i]->count;
        if (overrides > MAX_OVERRIDES_IN_VARIANTS)
            return fail_at(error, map->keys[i]->place,
                           "the variants are over the limit of %d overrides in all; move some to a "
                           "file that extends this one",
                           MAX_OVERRIDES_IN_VARIANTS);
        g_autoptr(Arena) scratch = arena_new();
        variants[i] = read_variant(scenario->arena, map->keys[i], map->items[i]);
        if (!overridden(scratch, written, variants[i].set, NULL, error))
            return false;
    }
    return true;
}

Scenario *scenario_parse(const char *path, const char *text, size_t length, Overrides overrides,
                         Diagnostic **error) {
    g_autoptr(Scenario) scenario = scenario_new(path);
    const Node *written = extends_resolve(scenario->arena, path, text, length, error);
    if (!written || !build(scenario, written, overrides, error) ||
        !read_variants(scenario, written, error))
        return NULL;
    return g_steal_pointer(&scenario);
}

Scenario *scenario_of_tree(const char *path, const Node *tree, Overrides overrides,
                           Diagnostic **error) {
    g_autoptr(Scenario) scenario = scenario_new(path);
    return build(scenario, tree, overrides, error) && read_variants(scenario, tree, error)
               ? g_steal_pointer(&scenario)
               : NULL;
}

Scenario *scenario_load(const char *path, Overrides overrides, Diagnostic **error) {
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_SCENARIO_BYTES, &length, error);
    return text ? scenario_parse(path, text, length, overrides, error) : NULL;
}

static void drop_known_warnings(GPtrArray *warnings, const GPtrArray *earlier) {
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < earlier->len; i++)
        g_hash_table_add(known, diagnostic_text(earlier->pdata[i]));
    for (guint i = warnings->len; i-- > 0;) {
        g_autofree char *text = diagnostic_text(warnings->pdata[i]);
        if (g_hash_table_contains(known, text))
            g_ptr_array_remove_index(warnings, i);
    }
}

Scenario *scenario_vary(const Scenario *base, Overrides overrides, Diagnostic **error) {
    g_autoptr(Scenario) scenario = scenario_new(base->path);
    if (!build(scenario, base->tree, overrides, error))
        return NULL;
    drop_known_warnings(scenario->warnings, base->warnings);
    return g_steal_pointer(&scenario);
}

bool scenario_require_deployment(const Scenario *scenario, Diagnostic **error) {
    const Diagnostic *obstacle = scenario->deployment ? scenario->deployment->obstacle : NULL;
    return !obstacle || fail_at(error, obstacle->place, "%s", obstacle->cause);
}

bool scenario_require_durations(const Scenario *scenario, Diagnostic **error) {
    GsIndexes unknown = scenario->unknown_tasks;
    if (!scenario_require_deployment(scenario, error) ||
        !findings_require_no_error(scenario->findings, error))
        return false;
    if (unknown.count == 0)
        return true;
    const char *first = scenario->model.tasks[unknown.items[0]].name;
    if (g_strcmp0(node_text(node_at(scenario->tree, "tasks", first, "consume", "rate", NULL)),
                  "unknown") == 0)
        return fail_at(error, scenario->task_places[unknown.items[0]],
                       "an unknown rate of messages gives no verdict (explain needs none); fill in "
                       "consume.rate, such as 200/s, or pass --set tasks.%s.consume.rate=RATE",
                       first);
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < MIN(unknown.count, MOST_TASKS_NAMED); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               scenario->model.tasks[unknown.items[i]].name);
    if (unknown.count > MOST_TASKS_NAMED)
        g_string_append_printf(names, " and %zu more", unknown.count - MOST_TASKS_NAMED);
    return fail_at(error, scenario->task_places[unknown.items[0]],
                   "an unknown duration gives no verdict (explain needs none); fill in takes, or "
                   "pass --set tasks.NAME.takes=DURATION, for: %s",
                   names->str);
}
