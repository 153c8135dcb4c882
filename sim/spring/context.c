#include "sim/spring/context.h"

#include "sim/engine/draw.h"
#include "sim/spring/beans.h"
#include "sim/spring/close.h"

enum { TOMCAT_THREADS = 200 };

static GsBound unwaited_bound(const GsBean *bean, int index) {
    GsSettingKind kind = GS_SETTING_AWAIT;
    if (bean->type == GS_JDK_POOL || bean->type == GS_JDK_TIMER) {
        kind =
            bean->on_shutdown_hook.count > 0 ? GS_SETTING_ON_SHUTDOWN_HOOK : GS_SETTING_ON_DESTROY;
    } else if (bean->wait_for_tasks) {
        return (GsBound){{GS_SETTING_AWAIT_PERIOD, index}, bean->await_period};
    } else if (bean->accept_after_close) {
        kind = GS_SETTING_ACCEPT_AFTER_CLOSE;
    }
    return (GsBound){{kind, index}, GS_UNSET};
}

static int add_pool(GArray *pools, GsPoolKind kind, const GsBean *bean, int index) {
    GsPoolSpec spec = {
        .kind = kind,
        .bean = index,
        .core_size = bean->core_size,
        .max_size = bean->max_size,
        .capacity = bean->queue_capacity,
        .keep_alive = bean->keep_alive,
        .policy = bean->rejection_policy,
        .execute_delayed = bean->execute_delayed,
        .continue_periodic = bean->continue_periodic,
        .unwaited = unwaited_bound(bean, index),
    };
    if (kind == GS_POOL_TIMER)
        spec.max_size = bean->type == GS_SIMPLE_SCHEDULER ? 1 : MAX(1, bean->core_size);
    else if (kind == GS_POOL_SPAWNER)
        spec.max_size = bean->concurrency_limit;
    if (bean->type == GS_SIMPLE_SCHEDULER || bean->type == GS_SIMPLE_EXECUTOR) {
        // These classes have no such setters.
        spec.policy = GS_ABORT;
        spec.execute_delayed = true;
        spec.continue_periodic = false;
    }
    g_array_append_val(pools, spec);
    return (int)pools->len - 1;
}

static int add_spawner(const GsContext *context, GArray *pools, int index) {
    const GsBean *bean = &context->beans[index];
    int pool = add_pool(pools, GS_POOL_SPAWNER, bean, index);
    g_array_index(pools, GsPoolSpec, pool).cancels_late_work =
        bean->await_period > 0 && gs__holds(context, GS_RULE_VIRTUAL_CANCELS_LATE_WORK);
    return pool;
}

static GsBeanPools add_pools_of(const GsContext *context, GArray *pools, int index) {
    const GsBean *bean = &context->beans[index];
    int pool = GS_NONE;
    switch (bean->type) {
    case GS_SIMPLE_SCHEDULER:
        pool = add_pool(pools, GS_POOL_TIMER, bean, index);
        int fixed_delay = gs__holds(context, GS_RULE_VIRTUAL_DELAY_OWN_THREAD)
                              ? add_pool(pools, GS_POOL_TIMER, bean, index)
                              : pool;
        return (GsBeanPools){pool, fixed_delay, add_spawner(context, pools, index)};
    case GS_TASK_SCHEDULER:
    case GS_JDK_TIMER:
        pool = add_pool(pools, GS_POOL_TIMER, bean, index);
        break;
    case GS_TASK_EXECUTOR:
    case GS_JDK_POOL:
        pool = add_pool(pools, GS_POOL_QUEUE, bean, index);
        break;
    case GS_SIMPLE_EXECUTOR:
        pool = add_spawner(context, pools, index);
        break;
    case GS_LIFECYCLE:
    case GS_RESOURCE:
        break;
    }
    return (GsBeanPools){pool, pool, pool};
}

// Tomcat's executor grows to its maximum before it queues.
static int add_web_pool(const GsContext *context, GArray *pools) {
    const GsProperties *properties = &context->scenario->spring.properties;
    bool virtual = context->scenario->spring.virtual_web_threads;
    int64_t threads = virtual ? GS_FOREVER : gs_or(properties->web_threads, TOMCAT_THREADS);
    GsPoolSpec spec = {
        .kind = GS_POOL_QUEUE,
        .bean = GS_WEB_SERVER,
        .core_size = virtual ? 0 : threads,
        .max_size = threads,
        .capacity = virtual ? 0 : GS_FOREVER,
        .abandons_queue = true, // a paused connector closes a socket that gets a thread
        .unwaited = {{GS_SETTING_WEB_SHUTDOWN, GS_NONE}, GS_UNSET},
    };
    g_array_append_val(pools, spec);
    return (int)pools->len - 1;
}

