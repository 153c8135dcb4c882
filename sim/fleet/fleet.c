#include "sim/fleet/fleet.h"

#include <string.h>

#include "sim/engine/life.h"
#include "sim/engine/triggers.h"
#include "sim/spring/blueprint.h"

// How many pods are looked at in about the time of one event.
enum { PODS_PER_EVENT = 8 };

static GsClient client_of(const GsPod *pod) { return pod->fleet->clients[pod - pod->fleet->pods]; }

// No pod, present or to come, will start a firing of the cron before the instant returned.
static GsInstant first_unsettled(const GsFleet *fleet, int task) {
    GsInstant first = fleet->now + fleet->table.least_skew;
    for (const GsPod *pod = fleet->pods; pod < fleet->pods + fleet->pod_count; pod++) {
        if (gs__pod_is_up(pod)) {
            GsClient client = client_of(pod);
            first = MIN(first, client.start + client.skew + pod->last_due[task] + 1);
        }
    }
    return first;
}

static bool may_begin(void *context, GsWorld *world, GsWork work) {
    GsPod *pod = context;
    GsFleet *fleet = pod->fleet;
    if (!gs_has_lock_measures(fleet->scenario, work.task))
        return true;
    if (gs__task(world, work.task)->trigger == GS_CRON) {
        gs__firings_forget(&fleet->table.firings[work.task], first_unsettled(fleet, work.task));
        // Earlier firings may still wait in the queue that a caller-runs one did not fit into.
        if (work.hop == gs__route(world, work.task)->last_hop)
            pod->last_due[work.task] = work.due;
    }
    return gs__table_may_begin(&fleet->table, client_of(pod), work.task, work.due);
}

static void ended(void *context, GsWorld *world G_GNUC_UNUSED, const GsRun *run) {
    GsFleet *fleet = ((GsPod *)context)->fleet;
    GsClient client = client_of(context);
    if (gs_has_lock_measures(fleet->scenario, run->task))
        gs__table_ended(&fleet->table, client, run);
    if (fleet->observe != NULL) {
        GsPodRun shared = {client.pod, run->task, client.start + run->start,
                           client.start + run->end, run->outcome};
        fleet->observe(fleet, shared, fleet->observer);
    }
}

static void start_pod(GsFleet *fleet, int index) {
    GsPod *pod = &fleet->pods[index];
    GsClient *client = &fleet->clients[index];
    pod->scenario.clock_start = fleet->scenario->clock_start + fleet->now + client->skew;
    pod->world = gs__world_new(pod->blueprint, fleet->life, fleet->max_events);
    pod->world->gate = &pod->gate;
    client->start = fleet->now;
    client->world = pod->world;
    memset(pod->last_due, 0, fleet->scenario->task_count * sizeof(GsInstant));
    pod->world->jvm.draws = gs__draws_of_pod(fleet->draws, index);
    if (index >= fleet->scenario->replicas->count || !gs_life_is_episode(fleet->life))
        gs__triggers_start(pod->world);
    fleet->events += (int64_t)fleet->scenario->task_count;
}

GsFleet *gs__fleet_new(const GsScenario *scenario, GsLife life, int64_t max_events) {
    int count = scenario->replicas->count;
    GsFleet *fleet = g_new(GsFleet, 1);
    *fleet = (GsFleet){
        .scenario = scenario,
        .life = life,
        .pod_count = 2 * count,
        .pods = g_new0(GsPod, 2 * count),
        .clients = g_new0(GsClient, 2 * count),
        .turns = g_new0(GsTurn, count),
        .table = gs__table_new(scenario),
        .turn_at = GS_FOREVER,
        .max_events = max_events,
    };
    for (int i = 0; i < fleet->pod_count; i++) {
        GsPod *pod = &fleet->pods[i];
        *pod = (GsPod){.fleet = fleet, .scenario = *scenario, .gate = {may_begin, ended, pod}};
        // Far apart, so that no pod shares its draws with another seed's.
        pod->scenario.seed += (uint64_t)i << 48;
        pod->blueprint = gs__blueprint_new(&pod->scenario);
        pod->last_due = g_new(GsInstant, scenario->task_count + 1);
        fleet->clients[i] = (GsClient){.pod = i, .skew = scenario->replicas->clock_skew[i % count]};
        if (i < count)
            start_pod(fleet, i);
    }
    return fleet;
}

void gs__fleet_free(GsFleet *fleet) {
    for (GsPod *pod = fleet->pods; pod < fleet->pods + fleet->pod_count; pod++) {
        g_clear_pointer(&pod->world, gs__world_free);
        gs__blueprint_free(pod->blueprint);
        g_free(pod->last_due);
    }
    gs__table_clear(&fleet->table);
    g_free(fleet->pods);
    g_free(fleet->clients);
    g_free(fleet->turns);
    g_free(fleet);
}

