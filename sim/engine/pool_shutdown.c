// How waiting work leaves a pool without running.
#include "sim/engine/hooks.h"
#include "sim/engine/ledger.h"
#include "sim/engine/threads.h"

typedef struct Purge {
    GsWorld *world;
    int pool;
    GsReason reason;
    bool (*takes)(const struct Purge *purge, GsWork work, bool due);
    int whose; // a blocked caller's thread, the bean that cancels, or the task that is cancelled
} Purge;

static bool withdraw_entry(GsEvent event, void *context) {
    const Purge *purge = context;
    GsWorld *world = purge->world;
    GsWork work = gs__timer_entry(event);
    if (gs__event_kind(event) != GS_EVENT_DUE ||
        gs__route(world, work.task)->pools[0] != purge->pool || !purge->takes(purge, work, false))
        return false;
    world->pools[purge->pool].delayed--;
    if (gs__route(world, work.task)->counted_from == 0)
        gs__lose(world, work, GS_DROPPED, purge->reason);
    else
        world->tallies[work.task].alive--; // a firing that is not yet due is no loss
    return true;
}

static void run_purge(Purge purge) {
    GsWorld *world = purge.world;
    GsPool *pool = &world->pools[purge.pool];
    if (pool->delayed > 0)
        gs__clock_withdraw(&world->clock, withdraw_entry, &purge);
    size_t kept = 0;
    for (size_t i = 0; i < pool->queue.count; i++) {
        GsWork work = *gs__queue_at(&pool->queue, i);
        if (purge.takes(&purge, work, true)) {
            world->jvm.backlog--;
            gs__lose(world, work, purge.reason == GS_ALREADY_SHUT_DOWN ? GS_REJECTED : GS_DROPPED,
                     purge.reason);
        } else {
            *gs__queue_at(&pool->queue, kept++) = work;
        }
    }
    world->jvm.events += (int64_t)pool->queue.count / 2;
    pool->queue.count = kept;
    if (world->jvm.hooks_running > 0)
        gs__hooks_notice(world, purge.pool);
}

static bool everything(const Purge *purge G_GNUC_UNUSED, GsWork work G_GNUC_UNUSED,
                       bool due G_GNUC_UNUSED) {
    return true;
}

static bool against_policy(const Purge *purge, GsWork work, bool due) {
    const GsPoolSpec *spec = &purge->world->blueprint->pools[purge->pool];
    bool periodic = work.hop == 0 && gs__route(purge->world, work.task)->periodic;
    return periodic ? !spec->continue_periodic : !due && !spec->execute_delayed;
}

static bool annotated(const Purge *purge, GsWork work, bool due G_GNUC_UNUSED) {
    const GsRoute *route = gs__route(purge->world, work.task);
    return work.hop == 0 && route->annotated && route->cancelled_by == purge->whose;
}

static bool of_task(const Purge *purge, GsWork work, bool due G_GNUC_UNUSED) {
    return work.task == purge->whose &&
           work.hop == gs__future_hop(gs__route(purge->world, work.task));
}

static bool of_caller(const Purge *purge, GsWork work, bool due G_GNUC_UNUSED) {
    return work.sequence == purge->whose;
}

void gs__pool_shutdown(GsWorld *world, int pool_index) {
    GsPool *pool = &world->pools[pool_index];
    pool->state = MAX(pool->state, GS_POOL_SHUT_DOWN);
    if (world->blueprint->pools[pool_index].kind == GS_POOL_TIMER)
        run_purge((Purge){world, pool_index, GS_DROPPED_BY_SHUTDOWN, against_policy, GS_NONE});
    else if (world->blueprint->pools[pool_index].abandons_queue)
        run_purge((Purge){world, pool_index, GS_DROPPED_BY_SHUTDOWN_NOW, everything, GS_NONE});
    gs__hooks_notice(world, pool_index);
}

void gs__pool_shutdown_now(GsWorld *world, int pool_index) {
    GsPool *pool = &world->pools[pool_index];
    pool->state = GS_POOL_STOPPED;
    // A spawner has no queue to empty: those in it are blocked callers.
    if (world->blueprint->pools[pool_index].kind != GS_POOL_SPAWNER)
        run_purge((Purge){world, pool_index, GS_DROPPED_BY_SHUTDOWN_NOW, everything, GS_NONE});
    for (int thread = 0; pool->busy > 0 && thread < world->jvm.thread_count; thread++)
        if (world->threads[thread].state != GS_THREAD_FREE &&
            world->threads[thread].pool == pool_index)
            gs__thread_interrupt(world, thread, GS_BY_SHUTDOWN_NOW, pool->bound);
}

void gs__pool_cancel_annotated(GsWorld *world, int pool, int cancelled_by) {
    if (world->blueprint->pools[pool].kind == GS_POOL_TIMER)
        run_purge((Purge){world, pool, GS_OVERDUE_WHEN_CANCELLED, annotated, cancelled_by});
}

void gs__pool_cancel_task(GsWorld *world, int task) {
    const GsRoute *route = gs__route(world, task);
    int pool = route->pools[gs__future_hop(route)];
    if (world->blueprint->pools[pool].kind != GS_POOL_SPAWNER)
        run_purge((Purge){world, pool, GS_DROPPED_BY_CANCEL, of_task, task});
}

void gs__pool_abandon(GsWorld *world, int pool, int caller) {
    // A one-shot was accepted long before: the exception stays inside its scheduler.
    const GsTask *task = gs__task(world, world->threads[caller].work.task);
    bool accepted = task->trigger == GS_ONCE || task->scheduled;
    GsReason reason = accepted ? GS_DROPPED_BY_SHUTDOWN_NOW : GS_ALREADY_SHUT_DOWN;
    run_purge((Purge){world, pool, reason, of_caller, caller});
}

void gs__pool_halt(GsWorld *world, int pool) {
    run_purge((Purge){world, pool, GS_DROPPED_AT_HALT, everything, GS_NONE});
}
