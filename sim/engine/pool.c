// How work gets into a pool and onto its threads.
#include "sim/engine/pool.h"

#include "sim/engine/hooks.h"
#include "sim/engine/ledger.h"
#include "sim/engine/threads.h"

static void enqueue(GsWorld *world, GsPool *pool, GsWork work) {
    gs__queue_push(&pool->queue, work);
    if (G_UNLIKELY(++world->jvm.backlog > GS_MAX_BACKLOG))
        world->jvm.status = GS_TOO_MUCH_BACKLOG;
}

static GsWork dequeue(GsWorld *world, GsPool *pool) {
    world->jvm.backlog--;
    return gs__queue_pop(&pool->queue);
}

static GsOffer start(GsWorld *world, int pool, GsWork work) {
    g_assert(gs__pool_load(&world->pools[pool]) < world->blueprint->pools[pool].max_size);
    world->pools[pool].busy++;
    gs__thread_start(world, pool, work);
    return GS_OFFER_TAKEN;
}

GsOffer gs__pool_refuse(GsWorld *world, int pool_index, GsWork work) {
    const GsPoolSpec *spec = &world->blueprint->pools[pool_index];
    GsPool *pool = &world->pools[pool_index];
    GsReason reason = pool->state == GS_POOL_OPEN ? GS_QUEUE_FULL : GS_ALREADY_SHUT_DOWN;
    if (spec->policy == GS_ABORT) {
        gs__lose(world, work, GS_REJECTED, reason);
        return GS_OFFER_THREW;
    }
    if (reason == GS_QUEUE_FULL && spec->policy == GS_CALLER_RUNS)
        return GS_OFFER_CALLER_RUNS;
    if (reason == GS_QUEUE_FULL && spec->policy == GS_DISCARD_OLDEST) {
        if (pool->queue.count == 0) {
            // With nothing to discard the JDK recurses until the stack overflows.
            gs__lose(world, work, GS_REJECTED, reason);
            return GS_OFFER_THREW;
        }
        enqueue(world, pool, work);
        work = dequeue(world, pool);
    }
    gs__lose(world, work, GS_DROPPED, reason);
    return GS_OFFER_TAKEN;
}

// Threads above the core size leave after their keep-alive; nothing needs to know until an offer.
static void expire_idle_threads(GsWorld *world, GsPool *pool, const GsPoolSpec *spec) {
    while (pool->idle.count > 0 &&
           gs__pool_load(pool) + (int64_t)pool->idle.count > spec->core_size) {
        GsMoment leaves = gs__later(gs__due(*gs__queue_at(&pool->idle, 0)), spec->keep_alive);
        if (gs__compare(&world->clock, leaves, world->clock.now) > 0)
            return;
        gs__queue_pop(&pool->idle);
    }
}

static GsOffer offer_to_queue(GsWorld *world, int index, GsWork work) {
    const GsPoolSpec *spec = &world->blueprint->pools[index];
    GsPool *pool = &world->pools[index];
    expire_idle_threads(world, pool, spec);
    int64_t threads = gs__pool_load(pool) + (int64_t)pool->idle.count;
    if (threads < MAX(spec->core_size, 1))
        return start(world, index, work);
    if (pool->idle.count > 0) {
        // A SynchronousQueue wakes the thread that came last, a LinkedBlockingQueue the first.
        if (spec->capacity == 0)
            pool->idle.count--;
        else
            gs__queue_pop(&pool->idle);
        return start(world, index, work);
    }
    if ((int64_t)pool->queue.count < spec->capacity) {
        enqueue(world, pool, work);
        return GS_OFFER_TAKEN;
    }
    return threads < spec->max_size ? start(world, index, work)
                                    : gs__pool_refuse(world, index, work);
}

GsOffer gs__pool_execute(GsWorld *world, int pool_index, GsWork work, int caller) {
    const GsPoolSpec *spec = &world->blueprint->pools[pool_index];
    GsPool *pool = &world->pools[pool_index];
    if (pool->state != GS_POOL_OPEN)
        return gs__pool_refuse(world, pool_index, work);
    if (G_UNLIKELY(work.own_thread)) {
        pool->extra++;
        pool->busy++;
        gs__thread_start(world, pool_index, work);
        return GS_OFFER_TAKEN;
    }
    if (spec->kind == GS_POOL_QUEUE)
        return offer_to_queue(world, pool_index, work);
    if (gs__pool_load(pool) < spec->max_size)
        return start(world, pool_index, work);
    bool blocks = spec->kind == GS_POOL_SPAWNER;
    if (!blocks) {
        // A timer takes it as an entry with no delay, so what is overdue stays ahead of it.
        work.due = world->clock.now.ms;
        work.follows_stop = world->clock.now.follows_stop;
    }
    work.sequence = blocks ? caller : world->clock.next_sequence++;
    enqueue(world, pool, work);
    return blocks ? GS_OFFER_BLOCKS : GS_OFFER_TAKEN;
}

