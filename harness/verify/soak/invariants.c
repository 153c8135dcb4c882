#include "harness/verify/soak/generate.h"
#include "harness/verify/soak/properties.h"
#include "sim/engine/life.h"
#include "sim/engine/triggers.h"
#include "sim/spring/context.h"

// Where each task's work is, counted afresh.
typedef struct {
    int64_t on_threads[MOST_TASKS];
    int64_t running[MOST_TASKS];
    int64_t queued[MOST_TASKS];
    int64_t in_clock[MOST_TASKS];
} Census;

static char *check_pool(const GsWorld *world, int index, Census *census) {
    const GsPoolSpec *spec = &world->blueprint->pools[index];
    const GsPool *pool = &world->pools[index];
    int64_t threads = 0;
    for (int i = 0; i < world->vitals.thread_count; i++)
        threads += world->threads[i].state != GS_THREAD_FREE && world->threads[i].pool == index;
    for (size_t i = 0; i < pool->queue.count; i++)
        census->queued[gs__queue_at(&pool->queue, i)->task]++;
    REQUIRE(threads == pool->busy, "pool %d miscounts its threads", index);
    REQUIRE(threads <= spec->max_size, "pool %d exceeds its size", index);
    REQUIRE(spec->kind != GS_POOL_QUEUE || (int64_t)pool->queue.count <= spec->capacity,
            "pool %d exceeds its queue's capacity", index);
    int64_t least = spec->kind == GS_POOL_QUEUE ? MAX(1, spec->core_size) : spec->max_size;
    // Spring never gets back the permit of a task that it cancels.
    bool leaks_permits = spec->cancels_late_work && pool->state != GS_POOL_OPEN;
    REQUIRE(pool->queue.count == 0 || threads >= least || leaks_permits,
            "pool %d lets work wait beside a free thread", index);
    return NULL;
}

static char *check_task(const GsWorld *world, int task, const Census *census) {
    const GsTally *tally = &world->tallies[task];
    const GsCounts *life = &tally->life;
    GsTrigger trigger = gs__task(world, task)->trigger;
    REQUIRE(tally->running == census->running[task] &&
                tally->started == life->runs + tally->running,
            "t%d has a run that neither ended nor goes on", task);
    REQUIRE(world->vitals.halted || tally->alive == census->on_threads[task] +
                                                        census->queued[task] +
                                                        census->in_clock[task],
            "t%d has lost track of some work", task);
    int64_t settled = life->runs + life->dropped + life->rejected + life->skipped;
    REQUIRE((trigger != GS_SUBMIT && trigger != GS_REQUEST) ||
                tally->offers == settled + tally->running + census->queued[task],
            "t%d has an offer without exactly one outcome", task);
    REQUIRE(trigger != GS_ONCE || !world->vitals.halted ||
                (settled >= 1 && life->dropped + life->rejected <= 1),
            "t%d has an attempt without exactly one outcome", task);
    return NULL;
}

static char *check_state(const GsWorld *world) {
    Census census = {0};
    for (int i = 0; i < world->vitals.thread_count; i++) {
        const GsThread *thread = &world->threads[i];
        census.on_threads[thread->work.task] += thread->state != GS_THREAD_FREE;
        census.running[thread->work.task] += thread->state == GS_THREAD_IN_RUN;
        REQUIRE(!world->vitals.halted || thread->state != GS_THREAD_IN_RUN,
                "a run goes on after the halt");
    }
    for (size_t i = 0; i < world->clock.count; i++) {
        GsEvent event = world->clock.events[i];
        REQUIRE(event.at >= world->clock.now.ms, "an event lies in the past");
        if (gs__event_kind(event) == GS_EVENT_DUE || gs__event_kind(event) == GS_EVENT_OFFER)
            census.in_clock[gs__event_subject(event)]++;
    }
    char *fault = NULL;
    for (int pool = 0; pool < world->blueprint->pool_count && fault == NULL; pool++)
        fault = check_pool(world, pool, &census);
    for (int task = 0; task < (int)world->blueprint->scenario->task_count && fault == NULL; task++)
        fault = check_task(world, task, &census);
    return fault;
}

char *check_invariants(const GsScenario *scenario) {
    GsScenario one_pod = *scenario;
    one_pod.replicas = NULL;
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(&one_pod);
    g_autoptr(GsWorld) world = gs__world_new(blueprint, 1, GS_DEFAULT_MAX_EVENTS);
    gs__triggers_start(world);
    while (!world->vitals.halted) {
        if (world->vitals.stop_at == GS_UNSET && gs__clock_next(&world->clock) >= scenario->stop.at)
            gs__life_schedule_stop(world, scenario->stop.at);
        gs__life_step(world);
        REQUIRE(world->vitals.status == GS_OK, "the life never ends");
        g_autofree char *fault = check_state(world);
        REQUIRE(fault == NULL, "at %" G_GINT64_FORMAT " ms %s", world->clock.now.ms, fault);
    }
    REQUIRE(world->clock.count == 0 && world->vitals.backlog == 0, "work is left after the halt");
    return NULL;
}
