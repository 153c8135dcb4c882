#include "sim/analysis/run.h"

#include "sim/analysis/expect.h"
#include "sim/analysis/nearby.h"
#include "sim/analysis/restart.h"
#include "sim/analysis/verdict.h"
#include "sim/engine/journal.h"
#include "sim/engine/life.h"
#include "sim/lives/episode.h"
#include "sim/spring/blueprint.h"

// Margins are extras: once they have used up the limit on work, the rest go without.
static void find_margins(const GsWorld *steady, const GsWorld *halted, GsResult *result) {
    const GsBlueprint *blueprint = steady->blueprint;
    g_autoptr(GsWorld) scratch = gs__world_new(blueprint, result->life, steady->max_events);
    for (int task = 0; task < (int)blueprint->scenario->task_count; task++) {
        if (result->tasks[task].outcome == GS_COMPLETED && scratch->jvm.status == GS_OK) {
            gs__find_margin(steady, scratch, result->stop_at, task,
                            halted->tallies[task].completed_at, &result->tasks[task].cause);
            scratch->max_events -= scratch->jvm.events - steady->jvm.events;
        }
    }
}

GsStatus gs_run(const GsScenario *scenario, GsRunOptions options, GsResult *result) {
    if (scenario->replicas != NULL)
        return gs__run_replicas(scenario, options, result);
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(scenario);
    g_autoptr(GsJournal) journal = gs__journal_new(blueprint, options.history);
    g_autoptr(GsWorld) steady = gs__world_new(blueprint, options.life, options.max_events);
    g_autoptr(GsWorld) stopped = gs__world_new(blueprint, options.life, options.max_events);
    g_autoptr(GsWorld) earlier = gs__world_new(blueprint, options.life, options.max_events);
    steady->journal = options.history ? journal : NULL;
    stopped->journal = journal;

    g_autoptr(GsPaces) paces = gs__paces_new(blueprint);
    gs__life_reach((GsService){.world = steady}, paces,
                   (GsStopPoint){options.stop_at, options.life}, gs__nearby_from(options.stop_at));
    if (options.look_nearby)
        gs__world_copy(earlier, steady);
    GsStatus status = gs__life_advance(steady, options.stop_at);
    if (status == GS_OK) {
        gs__world_copy(stopped, steady);
        status = gs__life_stop(stopped, options.stop_at);
    }
    if (status == GS_OK) {
        gs__deliver_verdict(stopped, options.history, result);
        find_margins(steady, stopped, result);
        gs_judge(scenario, result);
        if (options.look_nearby && result->passed && result->check_count > 0)
            result->failing_shift = gs__nearest_failure(earlier, result);
    }
    return status;
}
