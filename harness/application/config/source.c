#include "harness/application/config/source.h"

#include <string.h>

#include "harness/application/config/names.h"

Source *source_new(Arena *arena, SourceKind kind) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = (Source){kind, arena_array(arena), arena_table(arena), arena_table(arena)};
    return source;
}

static char *uniform_name_in(const Source *source, const char *name) {
    bool is_variable = source->kind == SOURCE_ENVIRONMENT && !strchr(name, '.');
    return name_uniform(name, is_variable ? '_' : '.');
}

void source_put(Arena *arena, Source *source, Entry entry) {
    Entry *kept = ARENA_NEW(arena, Entry, 1);
    *kept = entry;
    g_ptr_array_add(source->entries, kept);
    g_hash_table_insert(source->by_name, (char *)entry.name, kept);
    g_hash_table_insert(source->by_uniform_name,
                        arena_keep(arena, uniform_name_in(source, entry.name), g_free), kept);
}

void source_unset(Source *source, const char *name) {
    g_autofree char *uniform = name_uniform(name, '.');
    g_hash_table_remove(source->by_name, name);
    g_hash_table_remove(source->by_uniform_name, uniform);
}

static const Entry *find_as_written(const Source *source, const char *name) {
    const Entry *entry = g_hash_table_lookup(source->by_name, name);
    if (entry || source->kind != SOURCE_ENVIRONMENT)
        return entry;
    g_autofree char *upper = name_as_variable(name);
    g_autofree char *lower = g_strdelimit(g_strdup(name), ".-", '_');
    entry = g_hash_table_lookup(source->by_name, upper);
    return entry ? entry : g_hash_table_lookup(source->by_name, lower);
}

const Entry *source_find(const Source *source, const char *name) {
    g_autofree char *uniform = name_uniform(name, '.');
    const Entry *relaxed = g_hash_table_lookup(source->by_uniform_name, uniform);
    if (source->kind == SOURCE_SCENARIO)
        return relaxed;
    const Entry *preferred = NULL;
    if (source->kind == SOURCE_ENVIRONMENT) {
        g_autofree char *variable = name_as_variable(uniform);
        preferred = g_hash_table_lookup(source->by_name, variable);
    }
    if (!preferred)
        preferred = find_as_written(source, name);
    return preferred ? preferred : relaxed;
}

bool entry_is_named(const Source *source, const Entry *entry, const char *name) {
    g_autofree char *written = uniform_name_in(source, entry->name);
    g_autofree char *uniform = name_uniform(name, '.');
    g_autofree char *variable = name_as_variable(name);
    return g_str_equal(written, uniform) ||
           (source->kind == SOURCE_ENVIRONMENT && g_ascii_strcasecmp(entry->name, variable) == 0);
}

const Entry *config_find(const Config *config, const char *name) {
    bool canonical = name_is_canonical(name);
    for (guint i = 0; i < config->sources->len; i++) {
        const Source *source = config->sources->pdata[i];
        bool relaxed = canonical || source->kind == SOURCE_SCENARIO;
        const Entry *entry = relaxed ? source_find(source, name) : find_as_written(source, name);
        if (entry)
            return entry;
    }
    return NULL;
}

static const Entry *find_item(const Source *source, const char *name, int index) {
    g_autofree char *indexed = g_strdup_printf("%s[%d]", name, index);
    return source_find(source, indexed);
}

const Entry *source_find_list(const Source *source, const char *name) {
    const Entry *whole = source_find(source, name);
    return whole ? whole : find_item(source, name, 0);
}

static bool add_items(const Config *config, const Entry *entry, GPtrArray *items,
                      Diagnostic **error) {
    const char *text = config_value_so_far(config, entry, error);
    if (!text)
        return false;
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    for (char **part = parts; *part; part++) {
        if (!*g_strstrip(*part))
            continue;
        Entry *item = ARENA_NEW(config->arena, Entry, 1);
        *item = *entry;
        item->value = arena_strdup(config->arena, *part);
        g_ptr_array_add(items, item);
    }
    return true;
}

bool source_list(const Config *config, const Source *source, const char *name, GPtrArray *items,
                 Diagnostic **error) {
    const Entry *entry = source_find(source, name);
    if (entry)
        return add_items(config, entry, items, error);
    for (int i = 0; (entry = find_item(source, name, i)); i++)
        if (!add_items(config, entry, items, error))
            return false;
    return true;
}

bool config_list(const Config *config, const char *name, GPtrArray *items, Diagnostic **error) {
    for (guint i = 0; i < config->sources->len; i++)
        if (source_find_list(config->sources->pdata[i], name))
            return source_list(config, config->sources->pdata[i], name, items, error);
    return true;
}

bool is_filled_in_later(const char *text) { return strstr(text, "${") || has_build_token(text); }

bool has_build_token(const char *text) {
    return strchr(text, '@') && g_regex_match_simple("@[\\w.-]+@", text, G_REGEX_RAW, 0);
}
