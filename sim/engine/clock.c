#include "sim/engine/clock.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

void gs__clock_grow(GsClock *clock) {
    clock->capacity = MAX(FIRST_CAPACITY, 2 * clock->capacity);
    clock->events = g_renew(GsEvent, clock->events, clock->capacity);
}

void gs__clock_withdraw(GsClock *clock, bool (*withdraw)(GsEvent event, void *context),
                        void *context) {
    size_t count = clock->count;
    clock->count = 0;
    // The heap is rebuilt in place: it never grows past the event being read.
    for (size_t i = 0; i < count; i++) {
        GsEvent event = clock->events[i];
        if (withdraw(event, context))
            gs__compare(clock, gs__event_moment(event), clock->now);
        else
            gs__clock_push(clock, event);
    }
}

void gs__clock_copy(GsClock *copy, const GsClock *clock) {
    while (copy->capacity <= clock->count)
        gs__clock_grow(copy);
    if (clock->count > 0)
        memcpy(copy->events, clock->events, clock->count * sizeof(GsEvent));
    copy->count = clock->count;
    copy->now = clock->now;
    copy->slack = clock->slack;
    copy->next_sequence = clock->next_sequence;
}
