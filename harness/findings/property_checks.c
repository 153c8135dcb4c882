// Properties that are set in vain.
#include "harness/application/config/binding.h"
#include "harness/findings/checks.h"

Place place_of_setting(const Scenario *scenario, GsSetting setting) {
    g_autofree char *key = gs_setting_key(&scenario->model, setting);
    const Entry *entry = model_property(key) ? config_find(scenario->config, key) : NULL;
    return entry ? entry->place : scenario->bean_places[setting.bean];
}

void check_properties(const Scenario *scenario, GPtrArray *findings) {
    const Entry *hook = config_find(scenario->config, "spring.main.register-shutdown-hook");
    if (hook && !gs_or(scenario->model.spring.properties.shutdown_hook, true))
        finding_add(findings, FINDING_NO_SHUTDOWN_HOOK, NULL, hook->place,
                    "Spring registers no shutdown hook, so SIGTERM kills whatever runs");
    size_t count = 0;
    const ModelProperty *properties = model_properties(&count);
    for (const ModelProperty *property = properties; property < properties + count; property++) {
        // A scenario need not list the application's requests and listeners.
        if (property->governs == GOVERNS_WEB_SERVER || property->governs == GOVERNS_LIBRARY)
            continue;
        const Entry *entry = config_find(scenario->config, property->name);
        const char *why = entry ? why_property_governs_nothing(&scenario->model, property) : NULL;
        if (why)
            finding_add(findings, FINDING_PROPERTY_GOVERNS_NOTHING, property->name, entry->place,
                        "%s has no effect: %s", property->name, why);
    }
}
