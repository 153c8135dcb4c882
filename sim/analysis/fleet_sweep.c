#include "sim/analysis/fleet_sweep.h"

#include "sim/analysis/restart.h"
#include "sim/engine/draw.h"
#include "sim/fleet/samples.h"

// Drawn lives are many, and each has a grid of its own. Only their worst case is aimed at.
static GsSampling sampling_of(const GsFold *fold) {
    enum { CELLS = 500, AIMED_RUNS = 300, DRAWN_SHARE = 10 };
    if (!gs__has_draws(fold->scenario))
        return (GsSampling){fold->from, fold->to, CELLS, AIMED_RUNS};
    return (GsSampling){fold->from, fold->to, CELLS / DRAWN_SHARE,
                        fold->life == GS_LIFE_MAX ? AIMED_RUNS / DRAWN_SHARE : 0};
}

// As in an exact sweep, completed runs are ranked by how long they outlast their pod's stop.
static void rank_completed(const GsFleet *settled, GsResult *result) {
    for (int pod = 0; pod < settled->pod_count; pod++) {
        const GsWorld *halted = gs__stopped_world(settled, pod);
        for (size_t task = 0; halted != NULL && task < settled->scenario->task_count; task++) {
            GsTaskResult *known = &result->tasks[task];
            if (known->outcome == GS_COMPLETED && halted->tallies[task].outcome == GS_COMPLETED) {
                known->cause.margin = MIN(gs_or(known->cause.margin, 0),
                                          halted->jvm.stop_at - halted->tallies[task].completed_at);
            }
        }
    }
}

static void find_worst_margins(const GsFleet *steady, const GsFleet *settled, GsFleet *scratch,
                               GsFold *fold) {
    for (int task = 0; task < (int)fold->scenario->task_count; task++) {
        GsWorstCase *worst = &fold->tasks[task].worst;
        if (worst->stop_at == settled->stop_at && worst->result.outcome == GS_COMPLETED)
            gs__find_fleet_margin(steady, settled, scratch, task, &worst->result.cause);
    }
}

static int64_t runs_started(const GsFleet *steady, size_t task) {
    int64_t started = 0;
    for (int pod = 0; pod < steady->scenario->replicas->count; pod++)
        started += steady->pods[pod].world->tallies[task].started;
    return started;
}

static GsStatus fold_samples(GsFleet *steady, const GArray *instants, GsFold *fold) {
    const GsScenario *scenario = fold->scenario;
    g_autoptr(GsFleet) stopped = gs__fleet_new(scenario, fold->life, steady->max_events);
    g_autoptr(GsFleet) scratch = gs__fleet_new(scenario, fold->life, steady->max_events);
    g_autofree GsTaskResult *tasks = g_new(GsTaskResult, scenario->task_count);
    g_autofree int64_t *measures = g_new0(int64_t, scenario->measure_count);
    GsResult result = {.tasks = tasks, .measures = measures};
    for (guint i = 0; i < instants->len; i++) {
        GsInstant at = g_array_index(instants, GsInstant, i);
        GsInstant next =
            i + 1 < instants->len ? g_array_index(instants, GsInstant, i + 1) : fold->to;
        if (gs__fleet_advance(steady, at) != GS_OK)
            return steady->status;
        gs__fleet_copy(stopped, steady);
        gs__fleet_stop(stopped, at);
        if (gs__fleet_settle(stopped) != GS_OK)
            return stopped->status;
        gs__read_restart(stopped, false, &result);
        rank_completed(stopped, &result);
        gs__fold_piece(fold, &result, at, next - at);
        find_worst_margins(steady, stopped, scratch, fold);
    }
    fold->events = stopped->events + scratch->events;
    return gs__fleet_advance(steady, fold->to);
}

void gs__sweep_replicas(int64_t max_events, GsFold *fold) {
    const GsScenario *scenario = fold->scenario;
    GsSampling sampling = sampling_of(fold);
    g_autoptr(GArray) instants = g_array_new(false, false, sizeof(GsInstant));
    fold->sample_step = (fold->to - fold->from + sampling.cells - 1) / sampling.cells;
    fold->status = gs__choose_samples(scenario, fold->life, sampling, max_events, instants);
    if (fold->status != GS_OK)
        return;
    g_autoptr(GsFleet) steady = gs__fleet_new(scenario, fold->life, max_events);
    g_autofree int64_t *started_before = g_new(int64_t, scenario->task_count);
    gs__fleet_advance(steady, fold->from);
    for (size_t task = 0; task < scenario->task_count; task++)
        started_before[task] = runs_started(steady, task);
    fold->status = fold_samples(steady, instants, fold);
    fold->events += steady->events;
    for (size_t task = 0; task < scenario->task_count; task++)
        fold->tasks[task].exercised |= runs_started(steady, task) > started_before[task];
}
