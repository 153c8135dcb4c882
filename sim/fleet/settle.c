// What follows the last exit: how long firings go on counting, and the wait for their runs.
#include "sim/fleet/fleet.h"

// A firing that has waited this long for a thread counts as missed.
#define LONGEST_WAIT GS_HOUR

static GsInstant restart_over_at(const GsFleet *fleet) {
    GsInstant over_at = fleet->now;
    for (int i = 0; i < fleet->scenario->replicas->count; i++)
        if (fleet->turns[i].replaced_at != GS_FOREVER)
            over_at = MAX(over_at, fleet->turns[i].replaced_at);
    for (guint i = 0; i < fleet->table.abandoned->len; i++)
        over_at = MAX(over_at, g_array_index(fleet->table.abandoned, GsAbandonedLock, i).until);
    return over_at;
}

static bool holds_counted_firing(GsFleet *fleet, GsClient client, const GsQueue *queue) {
    fleet->events += (int64_t)queue->count;
    for (size_t i = 0; i < queue->count; i++) {
        const GsWork *work = gs__queue_at(queue, i);
        if (gs__task(client.world, work->task)->trigger == GS_CRON &&
            client.start + client.skew + work->due <= fleet->table.firings[work->task].last)
            return true;
    }
    return false;
}

static bool counted_firing_waits(GsFleet *fleet) {
    for (int i = 0; i < fleet->pod_count; i++) {
        const GsPod *pod = &fleet->pods[i];
        for (int pool = 0; gs__pod_is_up(pod) && pool < pod->blueprint->pool_count; pool++)
            if (holds_counted_firing(fleet, fleet->clients[i], &pod->world->pools[pool].queue))
                return true;
    }
    return false;
}

GsStatus gs__fleet_settle(GsFleet *fleet) {
    const GsScenario *scenario = fleet->scenario;
    if (fleet->status != GS_OK)
        return fleet->status;
    GsDuration spread = gs_skew_spread(scenario->replicas);
    fleet->over_at = restart_over_at(fleet);
    // A cron instant counts once the fastest clock has shown it, and the slowest gets there later.
    for (size_t task = 0; task < scenario->task_count; task++) {
        bool is_cron = scenario->tasks[task].trigger == GS_CRON;
        fleet->table.firings[task].last =
            fleet->over_at + (is_cron ? fleet->table.least_skew + spread : 0);
    }
    GsInstant end = fleet->over_at + spread;
    for (GsDuration wait = GS_SECOND; gs__fleet_advance(fleet, end + 1) == GS_OK &&
                                      wait <= LONGEST_WAIT && counted_firing_waits(fleet);
         wait *= 2)
        end += wait;
    fleet->now = end;
    for (int task = 0; task < (int)scenario->task_count && fleet->status == GS_OK; task++)
        if (gs_has_lock_measures(scenario, task))
            gs__firings_close(&fleet->table.firings[task]);
    return fleet->status;
}
