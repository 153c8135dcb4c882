#include "sim/lives/service.h"

#include "sim/engine/life.h"

GsService gs__service_new(const GsBlueprint *blueprint, int64_t max_events) {
    GsLife life = gs__episode_life((GsEpisode){.task = GS_NONE});
    if (blueprint->scenario->replicas != NULL)
        return (GsService){.fleet = gs__fleet_new(blueprint->scenario, life, max_events)};
    return (GsService){.world = gs__world_new(blueprint, life, max_events)};
}

void gs__service_clear(GsService *service) {
    g_clear_pointer(&service->world, gs__world_free);
    g_clear_pointer(&service->fleet, gs__fleet_free);
}

void gs__service_copy(GsService copy, GsService service) {
    if (service.fleet != NULL) {
        gs__fleet_copy(copy.fleet, service.fleet);
        return;
    }
    int64_t own = copy.world->jvm.events;
    gs__world_copy(copy.world, service.world);
    copy.world->jvm.events += own - service.world->jvm.events;
}

GsStatus gs__service_advance(GsService service, GsInstant before) {
    return service.fleet != NULL ? gs__fleet_advance(service.fleet, before)
                                 : gs__life_advance(service.world, before);
}

GsInstant gs__service_next_event(GsService service) {
    GsInstant next = GS_FOREVER;
    for (int pod = 0; pod < gs__service_size(service); pod++)
        next = MIN(next, gs__clock_next(&gs__service_pod(service, pod)->clock));
    return next;
}

int64_t gs__service_take_work(GsService service) {
    int64_t *events = service.fleet != NULL ? &service.fleet->events : &service.world->jvm.events;
    int64_t work = *events;
    *events = 0;
    return work;
}

int gs__service_size(GsService service) {
    return service.fleet != NULL ? service.fleet->scenario->replicas->count : 1;
}

GsWorld *gs__service_pod(GsService service, int pod) {
    return service.fleet != NULL ? service.fleet->pods[pod].world : service.world;
}

static void add_lead(GsLeads *leads, GsDuration lead) {
    leads->longest = MAX(leads->longest, lead);
    for (int i = 0; i < leads->count; i++)
        if (leads->all[i] == lead)
            return;
    // Later pods repeat what the first have shown.
    if (leads->count < GS_MOST_LEADS)
        leads->all[leads->count++] = lead;
}

GsLeads gs__leads_of(const GsBlueprint *blueprint) {
    const GsScenario *scenario = blueprint->scenario;
    const GsReplicas *replicas = scenario->replicas;
    GsLeads leads = {.sigterm = scenario->stop.kill ? 0 : blueprint->deadlines.sigterm};
    add_lead(&leads, leads.sigterm);
    if (replicas == NULL)
        return leads;
    bool all = replicas->stops == GS_EVERY_REPLICA;
    GsDuration exit = scenario->stop.kill ? 0 : leads.sigterm + scenario->spring.exit_takes;
    GsTurn turns[GS_MAX_REPLICAS];
    gs__rollout_begin(replicas, all ? GS_EVERY_REPLICA : 0, scenario->stop.kill, 0, turns);
    int stopped = all ? replicas->count : 1;
    for (int i = 0; i < stopped; i++)
        gs__rollout_exited(replicas, i, turns[i].stop_at + exit, turns);
    for (int i = 0; i < stopped; i++) {
        add_lead(&leads, turns[i].stop_at);
        add_lead(&leads, turns[i].stop_at + leads.sigterm);
        add_lead(&leads, turns[i].replaced_at);
    }
    return leads;
}
