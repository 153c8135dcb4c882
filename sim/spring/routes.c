// The pools that each task's work passes through.
#include "sim/engine/draw.h"
#include "sim/spring/parts.h"

static void add_hop(GsRoute *route, int pool) { route->pools[++route->last_hop] = pool; }

static void route_timed(const GsContext *context, const GsTask *task, GsRoute *route) {
    const GsBean *scheduler = &context->beans[task->executor];
    bool simple = gs_bean_is(scheduler, GS_THREAD_PER_TASK);
    GsBeanPools pools = context->pools_of[task->executor];
    bool delay = task->trigger == GS_FIXED_DELAY;
    bool in_place = delay || task->exclusive;
    route->pools[0] = in_place ? pools.fixed_delay : pools.triggers;
    if (pools.workers != route->pools[0] && !in_place)
        add_hop(route, pools.workers);
    if (task->cancelled_at.kind != GS_NO_POINT)
        route->cancelled_by = task->cancelled_at.bean;
    else if (gs_bean_is(scheduler, GS_OWN_TRIGGERS))
        route->cancelled_by = task->executor;
    route->periodic = delay || task->trigger == GS_FIXED_RATE;
    bool by_hand = gs_bean_is(scheduler, GS_JDK_EXECUTOR) && route->cancelled_by == GS_NONE;
    route->annotated = task->trigger == GS_CRON || (route->periodic && !by_hand);
    route->counted_from = task->trigger == GS_ONCE || task->scheduled ? 0 : route->last_hop + 1;
    route->survives_exception =
        route->annotated &&
        (!simple || !delay || gs__holds(context, GS_RULE_VIRTUAL_DELAY_SURVIVES_EXCEPTION));
    // Whoever holds a task's future has scheduled it in code, and Spring does not know of it.
    if (task->cancel.at.kind != GS_NO_POINT && route->cancelled_by == GS_NONE)
        route->annotated = false;
    if (task->async != GS_NONE)
        add_hop(route, context->pools_of[task->async].workers);
    route->disposed = task->cancelled_at.kind != GS_NO_POINT && task->async != GS_NONE &&
                      gs_bean_is(&context->beans[task->async], GS_UNMANAGED);
}

static GsRoute route_of(const GsContext *context, const GsTask *task) {
    GsRoute route = {.pools = {GS_NONE, GS_NONE, GS_NONE},
                     .cancelled_by = GS_NONE,
                     .survives_exception = true,
                     .stream = gs__stream(context->scenario->seed, task->name),
                     .name_stream = gs__stream(0, task->name)};
    if (task->trigger <= GS_FIXED_DELAY || task->scheduled)
        route_timed(context, task, &route);
    else if (task->trigger != GS_SWITCHED_OFF && task->executor != GS_NONE)
        add_hop(&route, gs__workers(context, task->executor));
    return route;
}

GsRoute *gs__route_tasks(GsContext *context) {
    const GsScenario *scenario = context->scenario;
    GsRoute *routes = g_new(GsRoute, scenario->task_count);
    int64_t sequence = 0;
    for (GsTrigger trigger = GS_ONCE; trigger <= GS_SWITCHED_OFF; trigger++) {
        for (size_t task = 0; task < scenario->task_count; task++) {
            if (scenario->tasks[task].trigger != trigger)
                continue;
            if (trigger == GS_REQUEST && context->web_pool == GS_NONE)
                context->web_pool =
                    scenario->spring.web_server->add_pools(context, GS_WEB_SERVER).workers;
            GsRoute *route = &routes[task];
            *route = route_of(context, &scenario->tasks[task]);
            route->sequence = ++sequence;
            context->has_annotated |= route->annotated && route->cancelled_by == GS_NONE;
            for (int hop = route->pools[0] == GS_NONE; hop <= route->last_hop; hop++)
                g_array_index(context->pools, GsPoolSpec, route->pools[hop]).used = true;
        }
    }
    return routes;
}
