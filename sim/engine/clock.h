// The virtual clock: an array heap of events, ordered by time, then stage, then sequence.
//
// It also makes sweeps exact. Every moment is either absolute or follows the stop, moving with it.
// A later stop changes nothing until a moment that follows it catches up with an absolute one, so
// the clock keeps the least such distance, the slack. Events are covered as they are taken; any
// other comparison of two moments must go through gs__compare().
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "sim/model/duration.h"

typedef struct {
    GsInstant ms;
    bool follows_stop;
} GsMoment;

// The order within one millisecond.
typedef enum { GS_STAGE_ENDS, GS_STAGE_STARTS, GS_STAGE_PLATFORM, GS_STAGE_JVM } GsStage;

typedef enum {
    GS_EVENT_STEP_END, // subject: a thread
    GS_EVENT_UNBLOCK,  // a thread
    GS_EVENT_DUE,      // an entry in a timer; see gs__timer_entry()
    GS_EVENT_OFFER,    // a task with an outside thread
    GS_EVENT_POLLER,   // a consumer's thread
    GS_EVENT_STOP,
    GS_EVENT_WITHDRAWN, // the platform sends no more requests
    GS_EVENT_GONE,      // a bean that is a sidecar
    GS_EVENT_SIGTERM,
    GS_EVENT_SIGKILL,
    GS_EVENT_WAKE,           // a shutdown hook
    GS_EVENT_MEMBER_STOPPED, // a step of the plan
    GS_EVENT_HALT,
} GsEventKind;

// All but the time is packed into one word, most significant first, so that two words compare.
typedef struct {
    GsInstant at;
    uint64_t rank;
} GsEvent;

enum {
    GS_SUBJECT_SHIFT = 1,
    GS_KIND_SHIFT = 22,
    GS_SEQUENCE_SHIFT = 26,
    GS_STAGE_SHIFT = 62,
};

// What the sequence's bits can count.
#define GS_MAX_SEQUENCE ((INT64_C(1) << (GS_STAGE_SHIFT - GS_SEQUENCE_SHIFT)) - 1)

typedef struct {
    GsMoment now;
    GsDuration slack;
    int64_t next_sequence;
    GsEvent *events;
    size_t count;
    size_t capacity;
} GsClock;

static inline GsMoment gs__later(GsMoment moment, GsDuration by) {
    return (GsMoment){gs_add(moment.ms, by), moment.follows_stop};
}

static inline GsMoment gs__absolute(GsInstant ms) { return (GsMoment){ms, false}; }

// Negative, 0 or positive as a is before, at or after b. A tie holds for this stop instant alone.
static inline int64_t gs__compare(GsClock *clock, GsMoment a, GsMoment b) {
    int64_t difference = a.ms - b.ms;
    if (G_UNLIKELY(a.follows_stop != b.follows_stop)) {
        GsDuration lead = a.follows_stop ? -difference : difference;
        if (lead >= 0)
            clock->slack = MIN(clock->slack, MAX(lead, 1));
    }
    return difference;
}

static inline GsEvent gs__event(GsMoment at, GsStage stage, int64_t sequence, GsEventKind kind,
                                int subject) {
    return (GsEvent){at.ms, (uint64_t)stage << GS_STAGE_SHIFT |
                                (uint64_t)sequence << GS_SEQUENCE_SHIFT |
                                (uint64_t)kind << GS_KIND_SHIFT |
                                (uint64_t)subject << GS_SUBJECT_SHIFT | at.follows_stop};
}

static inline uint64_t gs__rank_bits(GsEvent event, int from, int to) {
    return event.rank >> from & ((UINT64_C(1) << (to - from)) - 1);
}

static inline GsMoment gs__event_moment(GsEvent event) {
    return (GsMoment){event.at, event.rank & 1U};
}

static inline int gs__event_subject(GsEvent event) {
    return (int)gs__rank_bits(event, GS_SUBJECT_SHIFT, GS_KIND_SHIFT);
}

static inline GsEventKind gs__event_kind(GsEvent event) {
    return (GsEventKind)gs__rank_bits(event, GS_KIND_SHIFT, GS_SEQUENCE_SHIFT);
}

static inline int64_t gs__event_sequence(GsEvent event) {
    return (int64_t)gs__rank_bits(event, GS_SEQUENCE_SHIFT, GS_STAGE_SHIFT);
}

static inline bool gs__event_before(GsEvent a, GsEvent b) {
    // Without a branch: which of two children comes first is not predictable.
    return a.at < b.at + (a.rank < b.rank);
}

void gs__clock_grow(GsClock *clock);

static inline void gs__sift_up(GsEvent *events, size_t hole, GsEvent event) {
    while (hole > 0 && gs__event_before(event, events[(hole - 1) / 2])) {
        events[hole] = events[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    events[hole] = event;
}

static inline void gs__clock_push(GsClock *clock, GsEvent event) {
    if (G_UNLIKELY(clock->count == clock->capacity))
        gs__clock_grow(clock);
    gs__sift_up(clock->events, clock->count++, event);
}

// Returns the event's rank. An owner that keeps it can tell this event from one it has given up.
static inline uint64_t gs__schedule(GsClock *clock, GsMoment at, GsStage stage, GsEventKind kind,
                                    int subject) {
    GsEvent event = gs__event(at, stage, clock->next_sequence++, kind, subject);
    gs__clock_push(clock, event);
    return event.rank;
}

// Takes the next event and moves the clock to it.
static inline GsEvent gs__clock_take(GsClock *clock) {
    GsEvent *events = clock->events;
    GsEvent next = events[0];
    size_t count = --clock->count;
    GsEvent last = events[count];
    size_t hole = 0;
    // The last event nearly always belongs near the leaves, so the hole goes all the way down
    // first.
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += (child + 1 < count) & gs__event_before(events[child + 1], events[child]);
        events[hole] = events[child];
        hole = child;
    }
    gs__sift_up(events, hole, last);
    int64_t elapsed = gs__compare(clock, gs__event_moment(next), clock->now);
    g_assert(elapsed >= 0);
    clock->now = gs__event_moment(next);
    return next;
}

// GS_FOREVER when nothing is scheduled.
static inline GsInstant gs__clock_next(const GsClock *clock) {
    return clock->count > 0 ? clock->events[0].at : GS_FOREVER;
}

// Removes each event for which withdraw() returns true; withdraw() must schedule nothing.
void gs__clock_withdraw(GsClock *clock, bool (*withdraw)(GsEvent event, void *context),
                        void *context);
void gs__clock_copy(GsClock *copy, const GsClock *clock);
