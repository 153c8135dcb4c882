#include "sim/spring/blueprint.h"

#include "sim/platform/platform.h"
#include "sim/spring/parts.h"

// Without Spring's hook, no setting but that of a JVM hook can give work more time.
static void blame_missing_hook(GsBlueprint *blueprint) {
    const GsWaitLimit missing = {{GS_SETTING_SHUTDOWN_HOOK, GS_NONE}, GS_UNSET};
    for (int pool = 0; pool < blueprint->pool_count; pool++)
        if (blueprint->pools[pool].unwaited.setting.kind != GS_SETTING_ON_SHUTDOWN_HOOK)
            blueprint->pools[pool].unwaited = missing;
    for (size_t task = 0; task < blueprint->scenario->task_count; task++) {
        const GsConsumer *consumer = blueprint->scenario->tasks[task].consumer;
        if (consumer != NULL && consumer->stopped_by != GS_STOPPED_IN_HOOK)
            blueprint->deliveries[task].limit = missing;
    }
}

GsBlueprint *gs__blueprint_new(const GsScenario *scenario) {
    g_autofree GsBean *beans = g_new(GsBean, scenario->bean_count);
    g_autofree GsBeanPools *pools_of = g_new(GsBeanPools, scenario->bean_count);
    GsContext context = {
        .scenario = scenario,
        .beans = beans,
        .pools_of = pools_of,
        .web_pool = GS_NONE,
        .pools = g_array_new(false, false, sizeof(GsPoolSpec)),
    };
    for (int bean = 0; bean < (int)scenario->bean_count; bean++) {
        beans[bean] = gs_bean_in_force(scenario, bean);
        const GsBeanKind *kind = gs_bean_kind(&beans[bean]);
        pools_of[bean] = kind->add_pools != NULL ? kind->add_pools(&context, bean)
                                                 : (GsBeanPools){GS_NONE, GS_NONE, GS_NONE};
    }
    GsBlueprint *blueprint = g_new(GsBlueprint, 1);
    blueprint->scenario = scenario;
    blueprint->deadlines = gs_platform_deadlines(&scenario->platform);
    blueprint->routes = gs__route_tasks(&context);
    blueprint->deliveries = gs__deliveries(&context, &blueprint->poller_count);
    blueprint->plan = gs__plan_close(&context);
    blueprint->pool_count = (int)context.pools->len;
    blueprint->pools = (GsPoolSpec *)g_array_free(context.pools, false);
    if (!gs__has_springs_hook(&context))
        blame_missing_hook(blueprint);
    return blueprint;
}

void gs__blueprint_free(GsBlueprint *blueprint) {
    g_free(blueprint->plan.steps);
    g_free(blueprint->plan.hooks);
    g_free(blueprint->pools);
    g_free(blueprint->routes);
    g_free(blueprint->deliveries);
    g_free(blueprint);
}
