// A piece of work on its way to a thread, and a queue of them.
//
// A task's route lists the pools that its work passes through. On each but the last the work is
// only a hand-off to the next, such as a @Scheduled method's call to its @Async executor.
#pragma once

#include "sim/engine/clock.h"

enum { GS_MOST_HOPS = 3 };

typedef struct {
    int pools[GS_MOST_HOPS]; // the first is GS_NONE for the task's own outside thread
    int last_hop;
    int counted_from; // work lost from this hop on was handed over; before it, a periodic firing
    bool periodic;    // the JDK's sense, which leaves out cron
    bool annotated;   // a step of the plan cancels it
    int cancelled_by; // the bean of that step; GS_NONE for the one that cancels most @Scheduled
                      // tasks
    bool disposed;    // that step also interrupts its last hop, as for a subscription
    bool survives_exception;
    int64_t sequence;     // settles equal due times
    uint64_t stream;      // of its drawn durations
    uint64_t name_stream; // the same without the seed, for episodes
} GsRoute;

typedef struct {
    GsInstant due;
    int64_t sequence; // for a caller blocked by a throttle, its thread
    union {
        int64_t message; // of a consumer, from 0
        int64_t giver;   // of work that was handed off: the run that did so; see hand_offs.c
    };
    int task;
    uint8_t hop;
    bool follows_stop;
    uint8_t link; // how many runs of its chain came before it
    bool handed : 1;
    bool awaited : 1;    // by its giver
    bool own_thread : 1; // its pool gives it one beyond its size
} GsWork;

static inline GsMoment gs__due(GsWork work) { return (GsMoment){work.due, work.follows_stop}; }

typedef struct {
    GsWork *items;
    size_t head;
    size_t count;
    size_t capacity; // a power of two
} GsQueue;

static inline GsWork *gs__queue_at(const GsQueue *queue, size_t index) {
    return &queue->items[(queue->head + index) & (queue->capacity - 1)];
}

void gs__queue_grow(GsQueue *queue);

static inline void gs__queue_push(GsQueue *queue, GsWork work) {
    if (G_UNLIKELY(queue->count == queue->capacity))
        gs__queue_grow(queue);
    *gs__queue_at(queue, queue->count++) = work;
}

static inline GsWork gs__queue_pop(GsQueue *queue) {
    GsWork first = *gs__queue_at(queue, 0);
    queue->head++;
    queue->count--;
    return first;
}

void gs__queue_copy(GsQueue *copy, const GsQueue *queue);
