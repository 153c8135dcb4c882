// One thread of a consumer: it polls, gives each message to the work, commits and closes, as its
// task's GsDelivery says. Talking to the broker takes no time.
#pragma once

#include "sim/engine/delivery.h"
#include "sim/engine/offsets.h"

typedef enum {
    GS_POLLER_UNSTARTED, // in a world without triggers; it closes as soon as it is asked to
    GS_POLLER_IN_POLL,
    GS_POLLER_BETWEEN_MESSAGES,
    GS_POLLER_IN_WORK,
    GS_POLLER_PAUSED, // until fewer of its messages are in flight
    GS_POLLER_CLOSING,
    GS_POLLER_CLOSED,
} GsPollerState;

typedef struct {
    GsPollerState state;
    int task;
    GsOffsets offsets;
    int attempts; // failed deliveries of the next message
    GsMoment next_commit;
    GsMoment poll_ends;
    int64_t in_flight;
    int64_t unacknowledged; // completed when the consumer could no longer say so
    // With a fan-out: what its open poll may bring, and the acknowledgements due at next_commit.
    int64_t asked_for;
    int64_t pending_acks;
    bool timer_overtaken;
    bool disconnected;
    bool stopping;
    int asked_by; // the plan's step that waits for it, once it is stopping
    uint64_t awaited_event;
    // What close() committed, and when.
    int64_t committed_at_close;
    GsMoment closed_at;
} GsPoller;

// Every message that arrived before that instant counts as done.
void gs__consumer_start(GsWorld *world, int task, GsInstant at);
void gs__poller_wake(GsWorld *world, GsEvent event);
// The work in line has ended, or the hand-off has returned.
void gs__poller_returned(GsWorld *world, GsWork work, bool threw);
// The message's work has ended, or will never start.
void gs__message_settled(GsWorld *world, GsWork work, bool completed);

// Sets the flag. The plan's step is told once all of the consumer's threads have closed.
void gs__consumer_stop(GsWorld *world, int task, int step);
void gs__consumer_disconnect(GsWorld *world, int task);

void gs__poller_wake_at(GsWorld *world, GsPoller *poller, GsPollerState state, GsMoment at);
bool gs__poller_has_come(GsWorld *world, GsMoment moment);
GsMoment gs__poller_earlier(GsWorld *world, GsMoment a, GsMoment b);
// Moves the position past what has arrived, by so many at most. Returns when the first message that
// it left arrives.
GsMoment gs__poller_fetch(GsWorld *world, GsPoller *poller, int64_t most);
// Takes over what the broker has pushed ahead of the work by now.
void gs__poller_top_up(GsWorld *world, GsPoller *poller);

// To be called as the process ends, after all work has been killed or dropped.
void gs__consumers_halt(GsWorld *world);
// Fills in the scenario's measures of the group GS_CONSUMER_GROUP.
void gs__measure_consumers(const GsWorld *halted, bool history, int64_t *measures);
