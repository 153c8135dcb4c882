#include "sim/analysis/sweep/prober.h"

#include "sim/analysis/restart.h"
#include "sim/analysis/sweep/pieces.h"
#include "sim/analysis/verdict.h"
#include "sim/engine/life.h"

GsProber gs__prober_new(const GsPaces *paces, GsFold *fold, int64_t max_events) {
    const GsBlueprint *blueprint = paces->blueprint;
    return (GsProber){
        .paces = paces,
        .leads = gs__leads_of(blueprint),
        .fold = fold,
        .blank = gs__service_new(blueprint, max_events),
        .core = gs__service_new(blueprint, max_events),
        .whole = gs__service_new(blueprint, max_events),
        .stopped = gs__service_new(blueprint, max_events),
        .scratch = gs__service_new(blueprint, max_events),
        .result = {.tasks = g_new(GsTaskResult, fold->scenario->task_count + 1),
                   .measures = g_new0(int64_t, fold->scenario->measure_count + 1)},
    };
}

void gs__prober_clear(GsProber *prober) {
    GsService *services[] = {&prober->blank, &prober->core, &prober->whole, &prober->stopped,
                             &prober->scratch};
    for (size_t i = 0; i < G_N_ELEMENTS(services); i++)
        gs__service_clear(services[i]);
    gs_result_clear(&prober->result);
}

bool gs__prober_charge(GsProber *prober, GsService service, GsStatus status) {
    prober->work += gs__service_take_work(service);
    prober->status = prober->status != GS_OK ? prober->status : status;
    return prober->status == GS_OK;
}

void gs__prober_begin(GsProber *prober, GsLife life) {
    prober->life = life;
    prober->reached = 0;
    prober->traffic_began = GS_UNSET;
    gs__service_copy(prober->core, prober->blank);
    gs__episode_begin(prober->core, prober->paces, life);
    gs__prober_charge(prober, prober->core, GS_OK);
}

void gs__prober_begin_first_life(GsProber *prober, GsInstant stop_at) {
    enum { PLAYED_IN_FULL = 2000000, TO_FIND_CYCLES = 500000 };
    GsWorld *world = prober->core.world;
    prober->life = 1;
    prober->reached = stop_at;
    gs__service_copy(prober->core, prober->blank);
    int64_t limit = world->max_events;
    if ((double)stop_at * prober->paces->event_rate > PLAYED_IN_FULL)
        world->max_events = MIN(limit, TO_FIND_CYCLES);
    GsStatus status =
        gs__life_reach(prober->core, prober->paces, (GsStopPoint){stop_at, 1}, stop_at);
    world->max_events = limit;
    gs__prober_charge(prober, prober->core, GS_OK);
    if (status != GS_OK)
        gs__prober_begin(prober, gs__episode_life((GsEpisode){stop_at, .task = GS_NONE}));
}

GsService gs__prober_reach(GsProber *prober, GsInstant at) {
    if (at < prober->reached)
        gs__prober_begin(prober, prober->life);
    prober->reached = at;
    GsService service = prober->core;
    if (prober->paces->traffic_warm_up > 0 && gs_life_is_episode(prober->life)) {
        GsInstant begins = gs__traffic_begins(prober->paces, at);
        service = prober->whole;
        if (begins != prober->traffic_began) {
            gs__prober_charge(prober, prober->core,
                              gs__service_advance(prober->core, MIN(begins, at)));
            gs__service_copy(service, prober->core);
            gs__traffic_begin(service, prober->paces, at);
            prober->traffic_began = begins;
        }
    }
    gs__prober_charge(prober, service, gs__service_advance(service, at));
    return service;
}

