// The window that a sweep covers when the scenario names none.
#include "sim/analysis/sweep.h"
#include "sim/engine/draw.h"
#include "sim/engine/life.h"
#include "sim/engine/triggers.h"
#include "sim/model/consumer.h"
#include "sim/spring/blueprint.h"

enum { RUNS_TO_SEE = 2 };

static bool has_shown_enough(const GsWorld *world, int index) {
    const GsTally *tally = &world->tallies[index];
    const GsConsumer *consumer = gs__task(world, index)->consumer;
    bool awaits_messages =
        consumer != NULL && gs_arrival(&consumer->arrivals, tally->started) != GS_FOREVER;
    return tally->life.runs >= RUNS_TO_SEE || (tally->alive == 0 && !awaits_messages);
}

static GsStatus extend_for_life(const GsBlueprint *blueprint, int life, GsSweepOptions *options) {
    g_autoptr(GsWorld) world = gs__world_new(blueprint, life, options->max_events);
    gs__triggers_start(world);
    for (int task = 0; task < (int)blueprint->scenario->task_count; task++) {
        while (!has_shown_enough(world, task) && gs__clock_next(&world->clock) < GS_FOREVER &&
               world->jvm.status == GS_OK)
            gs__life_step(world);
        const GsConsumer *consumer = gs__task(world, task)->consumer;
        GsInstant end =
            MAX(world->clock.now.ms, consumer != NULL ? gs_consumer_cycle(consumer) : 0);
        options->to = MAX(options->to, end);
    }
    return world->jvm.status;
}

GsStatus gs_sweep_window(const GsScenario *scenario, GsSweepOptions *options) {
    options->from = gs_or(options->from, gs_or(scenario->stop.from, 0));
    options->to = gs_or(options->to, scenario->stop.to);
    if (options->to != GS_UNSET)
        return GS_OK;
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(scenario);
    options->to = options->from + 1;
    int last = gs__has_draws(scenario) ? options->lives : GS_LIFE_MAX;
    GsStatus status = GS_OK;
    for (int life = GS_LIFE_MAX; life <= last && status == GS_OK; life++)
        status = extend_for_life(blueprint, life, options);
    return status;
}
