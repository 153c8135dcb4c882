#include "sim/engine/threads.h"

#include "sim/engine/body.h"
#include "sim/engine/hand_offs.h"
#include "sim/engine/triggers.h"

static int claim_thread(GsWorld *world) {
    GsJvmState *jvm = &world->jvm;
    int index = jvm->free_thread;
    if (G_LIKELY(index != GS_NONE)) {
        jvm->free_thread = world->threads[index].next_free;
        return index;
    }
    if (jvm->thread_count == world->thread_capacity) {
        world->thread_capacity *= 2;
        world->threads = g_renew(GsThread, world->threads, world->thread_capacity);
    }
    if (jvm->thread_count >= GS_MAX_THREADS)
        jvm->status = GS_TOO_MUCH_THREADS;
    return jvm->thread_count++;
}

// Returns whether the work keeps the thread for a while.
static bool hand_off(GsWorld *world, int index) {
    GsWork work = world->threads[index].work;
    const GsRoute *route = gs__route(world, work.task);
    while (work.hop < route->last_hop) {
        work.hop++;
        world->tallies[work.task].alive++;
        GsOffer offer = gs__pool_execute(world, route->pools[work.hop], work, index);
        GsThread *thread = &world->threads[index];
        thread->hop = work.hop;
        if (offer != GS_OFFER_CALLER_RUNS) {
            thread->threw = offer == GS_OFFER_THREW;
            thread->state = offer == GS_OFFER_BLOCKS ? GS_THREAD_BLOCKED : GS_THREAD_CALLING;
            return offer == GS_OFFER_BLOCKS;
        }
        world->tallies[work.task].alive--;
    }
    return gs__body_begin(world, index);
}

static bool take_up(GsWorld *world, int index, GsWork work) {
    GsThread *thread = &world->threads[index];
    thread->state = GS_THREAD_CALLING;
    thread->work = work;
    thread->hop = work.hop;
    thread->threw = false;
    thread->interrupted = false;
    thread->awaited_event = 0;
    return work.hop == gs__route(world, work.task)->last_hop ? gs__body_begin(world, index)
                                                             : hand_off(world, index);
}

static inline bool takes_more(GsWorld *world, int pool, GsWork *work) {
    if (pool == GS_NONE)
        return false;
    if (G_LIKELY(!work->own_thread))
        return gs__pool_next(world, pool, work);
    gs__pool_release_extra(world, pool);
    return false;
}

static void finish(GsWorld *world, int index) {
    for (;;) {
        GsThread *thread = &world->threads[index];
        GsWork work = thread->work;
        if (G_UNLIKELY(work.handed) && work.hop == 0)
            gs__call_returned(world, work, thread->threw);
        else if (work.hop == 0)
            gs__trigger_again(world, work, thread->threw);
        world->tallies[work.task].alive--;
        if (!takes_more(world, thread->pool, &work)) {
            thread->state = GS_THREAD_FREE;
            thread->next_free = world->jvm.free_thread;
            world->jvm.free_thread = index;
            return;
        }
        world->jvm.events++;
        if (take_up(world, index, work))
            return;
        if (G_UNLIKELY(world->jvm.events > world->max_events)) {
            world->jvm.status = GS_TOO_MUCH_WORK;
            return;
        }
    }
}

void gs__thread_start(GsWorld *world, int pool, GsWork work) {
    int index = claim_thread(world);
    world->threads[index].pool = pool;
    if (!take_up(world, index, work))
        finish(world, index);
}

void gs__thread_step_end(GsWorld *world, GsEvent event) {
    int index = gs__event_subject(event);
    if (world->threads[index].awaited_event == event.rank && !gs__body_step_end(world, index))
        finish(world, index);
}

void gs__thread_unblock(GsWorld *world, int thread_index, bool threw) {
    GsThread *thread = &world->threads[thread_index];
    thread->state = GS_THREAD_CALLING;
    thread->threw = threw;
    gs__schedule(&world->clock, world->clock.now, GS_STAGE_ENDS, GS_EVENT_UNBLOCK, thread_index);
}

void gs__thread_unblocked(GsWorld *world, GsEvent event) {
    finish(world, gs__event_subject(event));
}

void gs__thread_interrupt(GsWorld *world, int thread_index, GsReason reason, GsWaitLimit bound) {
    GsThread *thread = &world->threads[thread_index];
    if (thread->state == GS_THREAD_BLOCKED) {
        gs__pool_abandon(world, gs__route(world, thread->work.task)->pools[thread->hop],
                         thread_index);
        gs__thread_unblock(world, thread_index, true);
    } else if (thread->state == GS_THREAD_IN_RUN && !thread->interrupted) {
        thread->interrupted = true;
        thread->interrupt_reason = reason;
        thread->interrupt_bound = bound;
        gs__body_interrupted(world, thread_index);
    }
}
