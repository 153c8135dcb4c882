#include "sim/kafka/poller.h"

#include "sim/engine/threads.h"
#include "sim/jdk/hooks.h"

// spring-kafka sleeps this long even for a back-off of 0.
enum { RETRY_PAUSE = 10 };

static const GsConsumer *consumer_of(const GsWorld *world, const GsPoller *poller) {
    return gs__task(world, poller->task)->consumer;
}

static GsPoller *poller_of(const GsWorld *world, GsWork work) {
    const GsConsumer *consumer = gs__task(world, work.task)->consumer;
    return &world->pollers[consumer->first_poller + work.message % consumer->concurrency];
}

static int64_t message_at(const GsWorld *world, const GsPoller *poller, int64_t offset) {
    const GsConsumer *consumer = consumer_of(world, poller);
    return offset * consumer->concurrency + (poller - world->pollers) - consumer->first_poller;
}

static void wake_at(GsWorld *world, GsPoller *poller, GsPollerState state, GsMoment at) {
    poller->state = state;
    if (at.ms < GS_FOREVER) {
        poller->awaited_event = gs__schedule(&world->clock, at, GS_STAGE_STARTS, GS_EVENT_POLLER,
                                             (int)(poller - world->pollers));
    }
}

static bool has_come(GsWorld *world, GsMoment moment) {
    return gs__compare(&world->clock, moment, world->clock.now) <= 0;
}

static GsMoment earlier(GsWorld *world, GsMoment a, GsMoment b) {
    return gs__compare(&world->clock, a, b) <= 0 ? a : b;
}

static void commit(GsWorld *world, GsPoller *poller, int64_t up_to) {
    gs__offsets_commit(&poller->offsets, up_to, world->vitals.stopping);
}

// A container unsubscribes first, which leaves its close() nothing to commit.
static void begin_closing(GsWorld *world, GsPoller *poller) {
    const GsConsumer *consumer = consumer_of(world, poller);
    if (consumer->kind == GS_LOOP && consumer->commit == GS_COMMIT_AUTO) {
        poller->committed_at_close = poller->offsets.given - poller->offsets.committed;
        commit(world, poller, poller->offsets.position);
    }
    poller->closed_at = world->clock.now;
    wake_at(world, poller, GS_POLLER_CLOSING, gs__later(world->clock.now, consumer->close_takes));
}

static void report_if_closed(GsWorld *world, const GsConsumer *consumer) {
    const GsPoller *pollers = &world->pollers[consumer->first_poller];
    for (int i = 0; i < consumer->concurrency; i++)
        if (pollers[i].state != GS_POLLER_CLOSED || !pollers[i].stopping)
            return;
    gs__member_stopped(world, pollers->asked_by);
}

static void give_next(GsWorld *world, GsPoller *poller) {
    GsOffsets *offsets = &poller->offsets;
    int64_t message = message_at(world, poller, offsets->next);
    GsInstant arrival = gs_arrival(&consumer_of(world, poller)->arrivals, message);
    offsets->given = offsets->next + 1;
    poller->state = GS_POLLER_IN_WORK;
    world->tallies[poller->task].alive++;
    gs__thread_start(world, GS_NONE,
                     (GsWork){.due = arrival, .task = poller->task, .message = message});
}

// Moves the position past what has arrived, up to one poll's worth. Returns when the first message
// that it left arrives.
static GsMoment fetch(GsWorld *world, GsPoller *poller) {
    const GsConsumer *consumer = consumer_of(world, poller);
    GsOffsets *offsets = &poller->offsets;
    int64_t arrived = gs_arrived(&consumer->arrivals, world->clock.now.ms);
    int64_t waiting = arrived - message_at(world, poller, offsets->position);
    if (waiting > 0)
        offsets->position += MIN(consumer->poll_size, (waiting - 1) / consumer->concurrency + 1);
    GsMoment left =
        gs__absolute(gs_arrival(&consumer->arrivals, message_at(world, poller, offsets->position)));
    // A later stop could let this poll take that one too.
    gs__compare(&world->clock, world->clock.now, left);
    return left;
}

// One turn of the loop inside poll(): the automatic commit comes before the fetch. Returns whether
// the poll goes on.
static bool poll_once(GsWorld *world, GsPoller *poller) {
    const GsConsumer *consumer = consumer_of(world, poller);
    bool automatic = consumer->commit == GS_COMMIT_AUTO;
    if (automatic && has_come(world, poller->next_commit)) {
        commit(world, poller, poller->offsets.position);
        poller->next_commit = gs__later(world->clock.now, consumer->commit_interval);
    }
    GsMoment until = fetch(world, poller);
    if (poller->offsets.next < poller->offsets.position) {
        give_next(world, poller);
        return true;
    }
    if (has_come(world, poller->poll_ends))
        return false;
    until = earlier(world, until, poller->poll_ends);
    wake_at(world, poller, GS_POLLER_IN_POLL,
            automatic ? earlier(world, until, poller->next_commit) : until);
    return true;
}