bool gs__prober_try(GsProber *prober, GsInstant at) {
    GsService steady = gs__prober_reach(prober, at);
    GsWorld *world = prober->stopped.world;
    GsFleet *fleet = prober->stopped.fleet;
    if (prober->status != GS_OK)
        return false;
    gs__service_copy(prober->stopped, steady);
    if (fleet != NULL)
        gs__fleet_stop(fleet, at);
    if (!gs__prober_charge(prober, prober->stopped,
                           fleet != NULL ? gs__fleet_settle(fleet) : gs__life_stop(world, at)))
        return false;
    if (fleet == NULL) {
        gs__read_verdict(world, false, &prober->result);
        gs__rank_completed(world, &prober->result);
        return true;
    }
    gs__read_restart(fleet, false, &prober->result);
    for (int pod = 0; pod < fleet->pod_count; pod++)
        if (gs__stopped_world(fleet, pod) != NULL)
            gs__rank_completed(gs__stopped_world(fleet, pod), &prober->result);
    return true;
}

static void find_margin(GsProber *prober, GsService steady, int task, GsWorstCase *worst) {
    GsCause *cause = &worst->result.cause;
    if (steady.fleet != NULL) {
        gs__find_fleet_margin(steady.fleet, prober->stopped.fleet, prober->scratch.fleet, task,
                              cause);
    } else {
        gs__find_margin(steady.world, prober->scratch.world, worst->stop_at, task,
                        prober->stopped.world->tallies[task].completed_at, cause);
    }
    gs__prober_charge(prober, prober->scratch, GS_OK);
}

const GsEnding *gs__prober_stop(GsProber *prober, GsInstant at) {
    if (!gs__prober_try(prober, at))
        return NULL;
    GsFold *fold = prober->fold;
    GsStopPoint stop = {at,
                        gs__episode_is_first_life(prober->paces, prober->life) ? 1 : prober->life};
    const GsEnding *ending = gs__fold_note(fold, &prober->result, stop);
    for (size_t i = 0; i < ending->affected_count; i++) {
        int task = ending->affected[i].task;
        GsWorstCase *worst = &fold->tasks[task].worst;
        if (worst->stop_at == at && worst->life == stop.life &&
            worst->result.outcome == GS_COMPLETED)
            find_margin(prober, gs__prober_reach(prober, at), task, worst);
    }
    return ending;
}

static int by_time(const void *a, const void *b) {
    GsInstant first = *(const GsInstant *)a;
    GsInstant second = *(const GsInstant *)b;
    return (first > second) - (first < second);
}

void gs__prober_stop_at_all(GsProber *prober, GArray *instants) {
    GsInstant first = prober->fold->span.from;
    g_array_sort(instants, by_time);
    for (guint i = 0; i < instants->len; i++) {
        GsInstant at = g_array_index(instants, GsInstant, i);
        if (at < first || at >= prober->fold->span.to)
            continue;
        first = at + 1;
        const GsEnding *ending = gs__prober_stop(prober, at);
        if (ending != NULL)
            gs__fold_sample(prober->fold, ending, at, 0);
    }
}

GsService gs__prober_preview(GsProber *prober) {
    if (prober->reached > 0)
        gs__prober_begin(prober, prober->life);
    gs__service_copy(prober->scratch, prober->core);
    return prober->scratch;
}

GsDuration gs__run_takes(const GsWorld *world, int task, int64_t number) {
    GsDuration takes = 0;
    for (size_t step = 0; step < gs__task(world, task)->step_count; step++)
        takes = gs_add(takes, gs__step_takes(world, task, number, step));
    return takes;
}

bool gs__prober_find_run(GsProber *prober, GsInstant deadline, int64_t most_events,
                         GsFoundRun *run) {
    GsService preview = gs__prober_preview(prober);
    int64_t limit = prober->work + most_events;
    for (GsInstant at = gs__service_next_event(preview);
         at < deadline && prober->work < limit &&
         gs__prober_charge(prober, preview, gs__service_advance(preview, at + 1));
         at = gs__service_next_event(preview)) {
        for (int pod = 0; pod < gs__service_size(preview); pod++) {
            const GsWorld *world = gs__service_pod(preview, pod);
            const GsDraws *draws = &world->jvm.draws;
            if (draws->task != GS_NONE && world->tallies[draws->task].started >= draws->run) {
                *run = (GsFoundRun){at, gs__run_takes(world, draws->task, draws->run), world,
                                    draws->run};
                return true;
            }
        }
    }
    return false;
}
