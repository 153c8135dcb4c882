// The JDK's ThreadPoolExecutor and ScheduledThreadPoolExecutor, and a thread for each task.
//
// A pool decides when work gets a thread. What the work does there, and what its loss means, is the
// engine's business. A timer keeps entries that are not yet due in the clock, and the rest in its
// queue by due time.
#pragma once

#include "sim/engine/work.h"
#include "sim/model/result.h"

typedef struct GsWorld GsWorld;

typedef enum { GS_POOL_QUEUE, GS_POOL_TIMER, GS_POOL_SPAWNER } GsPoolKind;

// The setting that last bounded the wait for a pool's work, and the time it gave.
typedef struct {
    GsSetting setting;
    GsDuration allowed;
} GsWaitLimit;

typedef struct {
    GsPoolKind kind;
    int bean;
    int64_t core_size;
    int64_t max_size; // a spawner blocks its caller above this
    int64_t capacity;
    GsDuration keep_alive;
    GsRejectionPolicy policy;
    bool execute_delayed;
    bool continue_periodic;
    bool cancels_late_work; // of a spawner
    bool abandons_queue;    // at shutdown(), and not only at shutdownNow()
    bool unmanaged;         // no setting makes anything wait for it
    bool used;              // some task's route passes through it
    GsWaitLimit unwaited;   // what to blame if nothing ever waits for it
} GsPoolSpec;

typedef enum { GS_POOL_OPEN, GS_POOL_SHUT_DOWN, GS_POOL_STOPPED } GsPoolState;

typedef struct {
    GsPoolState state;
    int64_t busy;
    int64_t extra; // of those, the threads beyond its size
    int64_t delayed;
    GsQueue queue;
    GsQueue idle; // a queue pool's idle threads; due is when each fell idle
    GsWaitLimit bound;
    GsInstant disconnected_at; // from its clients; GS_FOREVER until then
    int asked_by;              // the plan's step that waits for it to fall quiet, or GS_NONE
} GsPool;

typedef enum { GS_OFFER_TAKEN, GS_OFFER_THREW, GS_OFFER_CALLER_RUNS, GS_OFFER_BLOCKS } GsOffer;

// execute(), called on a thread. Discarded work counts as taken: the caller cannot tell.
GsOffer gs__pool_execute(GsWorld *world, int pool_index, GsWork work, int caller);
// Gives a timer an entry. False if it is shut down and takes no such entry any more.
bool gs__timer_schedule(GsWorld *world, int pool, GsWork work);
// Applies the rejection policy to work that the pool cannot take.
GsOffer gs__pool_refuse(GsWorld *world, int pool_index, GsWork work);
void gs__timer_due(GsWorld *world, GsEvent event);

// One of the pool's threads has finished its work. True if it has more, which is then in *work.
bool gs__pool_next(GsWorld *world, int pool, GsWork *work);
// The same for a thread beyond its size, which takes no more.
void gs__pool_release_extra(GsWorld *world, int pool);
// A spawner's await sees neither the callers that it blocks nor threads that are just starting.
bool gs__spawner_seems_idle(GsWorld *world, int pool);
// An interrupt ends the wait of a caller that a spawner blocks.
void gs__pool_abandon(GsWorld *world, int pool, int caller);

void gs__pool_shutdown(GsWorld *world, int pool_index);
void gs__pool_shutdown_now(GsWorld *world, int pool_index);
// Removes the timer entries of annotated tasks.
void gs__pool_cancel_annotated(GsWorld *world, int pool, int cancelled_by);
// Where a task's work is first queued, and so what a cancelled future takes it out of.
static inline int gs__future_hop(const GsRoute *route) { return route->pools[0] == GS_NONE; }
// Removes a task's work from the pool that gave its future.
void gs__pool_cancel_task(GsWorld *world, int task);
// Loses everything that still waits.
void gs__pool_halt(GsWorld *world, int pool);

static inline bool gs__pool_terminated(const GsPool *pool) {
    return pool->state != GS_POOL_OPEN && pool->busy == 0 && pool->delayed == 0 &&
           pool->queue.count == 0;
}

// The threads that count towards its size.
static inline int64_t gs__pool_load(const GsPool *pool) { return pool->busy - pool->extra; }

// An entry's subject holds its task, and above that its link.
enum { GS_LINK_SHIFT = 13 };

static inline GsWork gs__timer_entry(GsEvent event) {
    return (GsWork){.due = event.at,
                    .follows_stop = gs__event_moment(event).follows_stop,
                    .sequence = gs__event_sequence(event),
                    .task = gs__event_subject(event) & ((1 << GS_LINK_SHIFT) - 1),
                    .link = (uint8_t)(gs__event_subject(event) >> GS_LINK_SHIFT)};
}
