#include "sim/engine/world.h"

#include <string.h>

#include "sim/engine/ledger.h"

// How many of each are copied in about the time of one event.
enum { QUEUED_PER_EVENT = 16, RECORDS_PER_EVENT = 2 };

GsWorld *gs__world_new(const GsBlueprint *blueprint, GsLife life, int64_t max_events) {
    const GsScenario *scenario = blueprint->scenario;
    GsWorld *world = g_new(GsWorld, 1);
    // One spare element each, so that no array is NULL.
    *world = (GsWorld){
        .blueprint = blueprint,
        .clock = {.slack = GS_FOREVER, .next_sequence = (int64_t)scenario->task_count + 1},
        .jvm = {.life = life,
                .free_thread = GS_NONE,
                .stop_at = GS_UNSET,
                .sigterm = GS_UNSET,
                .endless_run.task = GS_NONE},
        .pools = g_new0(GsPool, blueprint->pool_count + 1),
        .tallies = g_new(GsTally, scenario->task_count + 1),
        .threads = g_new(GsThread, 1),
        .thread_capacity = 1,
        .hooks = g_new0(GsHook, blueprint->plan.hook_count + 1),
        .pollers = g_new0(GsPoller, blueprint->poller_count + 1),
        .closed_at = g_new(GsInstant, scenario->bean_count + 1),
        // An event schedules only a few others.
        .max_events = MIN(max_events, GS_MAX_SEQUENCE / 8),
    };
    for (int pool = 0; pool < blueprint->pool_count; pool++) {
        world->pools[pool].bound = blueprint->pools[pool].unwaited;
        world->pools[pool].asked_by = GS_NONE;
        world->pools[pool].disconnected_at = GS_FOREVER;
    }
    for (size_t task = 0; task < scenario->task_count; task++) {
        world->tallies[task] = (GsTally){.outcome = GS_IDLE,
                                         .cause = gs__cause(GS_NOTHING_IN_FLIGHT, GS_NONE),
                                         .harmed_step = GS_NONE};
    }
    for (size_t bean = 0; bean < scenario->bean_count; bean++)
        world->closed_at[bean] = GS_FOREVER;
    return world;
}

void gs__world_free(GsWorld *world) {
    for (int pool = 0; pool < world->blueprint->pool_count; pool++) {
        g_free(world->pools[pool].queue.items);
        g_free(world->pools[pool].idle.items);
    }
    g_free(world->clock.events);
    g_free(world->pools);
    g_free(world->tallies);
    g_free(world->threads);
    g_free(world->hooks);
    g_free(world->pollers);
    g_free(world->closed_at);
    g_free(world);
}

static void copy_pool(GsPool *copy, const GsPool *pool) {
    GsQueue queue = copy->queue;
    GsQueue idle = copy->idle;
    gs__queue_copy(&queue, &pool->queue);
    gs__queue_copy(&idle, &pool->idle);
    *copy = *pool;
    copy->queue = queue;
    copy->idle = idle;
}

void gs__world_copy(GsWorld *copy, const GsWorld *world) {
    const GsBlueprint *blueprint = world->blueprint;
    const GsScenario *scenario = blueprint->scenario;
    int threads = world->jvm.thread_count;
    copy->jvm = world->jvm;
    gs__clock_copy(&copy->clock, &world->clock);
    for (int pool = 0; pool < blueprint->pool_count; pool++)
        copy_pool(&copy->pools[pool], &world->pools[pool]);
    if (copy->thread_capacity < threads) {
        copy->thread_capacity = world->thread_capacity;
        copy->threads = g_renew(GsThread, copy->threads, copy->thread_capacity);
    }
    memcpy(copy->threads, world->threads, (size_t)threads * sizeof(GsThread));
    memcpy(copy->tallies, world->tallies, scenario->task_count * sizeof(GsTally));
    memcpy(copy->hooks, world->hooks, (size_t)blueprint->plan.hook_count * sizeof(GsHook));
    memcpy(copy->pollers, world->pollers, (size_t)blueprint->poller_count * sizeof(GsPoller));
    memcpy(copy->closed_at, world->closed_at, scenario->bean_count * sizeof(GsInstant));
    copy->jvm.events += world->jvm.backlog / QUEUED_PER_EVENT +
                        ((int64_t)scenario->task_count + threads + blueprint->poller_count +
                         blueprint->plan.step_count) /
                            RECORDS_PER_EVENT;
}
