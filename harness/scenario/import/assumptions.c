// Properties of the model whose values only the deployment or the build supplies. A scenario does
// not load without them, so it starts from Boot's defaults and says so.
#include "harness/application/config/binding.h"
#include "harness/application/config/source.h"
#include "harness/scenario/import/draft.h"

// NULL if it does not load, which the scenario's reader then reports.
static const Config *load_config(const Draft *draft) {
    Arena *arena = draft->arena;

    g_autoptr(GPtrArray) findings = findings_new();
    ConfigRequest *request = ARENA_NEW(arena, ConfigRequest, 1);
    request->boot = draft->release;
    request->paths = list_ended(arena, draft->config);
    request->profiles = draft->profiles ? list_ended(arena, draft->profiles) : NULL;
    if (draft->platform.chosen.paths && draft->platform.chosen.paths->len > 0) {
        const DeploymentRequest files = {.paths = list_ended(arena, draft->platform.chosen.paths),
                                         .workload = draft->platform.chosen.workload,
                                         .pre_stop_given = true};
        const Deployment *deployment = deployment_read(arena, &files, findings, NULL);
        request->launch = deployment ? &deployment->launch : NULL;
    }
    return config_load(arena, request, findings, NULL);
}

static const char *default_of(const ModelProperty *property) {
    if (property->fallback)
        return property->fallback;
    if (property->type == PROPERTY_BOOLEAN)
        return "false";
    const bool is_bound = g_str_has_suffix(property->name, "max-size") ||
                          g_str_has_suffix(property->name, "queue-capacity");
    return is_bound ? "2147483647" : "";
}

GPtrArray *assumed_properties(const Draft *draft) {
    GPtrArray *assumed = list_new(draft->arena);
    const Config *config = load_config(draft);
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    for (size_t i = 0; config && i < count; i++) {
        const Entry *entry = config_find(config, properties[i].name);
        if (!entry)
            continue;
        g_autoptr(Diagnostic) problem = NULL;
        const char *value = config_value(config, entry, &problem);
        // Placeholders that lead back to themselves are a mistake, and not an open question.
        if (value ? !has_build_token(value) : !strstr(problem->cause, "spring.properties"))
            continue;
        Entry *stand_in = ARENA_NEW(draft->arena, Entry, 1);
        *stand_in = (Entry){properties[i].name, default_of(&properties[i]), entry->place, NULL};
        g_ptr_array_add(assumed, stand_in);
    }
    return assumed;
}
