// Stacks the sources in Boot's order.
#include <string.h>

#include "harness/application/config/audit.h"
#include "harness/application/config/formats.h"
#include "harness/application/config/profiles.h"
#include "harness/application/config/search.h"
#include "harness/findings/rules/finding.h"

char *entry_origin(const Entry *entry) {
    g_autofree char *place = place_text((Place){entry->place.file, entry->place.line, 0});
    return entry->via ? g_strdup_printf("%s, %s", place, entry->via) : g_steal_pointer(&place);
}

const Entry *config_time_zone(const Config *config) { return config->time_zone; }

static Source *source_of(Arena *arena, SourceKind kind, const GPtrArray *entries) {
    Source *source = source_new(arena, kind);
    for (guint i = 0; entries && i < entries->len; i++)
        source_put(arena, source, *(const Entry *)entries->pdata[i]);
    return source;
}

// Boot joins the values of a repeated argument with commas.
static Source *source_of_arguments(Arena *arena, const GPtrArray *arguments) {
    Source *source = source_new(arena, SOURCE_PLAIN);
    for (guint i = 0; arguments && i < arguments->len; i++) {
        Entry entry = *(const Entry *)arguments->pdata[i];
        const Entry *earlier = g_hash_table_lookup(source->by_name, entry.name);
        if (earlier && earlier->value && entry.value && strlen(earlier->value) < MAX_NAME_BYTES)
            entry.value = arena_printf(arena, "%s,%s", earlier->value, entry.value);
        source_put(arena, source, entry);
    }
    return source;
}

static const Entry *find_time_zone(const Source *environment, const Source *system_properties) {
    const Entry *zone = g_hash_table_lookup(system_properties->by_name, "user.timezone");
    if (!zone)
        zone = g_hash_table_lookup(environment->by_name, "TZ");
    return zone && zone->value && *zone->value ? zone : NULL;
}

static bool stack_launch(Config *config, const Launch *launch, GPtrArray *findings,
                         Diagnostic **error) {
    Source *environment = source_of(config->arena, SOURCE_ENVIRONMENT, launch->environment);
    Source *system_properties = source_of(config->arena, SOURCE_PLAIN, launch->system_properties);
    if (!source_put_tree(config->arena, system_properties,
                         config->request.from_main.system_properties, error))
        return false;
    g_ptr_array_add(config->sources, source_of_arguments(config->arena, launch->arguments));
    int json_rank = (int)config->sources->len;
    g_ptr_array_add(config->sources, system_properties);
    g_ptr_array_add(config->sources, environment);
    config->time_zone = find_time_zone(environment, system_properties);

    const Entry *holder = config_find(config, "spring.application.json");
    if (holder && !holder->value)
        finding_add(findings, FINDING_UNREAD_CONFIGURATION, "SPRING_APPLICATION_JSON",
                    holder->place, "the files do not hold SPRING_APPLICATION_JSON's value");
    if (!holder || !holder->value || !*holder->value)
        return true;
    Source *json = json_properties_parse(config->arena, holder, error);
    if (json)
        g_ptr_array_insert(config->sources, json_rank, json);
    return json != NULL;
}

static bool choose_profiles(FileLoader *loader, const char *const *chosen) {
    files_update_sources(loader, loader->dialect.gated_documents_choose_profiles);
    bool activated = profiles_activate(loader->config, chosen, loader->dialect.config_data,
                                       loader->findings, loader->error);
    files_update_sources(loader, false);
    return activated;
}

static bool stack_files(Config *config, const ConfigRequest *request, GPtrArray *findings,
                        Diagnostic **error) {
    Arena *arena = config->arena;
    g_autoptr(GHashTable) loaded = g_hash_table_new(g_str_hash, g_str_equal);
    FileLoader loader = {
        .config = config,
        .dialect = {.config_data = gs_is_at_least(request->boot, (GsVersion){2, 4, 0}),
                    .old_profiles_key = !gs_is_at_least(request->boot, (GsVersion){3, 0, 0}),
                    .gated_documents_choose_profiles =
                        gs_is_at_least(request->boot, (GsVersion){3, 5, 1})},
        .locator = {arena, request->launch, arena_array(arena), arena_array(arena)},
        .outside_count = config->sources->len,
        .root = {.children = {arena_array(arena)}},
        .loaded = loaded,
        .findings = findings,
        .error = error,
    };
    g_ptr_array_add(config->sources, config->defaults);
    return search_plan(&loader, request) && files_load(&loader, BEFORE_PROFILES) &&
           choose_profiles(&loader, request->profiles) && files_load(&loader, WITH_PROFILES) &&
           files_audit(&loader, request);
}

Config *config_load(Arena *arena, const ConfigRequest *request, GPtrArray *findings,
                    Diagnostic **error) {
    Config *config = ARENA_NEW(arena, Config, 1);
    *config = (Config){.arena = arena,
                       .request = *request,
                       .sources = arena_array(arena),
                       .defaults = source_new(arena, SOURCE_PLAIN)};
    if (!findings)
        findings = arena_keep(arena, findings_new(), (GDestroyNotify)g_ptr_array_unref);
    Source *own = source_new(arena, SOURCE_SCENARIO);
    g_ptr_array_add(config->sources, own);
    bool ok =
        source_put_tree(arena, own, request->properties, error) &&
        source_put_tree(arena, config->defaults, request->from_main.defaults, error) &&
        stack_launch(config, request->launch ? request->launch : &(Launch){0}, findings, error) &&
        stack_files(config, request, findings, error);
    return ok ? config : NULL;
}

Config *config_with_main(Arena *arena, const Config *config, FromMain from_main,
                         Diagnostic **error) {
    ConfigRequest request = config->request;
    request.from_main = from_main;
    return config_load(arena, &request, NULL, error);
}