static bool goes_before(GsWorld *world, GsWork overdue, GsWork queued) {
    int64_t difference = gs__compare(&world->clock, gs__due(overdue), gs__due(queued));
    return difference < 0 || (difference == 0 && overdue.sequence < queued.sequence);
}

static void insert_overdue(GsWorld *world, GsPool *pool, GsWork work) {
    enqueue(world, pool, work);
    size_t place = pool->queue.count - 1;
    for (; place > 0 && goes_before(world, work, *gs__queue_at(&pool->queue, place - 1)); place--)
        *gs__queue_at(&pool->queue, place) = *gs__queue_at(&pool->queue, place - 1);
    *gs__queue_at(&pool->queue, place) = work;
    world->jvm.events += (int64_t)(pool->queue.count - place) / 8;
}

bool gs__timer_schedule(GsWorld *world, int index, GsWork work) {
    GsPool *pool = &world->pools[index];
    if (G_UNLIKELY(pool->state != GS_POOL_OPEN) &&
        (pool->state == GS_POOL_STOPPED || !gs__route(world, work.task)->periodic ||
         !world->blueprint->pools[index].continue_periodic))
        return false;
    // Only a fixed rate can be behind, and the thread that schedules it then looks in the queue.
    if (gs__compare(&world->clock, gs__due(work), world->clock.now) < 0) {
        insert_overdue(world, pool, work);
    } else {
        pool->delayed++;
        gs__clock_push(&world->clock,
                       gs__event(gs__due(work), GS_STAGE_STARTS, work.sequence, GS_EVENT_DUE,
                                 work.task | work.link << GS_LINK_SHIFT));
    }
    return true;
}

void gs__timer_due(GsWorld *world, GsEvent event) {
    GsWork work = gs__timer_entry(event);
    int index = gs__route(world, work.task)->pools[0];
    GsPool *pool = &world->pools[index];
    pool->delayed--;
    if (gs__pool_load(pool) < world->blueprint->pools[index].max_size)
        start(world, index, work);
    else
        enqueue(world, pool, work);
}

bool gs__spawner_seems_idle(GsWorld *world, int pool) {
    if (world->blueprint->pools[pool].max_size == GS_FOREVER)
        return world->pools[pool].busy == 0;
    for (int index = 0; index < world->jvm.thread_count; index++) {
        const GsThread *thread = &world->threads[index];
        bool under_way = thread->state == GS_THREAD_IN_RUN &&
                         (thread->interrupted ||
                          gs__compare(&world->clock, thread->start, world->clock.now) < 0);
        if (thread->pool == pool && (under_way || thread->state == GS_THREAD_BLOCKED))
            return false;
    }
    return true;
}

// A blocked caller that gets its turn once the await is over finds its task cancelled.
static bool cancel_late_caller(GsWorld *world, int index) {
    GsPool *pool = &world->pools[index];
    if (!world->blueprint->pools[index].cancels_late_work || pool->queue.count == 0 ||
        (pool->state != GS_POOL_STOPPED && !gs__spawner_seems_idle(world, index)))
        return false;
    GsWork work = dequeue(world, pool);
    gs__thread_unblock(world, (int)work.sequence, false);
    gs__lose(world, work, GS_DROPPED, GS_DROPPED_BY_SHUTDOWN_NOW);
    return true;
}

bool gs__pool_next(GsWorld *world, int index, GsWork *work) {
    GsPoolKind kind = world->blueprint->pools[index].kind;
    GsPool *pool = &world->pools[index];
    if ((--pool->busy == 0 || kind == GS_POOL_SPAWNER) && world->jvm.hooks_running > 0)
        gs__hooks_notice(world, index);
    if (G_UNLIKELY(pool->state != GS_POOL_OPEN) && cancel_late_caller(world, index))
        return false;
    if (pool->queue.count == 0) {
        if (kind == GS_POOL_QUEUE) {
            gs__queue_push(&pool->idle, (GsWork){.due = world->clock.now.ms,
                                                 .follows_stop = world->clock.now.follows_stop});
        }
        return false;
    }
    *work = dequeue(world, pool);
    pool->busy++;
    if (kind == GS_POOL_SPAWNER)
        gs__thread_unblock(world, (int)work->sequence, false);
    return true;
}

void gs__pool_release_extra(GsWorld *world, int pool) {
    world->pools[pool].extra--;
    world->pools[pool].busy--;
    if (world->jvm.hooks_running > 0)
        gs__hooks_notice(world, pool);
}