void gs__fleet_copy(GsFleet *copy, const GsFleet *fleet) {
    for (int i = 0; i < fleet->pod_count; i++) {
        GsPod *pod = &copy->pods[i];
        const GsPod *source = &fleet->pods[i];
        if (source->world == NULL) {
            g_clear_pointer(&pod->world, gs__world_free);
            continue;
        }
        gs__world_copy(pod->world, source->world);
        copy->events += pod->world->jvm.events - source->world->jvm.events;
        memcpy(pod->last_due, source->last_due, fleet->scenario->task_count * sizeof(GsInstant));
    }
    gs__table_copy(&copy->table, &fleet->table);
    copy->life = fleet->life;
    copy->draws = fleet->draws;
    copy->now = fleet->now;
    copy->turn_at = GS_FOREVER;
}

// Stops and starts the pods whose turn it is, and finds when the next one's is.
static void take_turns(GsFleet *fleet) {
    int count = fleet->scenario->replicas->count;
    fleet->turn_at = GS_FOREVER;
    for (int i = 0; i < count; i++) {
        GsTurn turn = fleet->turns[i];
        GsWorld *old = fleet->pods[i].world;
        g_assert(old != NULL);
        if (turn.stop_at > fleet->now)
            fleet->turn_at = MIN(fleet->turn_at, turn.stop_at);
        else if (old->jvm.stop_at == GS_UNSET)
            gs__life_schedule_stop(old, turn.stop_at);
        if (turn.replaced_at > fleet->now)
            fleet->turn_at = MIN(fleet->turn_at, turn.replaced_at);
        else if (fleet->pods[count + i].world == NULL)
            start_pod(fleet, count + i);
    }
}

static void step_pod(GsFleet *fleet, int index) {
    GsWorld *world = fleet->pods[index].world;
    int64_t before = world->jvm.events;
    gs__life_step(world);
    fleet->events += world->jvm.events - before;
    if (world->jvm.status != GS_OK)
        fleet->status = world->jvm.status;
    if (world->jvm.halted) {
        gs__rollout_exited(fleet->scenario->replicas, index, fleet->now, fleet->turns);
        fleet->stopping--;
        take_turns(fleet);
    }
}

// Only an event's time and stage mean anything to another pod.
static GsEvent position(GsInstant at, GsStage stage) {
    return gs__event(gs__absolute(at), stage, 0, 0, 0);
}

// Takes the next event if it is before the limit. The fleet's own come first in a millisecond.
static bool step(GsFleet *fleet, GsEvent limit) {
    GsEvent next = position(MIN(fleet->turn_at, fleet->table.extend_at), GS_STAGE_ENDS);
    int pod = GS_NONE;
    for (int i = 0; i < fleet->pod_count; i++) {
        const GsWorld *world = fleet->pods[i].world;
        if (world != NULL && world->clock.count > 0) {
            GsEvent first = world->clock.events[0];
            GsEvent own =
                position(fleet->clients[i].start + first.at, first.rank >> GS_STAGE_SHIFT);
            if (gs__event_before(own, next)) {
                next = own;
                pod = i;
            }
        }
    }
    if (!gs__event_before(next, limit) || fleet->status != GS_OK)
        return false;
    fleet->now = next.at;
    if (pod != GS_NONE)
        step_pod(fleet, pod);
    else if (fleet->turn_at == next.at)
        take_turns(fleet);
    else
        gs__table_extend(&fleet->table, fleet->clients);
    fleet->events += (pod == GS_NONE) + fleet->pod_count / PODS_PER_EVENT;
    if (fleet->events > fleet->max_events)
        fleet->status = GS_TOO_MUCH_WORK;
    return true;
}

GsStatus gs__fleet_advance(GsFleet *fleet, GsInstant before) {
    while (step(fleet, position(before, GS_STAGE_ENDS))) {
    }
    return fleet->status;
}

// An index, or GS_EVERY_REPLICA.
static int choose_replica(GsFleet *fleet, GsInstant at) {
    int stops = fleet->scenario->replicas->stops;
    if (stops != GS_LOCK_HOLDER)
        return stops == GS_EVERY_REPLICA ? stops : stops - 1;
    while (step(fleet, position(at, GS_STAGE_PLATFORM))) {
    }
    return MAX(0, gs__table_holder(&fleet->table));
}

GsStatus gs__fleet_stop(GsFleet *fleet, GsInstant at) {
    const GsReplicas *replicas = fleet->scenario->replicas;
    int only = choose_replica(fleet, at);
    gs__rollout_begin(replicas, only, fleet->scenario->stop.kill, at, fleet->turns);
    fleet->stopping = only == GS_EVERY_REPLICA ? replicas->count : 1;
    fleet->stop_at = at;
    fleet->turn_at = at;
    while (fleet->stopping > 0 && step(fleet, position(GS_FOREVER, GS_STAGE_ENDS))) {
    }
    // Only a run without end, under a platform that waits for ever, leaves a pod stopping.
    if (fleet->stopping > 0 && fleet->status == GS_OK)
        fleet->status = GS_TOO_MUCH_WORK;
    return fleet->status;
}
