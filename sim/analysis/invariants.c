#include "sim/analysis/invariants.h"

#include "sim/engine/life.h"
#include "sim/engine/triggers.h"
#include "sim/spring/blueprint.h"

#define REQUIRE(condition, ...)                                                                    \
    if (!(condition)) {                                                                            \
        return g_strdup_printf(__VA_ARGS__);                                                       \
    }

// Where each task's work is, counted afresh.
typedef struct {
    int64_t on_threads;
    int64_t running;
    int64_t queued;
    int64_t in_clock;
} Census;

static char *check_pool(const GsWorld *world, int index, Census *census) {
    const GsPoolSpec *spec = &world->blueprint->pools[index];
    const GsPool *pool = &world->pools[index];
    int64_t threads = 0;
    for (int i = 0; i < world->jvm.thread_count; i++)
        threads += world->threads[i].state != GS_THREAD_FREE && world->threads[i].pool == index;
    for (size_t i = 0; i < pool->queue.count; i++)
        census[gs__queue_at(&pool->queue, i)->task].queued++;
    REQUIRE(threads == pool->busy, "pool %d miscounts its threads", index);
    threads -= pool->extra;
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
    REQUIRE(tally->running == census[task].running && tally->started == life->runs + tally->running,
            "t%d has a run that neither ended nor goes on", task);
    REQUIRE(world->jvm.halted || tally->alive == census[task].on_threads + census[task].queued +
                                                     census[task].in_clock,
            "t%d has lost track of some work", task);
    int64_t settled = life->runs + life->dropped + life->rejected + life->skipped;
    // Each of these has more runs than offers or attempts.
    const GsTask *spec = gs__task(world, task);
    if (spec->is_handed_to || spec->loops || spec->repeats.attempts > 0)
        return NULL;
    REQUIRE(trigger != GS_AT_STOP || !world->jvm.halted || settled == 1,
            "t%d is at stop, and has not exactly one outcome", task);
    REQUIRE((trigger != GS_SUBMIT && trigger != GS_REQUEST) ||
                tally->offers == settled + tally->running + census[task].queued,
            "t%d has an offer without exactly one outcome", task);
    REQUIRE(trigger != GS_ONCE || !world->jvm.halted ||
                (settled >= 1 && life->dropped + life->rejected <= 1),
            "t%d has an attempt without exactly one outcome", task);
    return NULL;
}

static char *check_state(const GsWorld *world) {
    g_autofree Census *census = g_new0(Census, world->blueprint->scenario->task_count + 1);
    for (int i = 0; i < world->jvm.thread_count; i++) {
        const GsThread *thread = &world->threads[i];
        census[thread->work.task].on_threads += thread->state != GS_THREAD_FREE;
        census[thread->work.task].running += thread->state == GS_THREAD_IN_RUN;
        REQUIRE(!world->jvm.halted || thread->state != GS_THREAD_IN_RUN,
                "a run goes on after the halt");
    }
    for (size_t i = 0; i < world->clock.count; i++) {
        GsEvent event = world->clock.events[i];
        REQUIRE(event.at >= world->clock.now.ms, "an event lies in the past");
        if (gs__event_kind(event) == GS_EVENT_DUE || gs__event_kind(event) == GS_EVENT_OFFER)
            census[gs__timer_entry(event).task].in_clock++;
    }
    char *fault = NULL;
    for (int pool = 0; pool < world->blueprint->pool_count && fault == NULL; pool++)
        fault = check_pool(world, pool, census);
    for (int task = 0; task < (int)world->blueprint->scenario->task_count && fault == NULL; task++)
        fault = check_task(world, task, census);
    return fault;
}

char *gs_broken_invariant(const GsScenario *scenario) {
    GsScenario one_pod = *scenario;
    one_pod.replicas = NULL;
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(&one_pod);
    g_autoptr(GsWorld) world = gs__world_new(blueprint, 1, GS_DEFAULT_MAX_EVENTS);
    gs__triggers_start(world);
    while (!world->jvm.halted) {
        if (world->jvm.stop_at == GS_UNSET && gs__clock_next(&world->clock) >= scenario->stop.at)
            gs__life_schedule_stop(world, scenario->stop.at);
        gs__life_step(world);
        REQUIRE(world->jvm.status == GS_OK, "the life never ends");
        g_autofree char *fault = check_state(world);
        REQUIRE(fault == NULL, "at %" G_GINT64_FORMAT " ms %s", world->clock.now.ms, fault);
    }
    REQUIRE(world->clock.count == 0 && world->jvm.backlog == 0, "work is left after the halt");
    return NULL;
}
