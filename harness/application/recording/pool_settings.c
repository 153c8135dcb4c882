// A pool's settings as they were in force. Those that need no key get none, so that a property
// which changes later still governs Boot's pools.
#include "harness/application/recording/pool_settings.h"

enum { KEEP_ALIVE_MS = 60000 };

static int64_t default_of(const Overlay *overlay, const PoolFact *pool, PoolSetting setting) {
    const Given core = pool->settings[POOL_CORE_SIZE];
    switch (setting) {
    case POOL_CORE_SIZE:
    case POOL_EXECUTE_DELAYED:
        return 1;
    case POOL_MAX_SIZE:
        return pool->class != CLASS_JDK_POOL ? INT32_MAX : core.kind ? core.number : 1;
    case POOL_QUEUE:
        return INT32_MAX;
    case POOL_KEEP_ALIVE:
        return KEEP_ALIVE_MS;
    case POOL_PHASE:
        return gs_rule_holds(gs_rules_of(overlay->around.boot), GS_RULE_POOLS_STOP_AFTER_WEB)
                   ? INT32_MAX / 2
                   : INT32_MAX;
    case POOL_LIMIT:
        return -1;
    default:
        return 0;
    }
}

// What one of Boot's pools has without a key.
static int64_t boots_value(const Overlay *overlay, const PoolFact *pool, PoolSetting setting) {
    const char *group = is_timer(pool->class) ? "scheduling" : "execution";
    for (const PoolSetter *setter = POOL_SETTERS; setter->name; setter++) {
        if (setter->setting != setting || !setter->boot_property)
            continue;
        const char *name =
            arena_printf(overlay->arena, "spring.task.%s.%s", group, setter->boot_property);
        BoundProperty bound;
        if (property_seen(overlay, name, &bound))
            return bound.value;
        if (setting == POOL_CORE_SIZE && model_property(name))
            return g_ascii_strtoll(model_property(name)->fallback, NULL, 10);
    }
    return default_of(overlay, pool, setting);
}

static void set_policy(const Overlay *overlay, PoolFact *pool, const char *class) {
    const char *policy = class ? rejection_policy_named(class) : NULL;
    Given *given = &pool->settings[POOL_REJECTION];
    if (policy && (given->kind != GIVEN_NOTHING || !g_str_equal(policy, "abort")))
        *given = (Given){.kind = GIVEN_TEXT, .text = policy, .origin = overlay->place};
}

static void set_one(const Overlay *overlay, PoolFact *pool, const PoolSetter *setter,
                    const json_t *value) {
    Given *given = &pool->settings[setter->setting];
    const Given seen = {.kind = setter->argument == TAKES_COUNT  ? GIVEN_NUMBER
                                : setter->argument == TAKES_FLAG ? GIVEN_FLAG
                                                                 : GIVEN_TIME,
                        .number = json_is_true(value) + json_integer_value(value),
                        .origin = overlay->place};
    const int64_t implied = pool->home == POOL_IS_BOOTS
                                ? boots_value(overlay, pool, setter->setting)
                                : default_of(overlay, pool, setter->setting);
    if (given->kind != seen.kind || given->number != seen.number)
        *given = seen.number == implied ? (Given){0} : seen;
}

void set_pool_settings(const Overlay *overlay, PoolFact *pool, const json_t *settings) {
    for (const PoolSetter *setter = POOL_SETTERS; setter->name; setter++) {
        const json_t *value = json_object_get(settings, setter->name);
        if (setter->argument == TAKES_POLICY)
            set_policy(overlay, pool, json_string_value(value));
        else if (value && !json_is_string(value))
            set_one(overlay, pool, setter, value);
    }
}

void set_endless_threads(PoolFact *pool) {
    pool->settings[POOL_CORE_SIZE] = pool->settings[POOL_QUEUE] = (Given){.kind = GIVEN_NUMBER};
    pool->settings[POOL_MAX_SIZE] = (Given){.kind = GIVEN_NUMBER, .number = ENDLESS_THREADS};
}