// The top of the loop, which is where the flag is read.
static void poll_or_close(GsWorld *world, GsPoller *poller) {
    const GsConsumer *consumer = consumer_of(world, poller);
    if (poller->stopping) {
        begin_closing(world, poller);
        return;
    }
    // When an empty poll ends matters only to a flag that has to wait for it.
    bool timed = !consumer->wakeup && consumer->stopped_by != GS_STOPPED_NEVER;
    poller->poll_ends =
        timed ? gs__later(world->clock.now, consumer->poll_timeout) : gs__absolute(GS_FOREVER);
    poll_once(world, poller);
}

static bool leaves_the_rest(const GsConsumer *consumer, const GsPoller *poller) {
    // A loop's wakeup() outside a poll is thrown by its next commitSync(), after the commit.
    bool woken =
        consumer->kind == GS_LOOP && consumer->wakeup && consumer->commit == GS_COMMIT_RECORD;
    return poller->stopping && (consumer->stop_immediate || woken);
}

static void go_on(GsWorld *world, GsPoller *poller) {
    const GsConsumer *consumer = consumer_of(world, poller);
    const GsOffsets *offsets = &poller->offsets;
    if (offsets->next < offsets->position && !leaves_the_rest(consumer, poller)) {
        give_next(world, poller);
        return;
    }
    if (consumer->commit == GS_COMMIT_BATCH)
        commit(world, poller, consumer->kind == GS_LOOP ? offsets->position : offsets->next);
    poll_or_close(world, poller);
}

void gs__poller_wake(GsWorld *world, GsEvent event) {
    GsPoller *poller = &world->pollers[gs__event_subject(event)];
    if (event.rank != poller->awaited_event)
        return;
    if (poller->state == GS_POLLER_CLOSING) {
        poller->state = GS_POLLER_CLOSED;
        report_if_closed(world, consumer_of(world, poller));
    } else if (poller->state == GS_POLLER_BETWEEN_MESSAGES) {
        go_on(world, poller);
    } else if (!poll_once(world, poller)) {
        poll_or_close(world, poller);
    }
}

// The container's error handler commits what came before, and seeks back to the failed message.
static void deliver_again(GsWorld *world, GsPoller *poller) {
    GsOffsets *offsets = &poller->offsets;
    gs__count_messages(&offsets->spoilt, -1, world->vitals.stopping);
    if (consumer_of(world, poller)->commit != GS_COMMIT_AUTO)
        commit(world, poller, offsets->next);
    offsets->position = offsets->next;
    wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, gs__later(world->clock.now, RETRY_PAUSE));
}

void gs__poller_returned(GsWorld *world, GsWork work, bool threw) {
    GsPoller *poller = poller_of(world, work);
    const GsConsumer *consumer = consumer_of(world, poller);
    bool seeks = threw && consumer->on_error == GS_ON_ERROR_RETRY;
    if (seeks && ++poller->attempts < GS_DELIVERY_ATTEMPTS) {
        deliver_again(world, poller);
        return;
    }
    poller->attempts = 0;
    poller->offsets.next++;
    if (seeks)
        poller->offsets.position = poller->offsets.next;
    if (threw && consumer->on_error == GS_ON_ERROR_EXIT) {
        begin_closing(world, poller);
        return;
    }
    if (consumer->commit == GS_COMMIT_RECORD)
        commit(world, poller, poller->offsets.next);
    wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, world->clock.now);
}

void gs__message_settled(GsWorld *world, GsWork work, bool completed) {
    int64_t offset = work.message / gs__task(world, work.task)->consumer->concurrency;
    gs__offsets_settle(&poller_of(world, work)->offsets, offset, completed, world->vitals.stopping);
}

void gs__consumer_start(GsWorld *world, int task) {
    const GsConsumer *consumer = gs__task(world, task)->consumer;
    for (int i = 0; i < consumer->concurrency; i++) {
        GsPoller *poller = &world->pollers[consumer->first_poller + i];
        poller->task = task;
        poller->next_commit = gs__absolute(consumer->commit_interval);
        wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, world->clock.now);
    }
}

void gs__consumer_stop(GsWorld *world, const GsConsumer *consumer, int step) {
    for (int i = 0; i < consumer->concurrency; i++) {
        GsPoller *poller = &world->pollers[consumer->first_poller + i];
        poller->task = consumer->task;
        poller->stopping = true;
        poller->asked_by = step;
        if (poller->state == GS_POLLER_UNSTARTED ||
            (poller->state == GS_POLLER_IN_POLL && consumer->wakeup))
            wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, world->clock.now);
    }
    report_if_closed(world, consumer);
}

int gs__poller_count(const GsScenario *scenario) {
    int count = 0;
    for (const GsTask *task = scenario->tasks; task < scenario->tasks + scenario->task_count;
         task++)
        count += task->consumer != NULL ? task->consumer->concurrency : 0;
    return count;
}