static void add_hop(GsRoute *route, int pool) { route->pools[++route->last_hop] = pool; }

static void route_timed(const GsContext *context, const GsTask *task, GsRoute *route) {
    GsBeanType type = context->beans[task->executor].type;
    GsBeanPools pools = context->pools_of[task->executor];
    bool delay = task->trigger == GS_FIXED_DELAY;
    route->pools[0] = delay ? pools.fixed_delay : pools.triggers;
    if (type == GS_SIMPLE_SCHEDULER && !delay)
        add_hop(route, pools.workers);
    route->periodic = delay || task->trigger == GS_FIXED_RATE;
    route->annotated = task->trigger == GS_CRON || (route->periodic && type != GS_JDK_TIMER);
    route->counted_from = task->trigger == GS_ONCE ? 0 : route->last_hop + 1;
    route->survives_exception =
        route->annotated && (type != GS_SIMPLE_SCHEDULER || !delay ||
                             gs__holds(context, GS_RULE_VIRTUAL_DELAY_SURVIVES_EXCEPTION));
    if (task->async != GS_NONE)
        add_hop(route, context->pools_of[task->async].workers);
}

static GsRoute route_of(const GsContext *context, const GsTask *task) {
    GsRoute route = {.pools = {GS_NONE, GS_NONE, GS_NONE},
                     .survives_exception = true,
                     .stream = gs__stream(context->scenario->seed, task->name)};
    if (task->trigger <= GS_FIXED_DELAY) {
        route_timed(context, task, &route);
    } else if (task->trigger != GS_SWITCHED_OFF && task->executor != GS_NONE) {
        add_hop(&route, task->executor == GS_WEB_SERVER
                            ? context->web_pool
                            : context->pools_of[task->executor].workers);
    }
    return route;
}

static GsRoute *route_tasks(GsContext *context, GArray *pools) {
    const GsScenario *scenario = context->scenario;
    GsRoute *routes = g_new(GsRoute, scenario->task_count);
    int64_t sequence = 0;
    for (GsTrigger trigger = GS_ONCE; trigger <= GS_SWITCHED_OFF; trigger++) {
        for (size_t task = 0; task < scenario->task_count; task++) {
            if (scenario->tasks[task].trigger != trigger)
                continue;
            if (trigger == GS_REQUEST && context->web_pool == GS_NONE)
                context->web_pool = add_web_pool(context, pools);
            GsRoute *route = &routes[task];
            *route = route_of(context, &scenario->tasks[task]);
            route->sequence = ++sequence;
            context->has_annotated |= route->annotated;
            for (int hop = route->pools[0] == GS_NONE; hop <= route->last_hop; hop++)
                g_array_index(pools, GsPoolSpec, route->pools[hop]).used = true;
        }
    }
    return routes;
}

GsBlueprint *gs__blueprint_new(const GsScenario *scenario) {
    g_autofree GsBean *beans = g_new(GsBean, scenario->bean_count);
    g_autofree GsBeanPools *pools_of = g_new(GsBeanPools, scenario->bean_count);
    GsContext context = {
        .scenario = scenario, .beans = beans, .pools_of = pools_of, .web_pool = GS_NONE};
    GArray *pools = g_array_new(false, false, sizeof(GsPoolSpec));
    for (int bean = 0; bean < (int)scenario->bean_count; bean++) {
        beans[bean] = gs_bean_in_force(scenario, bean);
        pools_of[bean] = add_pools_of(&context, pools, bean);
    }
    GsBlueprint *blueprint = g_new(GsBlueprint, 1);
    blueprint->scenario = scenario;
    blueprint->deadlines = gs_platform_deadlines(&scenario->platform);
    blueprint->routes = route_tasks(&context, pools);
    blueprint->poller_count = gs__poller_count(scenario);
    blueprint->pool_count = (int)pools->len;
    blueprint->pools = (GsPoolSpec *)g_array_free(pools, false);
    context.pools = blueprint->pools;
    blueprint->plan = gs__plan_close(&context);
    return blueprint;
}

void gs__blueprint_free(GsBlueprint *blueprint) {
    g_free(blueprint->plan.steps);
    g_free(blueprint->plan.hooks);
    g_free(blueprint->pools);
    g_free(blueprint->routes);
    g_free(blueprint);
}
