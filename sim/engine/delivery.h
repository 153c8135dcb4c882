// How a library delivers one consumer's messages: how many it fetches ahead, when it acknowledges
// them, and what it does with one whose work throws. The library fills it in, and pollers obey it.
#pragma once

#include "sim/engine/pool.h"
#include "sim/model/consumer.h"

typedef enum {
    GS_ACK_ON_INTERVAL, // inside a poll, once the interval has passed: all that was fetched
    GS_ACK_EACH,        // when the work in line, or the hand-off, has returned
    GS_ACK_BATCH,       // when all of a poll's have
    GS_ACK_ON_RECEIPT,  // as soon as it is fetched
    GS_ACK_AT_START,    // as its work begins
    GS_ACK_BY_WORK,     // by each work that completes: its message and all before it
} GsAck;

// One poller that gives each message a thread of its own, and acknowledges each by itself.
typedef struct {
    int64_t threads;       // 0 where a poller does not do that
    GsDuration patience;   // for the threads of a whole poll; then it polls for those that are free
    int64_t ack_threshold; // so many go out together; 0 for no such number
    GsDuration ack_interval; // after which fewer do; 0 for never. With neither, each goes at once.
    GsDuration ack_wait;     // at its close
} GsFanOut;

typedef struct GsDelivery {
    GsArrivals arrivals;
    int threads;
    GsFanOut fan_out;
    int64_t prefetch; // the most messages that one poll returns
    // The broker pushes so many ahead of the work, which shows only at a stop; 0 if it is polled.
    int64_t pushed_ahead;
    bool gives_whole_poll;   // to one call of the listener
    GsDuration poll_timeout; // GS_FOREVER where the end of an empty poll changes nothing

    GsAck ack;
    GsDuration ack_interval;
    bool acks_unworked; // a batch's acknowledgement also covers what a stop left alone
    bool acks_at_close; // everything that was fetched
    // Each message has an acknowledgement of its own, which needs its work to have completed and
    // the consumer to be open. So nothing is lost, and all else is delivered again.
    bool unfinished_come_again;
    int64_t max_in_flight;   // for each thread, messages whose work has not ended; 0 for no limit
    bool one_poll_at_a_time; // the next waits until no message is in flight
    GsDuration resume_takes; // from then until that poll

    int64_t attempts; // deliveries of a message whose work throws; 0 to go straight on
    GsDuration retry_pause;
    bool exits_on_error;

    bool wakes_at_stop;    // a stop ends a poll that is waiting
    bool cancels_at_stop;  // nothing more is fetched
    bool closes_when_idle; // not while a message is in flight
    bool leaves_the_rest;  // of the last poll, at a stop
    GsDuration close_takes;
    bool close_races_halt; // nobody waits for the close
    GsWaitLimit limit;     // what gave work on the consumer's own threads its time

    int first_poller; // the context fills this in
} GsDelivery;
