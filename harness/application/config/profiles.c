#include "harness/application/config/profiles.h"
#include "harness/findings/rules/finding.h"

enum { MAX_PROFILES = 200 };

typedef struct {
    const Config *config;
    bool has_groups;
    GPtrArray *active;
    GPtrArray *findings;
    Diagnostic **error;
} Activation;

static bool activate_all(const Activation *activation, const GPtrArray *items);

static bool activate(const Activation *activation, const char *profile, Place place) {
    if (g_ptr_array_find_with_equal_func(activation->active, profile, g_str_equal, NULL))
        return true;
    if (activation->active->len == MAX_PROFILES)
        return fail_at(activation->error, place, "past the limit of %d profiles; activate fewer",
                       MAX_PROFILES);
    g_ptr_array_add(activation->active, arena_strdup(activation->config->arena, profile));
    g_autofree char *group = g_strconcat("spring.profiles.group.", profile, NULL);
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    return !activation->has_groups ||
           (config_list(activation->config, group, members, activation->error) &&
            activate_all(activation, members));
}

static bool activate_all(const Activation *activation, const GPtrArray *items) {
    for (guint i = 0; i < items->len; i++) {
        const Entry *item = items->pdata[i];
        if (is_filled_in_later(item->value)) {
            g_autofree char *origin = entry_origin(item);
            finding_add(activation->findings, FINDING_UNKNOWN_PROFILE, item->name, item->place,
                        "the files do not say which profile %s activates", origin);
        } else if (!activate(activation, item->value, item->place)) {
            return false;
        }
    }
    return true;
}

static bool activate_list(const Activation *activation, const char *name) {
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    return config_list(activation->config, name, items, activation->error) &&
           activate_all(activation, items);
}

// Unlike any other list, this one adds up over the sources.
static bool activate_includes(const Activation *activation) {
    const Config *config = activation->config;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < config->sources->len; i++)
        if (!source_list(config, config->sources->pdata[i], "spring.profiles.include", items,
                         activation->error))
            return false;
    return activate_all(activation, items);
}

static bool activate_additional(const Activation *activation) {
    const Node *profiles = activation->config->request.from_main.profiles;
    for (size_t i = 0; i < list_count(profiles); i++)
        if (!activate(activation, list_item(profiles, i)->text, list_item(profiles, i)->place))
            return false;
    return true;
}

bool profiles_activate(Config *config, const char *const *chosen, bool has_groups,
                       GPtrArray *findings, Diagnostic **error) {
    Activation activation = {config, has_groups, arena_array(config->arena), findings, error};
    bool ok = activate_additional(&activation) && activate_includes(&activation) &&
              (chosen || activate_list(&activation, "spring.profiles.active"));
    for (; ok && chosen && *chosen; chosen++)
        ok = activate(&activation, *chosen, NOWHERE);
    if (ok && activation.active->len == 0)
        ok = activate_list(&activation, "spring.profiles.default");
    if (ok && activation.active->len == 0)
        ok = activate(&activation, "default", NOWHERE);
    g_ptr_array_add(activation.active, NULL);
    config->profiles = (const char *const *)activation.active->pdata;
    return ok;
}

const char *const *config_profiles(const Config *config) { return config->profiles; }
