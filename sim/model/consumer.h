// A consumer is the trigger of a task whose body is the work for one message. Each of its threads
// polls its own share of the messages. With GS_NONE for the task's executor that thread does the
// work itself; otherwise it hands each message over and goes straight on.
#pragma once

#include "sim/model/scenario.h"

typedef enum {
    GS_CONTAINER, // a library's listener container
    GS_LOOP,      // a hand-written while loop around poll()
} GsConsumerKind;

typedef enum {
    GS_COMMIT_AUTO,   // inside poll() once the interval has passed, and in close()
    GS_COMMIT_RECORD, // after each message is done or handed over
    GS_COMMIT_BATCH,  // after all of a poll's are
    GS_COMMIT_BEFORE_WORK,
    GS_COMMIT_ON_SUCCESS,       // a message whose work does not complete comes again
    GS_COMMIT_MANUAL,           // the work acknowledges, on whichever thread it runs
    GS_COMMIT_MANUAL_IMMEDIATE, // and that does not wait for the end of the poll
} GsCommitMode;

typedef enum {
    GS_STOPPED_IN_PHASE, // containers only
    GS_STOPPED_IN_HOOK,
    GS_STOPPED_IN_PRE_DESTROY,
    GS_STOPPED_NEVER,
} GsConsumerStop;

typedef enum {
    GS_OWN_THREADS,    // the container's threads take messages from the client
    GS_CLIENT_THREADS, // the client's threads call the listener
} GsContainerType;

// What follows when the work in line, or the hand-off, throws.
typedef enum {
    GS_ON_ERROR_SKIP,
    GS_ON_ERROR_EXIT,  // leave the loop and close the consumer
    GS_ON_ERROR_RETRY, // deliver it again, as often as the library does; then skip
} GsOnError;

// The kinds of the GsMeasure group "consumers".
typedef enum {
    GS_PROCESSED,   // its work completed
    GS_LOST,        // committed, and its work never completed
    GS_REDELIVERED, // given to the work and not committed, so the next consumer gets it again
    GS_CONSUMER_MEASURE_COUNT,
} GsConsumerMeasure;

#define GS_CONSUMER_GROUP "consumers"

// After the backlog, `messages` arrive evenly in every `per`, until there have been `count` in all.
typedef struct {
    int64_t backlog;  // waiting at time 0
    int64_t messages; // may be 0; times per, it is below GS_FOREVER
    GsDuration per;
    int64_t count; // GS_FOREVER never ends
} GsArrivals;

typedef struct GsConsumer {
    int task;
    GsConsumerKind kind;
    bool own_factory; // its settings are in code, and Boot's properties do not reach it
    GsContainerType container;
    const char *binding; // of Cloud Stream, which then owns the container; or NULL
    GsArrivals arrivals;
    int concurrency;         // threads; messages go to their partitions in turn
    int64_t poll_size;       // above 0
    GsDuration poll_timeout; // above 0; it matters only to a stop without a wakeup
    GsCommitMode commit;
    GsDuration commit_interval; // above 0
    GsOnError on_error;
    int64_t prefetch;        // unacknowledged messages that a broker pushes to each thread
    bool batch;              // the listener is called once for a whole poll
    bool acknowledges_first; // with a manual commit: before its work
    bool async_acks;         // those out of order wait for the earlier ones
    bool returns_future;     // which completes with the work
    bool awaits_futures;     // at a stop, for as long as `join`
    bool requeues;           // a message whose work throws
    bool anonymous;          // no later consumer takes up where it left off
    bool ordered;            // a poll's messages run in turn
    // Where acknowledgements go out in batches: of how many, how often, and the stop's wait for
    // them.
    int64_t ack_threshold;
    GsDuration ack_interval;
    GsDuration ack_wait;

    GsConsumerStop stopped_by;
    int bean;        // a GS_LIBRARY_BEAN that stands for it, in the phases only if stopped there
    int owner;       // whose hook or destruction stops it: its JDK pool, or else that bean
    GsDuration join; // how long the owner then waits for its threads
    bool wakeup;     // the stop ends a poll that is waiting
    bool stop_immediate; // the rest of the last poll is left alone
    bool interrupts;     // its threads, once the wait for them has run out
    bool stop_blocks; // it holds up its phase's thread, so that the phase's timeout does not count
    GsDuration close_takes;
} GsConsumer;

// When a message, numbered from 0, arrives; GS_FOREVER if it never does.
GsInstant gs_arrival(const GsArrivals *arrivals, int64_t message);
// How many have arrived up to and including an instant.
int64_t gs_arrived(const GsArrivals *arrivals, GsInstant by);

// The least that a sweep's default window must cover to meet the consumer in every state.
GsDuration gs_consumer_cycle(const GsConsumer *consumer);
