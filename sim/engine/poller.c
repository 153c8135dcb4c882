#include "sim/engine/poller.h"

#include "sim/engine/fan_out.h"
#include "sim/engine/hooks.h"
#include "sim/engine/threads.h"

static const GsDelivery *delivery_of(const GsWorld *world, const GsPoller *poller) {
    return gs__delivery(world, poller->task);
}

static GsPoller *poller_of(const GsWorld *world, GsWork work) {
    const GsDelivery *delivery = gs__delivery(world, work.task);
    return &world->pollers[delivery->first_poller + work.message % delivery->threads];
}

static int64_t message_at(const GsWorld *world, const GsPoller *poller, int64_t offset) {
    const GsDelivery *delivery = delivery_of(world, poller);
    return offset * delivery->threads + (poller - world->pollers) - delivery->first_poller;
}

void gs__poller_wake_at(GsWorld *world, GsPoller *poller, GsPollerState state, GsMoment at) {
    poller->state = state;
    if (at.ms < GS_FOREVER) {
        poller->awaited_event = gs__schedule(&world->clock, at, GS_STAGE_STARTS, GS_EVENT_POLLER,
                                             (int)(poller - world->pollers));
    }
}

bool gs__poller_has_come(GsWorld *world, GsMoment moment) {
    return gs__compare(&world->clock, moment, world->clock.now) <= 0;
}

GsMoment gs__poller_earlier(GsWorld *world, GsMoment a, GsMoment b) {
    return gs__compare(&world->clock, a, b) <= 0 ? a : b;
}

static void commit(GsWorld *world, GsPoller *poller, int64_t up_to) {
    if (!poller->disconnected)
        gs__offsets_commit(&poller->offsets, up_to, world->jvm.stopping);
}

static void begin_closing(GsWorld *world, GsPoller *poller) {
    const GsDelivery *delivery = delivery_of(world, poller);
    if (delivery->acks_at_close) {
        poller->committed_at_close = poller->offsets.given - poller->offsets.committed;
        commit(world, poller, poller->offsets.position);
    }
    poller->closed_at = world->clock.now;
    gs__poller_wake_at(world, poller, GS_POLLER_CLOSING,
                       gs__later(world->clock.now, delivery->close_takes));
}

static void report_if_closed(GsWorld *world, const GsDelivery *delivery) {
    const GsPoller *pollers = &world->pollers[delivery->first_poller];
    for (int i = 0; i < delivery->threads; i++)
        if (pollers[i].state != GS_POLLER_CLOSED || !pollers[i].stopping)
            return;
    gs__member_stopped(world, pollers->asked_by);
}

static bool is_full(const GsDelivery *delivery, const GsPoller *poller) {
    return delivery->max_in_flight > 0 && poller->in_flight >= delivery->max_in_flight;
}

static bool acks_before_work(const GsDelivery *delivery) {
    return delivery->ack == GS_ACK_ON_RECEIPT || delivery->ack == GS_ACK_AT_START;
}

static void give_next(GsWorld *world, GsPoller *poller) {
    GsOffsets *offsets = &poller->offsets;
    int64_t message = message_at(world, poller, offsets->next);
    GsInstant arrival = gs_arrival(&delivery_of(world, poller)->arrivals, message);
    if (is_full(delivery_of(world, poller), poller)) {
        poller->state = GS_POLLER_PAUSED;
        return;
    }
    offsets->given =
        delivery_of(world, poller)->gives_whole_poll ? offsets->position : offsets->next + 1;
    if (acks_before_work(delivery_of(world, poller)))
        offsets->committed = offsets->given;
    poller->in_flight++;
    poller->state = GS_POLLER_IN_WORK;
    world->tallies[poller->task].alive++;
    gs__thread_start(world, GS_NONE,
                     (GsWork){.due = arrival, .task = poller->task, .message = message});
}

GsMoment gs__poller_fetch(GsWorld *world, GsPoller *poller, int64_t most) {
    const GsDelivery *delivery = delivery_of(world, poller);
    GsOffsets *offsets = &poller->offsets;
    int64_t arrived = gs_arrived(&delivery->arrivals, world->clock.now.ms);
    int64_t waiting = arrived - message_at(world, poller, offsets->position);
    if (waiting > 0)
        offsets->position += MIN(most, (waiting - 1) / delivery->threads + 1);
    GsMoment left =
        gs__absolute(gs_arrival(&delivery->arrivals, message_at(world, poller, offsets->position)));
    // A later stop could let this poll take that one too.
    gs__compare(&world->clock, world->clock.now, left);
    return left;
}

void gs__poller_top_up(GsWorld *world, GsPoller *poller) {
    const GsDelivery *delivery = delivery_of(world, poller);
    int64_t room = delivery->pushed_ahead - (poller->offsets.position - poller->offsets.next);
    if (room > 0 && !poller->stopping && !is_full(delivery, poller) &&
        poller->state != GS_POLLER_UNSTARTED && poller->state < GS_POLLER_CLOSING)
        gs__poller_fetch(world, poller, room);
}

static bool leaves(const GsDelivery *delivery, const GsPoller *poller) {
    return poller->disconnected ||
           (poller->stopping && (delivery->leaves_the_rest || is_full(delivery, poller)));
}

// One turn of the loop inside poll(): the automatic commit comes before the fetch. Returns whether
// the poll goes on.
static bool poll_once(GsWorld *world, GsPoller *poller) {
    const GsDelivery *delivery = delivery_of(world, poller);
    bool automatic = delivery->ack == GS_ACK_ON_INTERVAL;
    if (automatic && gs__poller_has_come(world, poller->next_commit)) {
        commit(world, poller, poller->offsets.position);
        poller->next_commit = gs__later(world->clock.now, delivery->ack_interval);
    }
    bool cancelled = poller->stopping && delivery->cancels_at_stop;
    GsMoment until =
        cancelled ? poller->poll_ends : gs__poller_fetch(world, poller, delivery->prefetch);
    if (poller->offsets.next < poller->offsets.position) {
        if (delivery->pushed_ahead > 0 && leaves(delivery, poller))
            return false;
        give_next(world, poller);
        return true;
    }
    if (gs__poller_has_come(world, poller->poll_ends))
        return false;
    until = gs__poller_earlier(world, until, poller->poll_ends);
    gs__poller_wake_at(world, poller, GS_POLLER_IN_POLL,
                       automatic ? gs__poller_earlier(world, until, poller->next_commit) : until);
    return true;
}

// The top of the loop, which is where the flag is read.
static void poll_or_close(GsWorld *world, GsPoller *poller) {
    const GsDelivery *delivery = delivery_of(world, poller);
    bool waits = poller->stopping ? delivery->closes_when_idle : delivery->one_poll_at_a_time;
    if (waits && poller->in_flight > 0 && !poller->disconnected) {
        poller->state = GS_POLLER_PAUSED;
        return;
    }
    if (poller->stopping || poller->disconnected) {
        begin_closing(world, poller);
        return;
    }
    bool timed = delivery->poll_timeout < GS_FOREVER;
    poller->poll_ends =
        timed ? gs__later(world->clock.now, delivery->poll_timeout) : gs__absolute(GS_FOREVER);
    poll_once(world, poller);
}

static void go_on(GsWorld *world, GsPoller *poller) {
    const GsDelivery *delivery = delivery_of(world, poller);
    const GsOffsets *offsets = &poller->offsets;
    if (offsets->next < offsets->position && !leaves(delivery, poller)) {
        give_next(world, poller);
        return;
    }
    if (delivery->ack == GS_ACK_BATCH)
        commit(world, poller, delivery->acks_unworked ? offsets->position : offsets->next);
    poll_or_close(world, poller);
}

void gs__poller_wake(GsWorld *world, GsEvent event) {
    GsPoller *poller = &world->pollers[gs__event_subject(event)];
    if (event.rank != poller->awaited_event)
        return;
    if (poller->state == GS_POLLER_CLOSING) {
        poller->state = GS_POLLER_CLOSED;
        gs__fan_out_drop_acks(world, poller);
        report_if_closed(world, delivery_of(world, poller));
    } else if (delivery_of(world, poller)->fan_out.threads > 0) {
        gs__fan_out_wake(world, poller);
    } else if (poller->state == GS_POLLER_BETWEEN_MESSAGES) {
        go_on(world, poller);
    } else if (!poll_once(world, poller)) {
        poll_or_close(world, poller);
    }
}

// Commits what came before, and seeks back to the failed message.
static void deliver_again(GsWorld *world, GsPoller *poller) {
    GsOffsets *offsets = &poller->offsets;
    gs__count_messages(&offsets->failed, -1, world->jvm.stopping);
    GsAck ack = delivery_of(world, poller)->ack;
    if (ack == GS_ACK_EACH || ack == GS_ACK_BATCH)
        commit(world, poller, offsets->next);
    offsets->position = offsets->next;
    gs__poller_wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES,
                       gs__later(world->clock.now, delivery_of(world, poller)->retry_pause));
}

void gs__poller_returned(GsWorld *world, GsWork work, bool threw) {
    GsPoller *poller = poller_of(world, work);
    const GsDelivery *delivery = delivery_of(world, poller);
    if (delivery->fan_out.threads > 0)
        return;
    bool seeks = threw && delivery->attempts > 0 && !acks_before_work(delivery);
    if (seeks && ++poller->attempts < delivery->attempts) {
        deliver_again(world, poller);
        return;
    }
    poller->attempts = 0;
    poller->offsets.next++;
    if (seeks)
        poller->offsets.position = poller->offsets.next;
    if (threw && delivery->exits_on_error) {
        begin_closing(world, poller);
        return;
    }
    if (delivery->ack == GS_ACK_EACH)
        commit(world, poller, poller->offsets.next);
    gs__poller_wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, world->clock.now);
}

void gs__message_settled(GsWorld *world, GsWork work, bool completed) {
    int64_t offset = work.message / gs__delivery(world, work.task)->threads;
    GsPoller *poller = poller_of(world, work);
    bool closed = poller->disconnected || poller->state >= GS_POLLER_CLOSING;
    gs__offsets_settle(&poller->offsets, offset, completed, world->jvm.stopping);
    if (gs__delivery(world, work.task)->ack == GS_ACK_BY_WORK && completed && !closed &&
        offset >= poller->offsets.committed)
        gs__offsets_commit_given(&poller->offsets, offset + 1);
    poller->unacknowledged += completed && closed && offset < poller->offsets.committed;
    if (completed && !closed && delivery_of(world, poller)->fan_out.threads > 0)
        gs__fan_out_completed(world, poller);
    poller->in_flight--;
    const GsDelivery *delivery = delivery_of(world, poller);
    if (poller->state == GS_POLLER_PAUSED &&
        (!delivery->one_poll_at_a_time || poller->in_flight == 0))
        gs__poller_wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES,
                           gs__later(world->clock.now, delivery->resume_takes));
}

// How many of a thread's messages arrive before an instant.
static int64_t offset_at(const GsDelivery *delivery, int thread, GsInstant before) {
    int64_t arrived = before > 0 ? gs_arrived(&delivery->arrivals, before - 1) : 0;
    return (arrived - thread + delivery->threads - 1) / delivery->threads;
}

void gs__consumer_start(GsWorld *world, int task, GsInstant at) {
    const GsDelivery *delivery = gs__delivery(world, task);
    GsInstant committed_at =
        delivery->ack == GS_ACK_ON_INTERVAL ? at - at % delivery->ack_interval : at;
    for (int i = 0; i < delivery->threads; i++) {
        GsPoller *poller = &world->pollers[delivery->first_poller + i];
        int64_t offset = offset_at(delivery, i, at);
        poller->task = task;
        poller->offsets = (GsOffsets){.committed = offset_at(delivery, i, committed_at),
                                      .next = offset,
                                      .given = offset,
                                      .position = offset};
        poller->next_commit = gs__absolute(gs_add(committed_at, delivery->ack_interval));
        gs__poller_wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, gs__absolute(at));
    }
}

void gs__consumer_stop(GsWorld *world, int task, int step) {
    const GsDelivery *delivery = gs__delivery(world, task);
    for (int i = 0; i < delivery->threads; i++) {
        GsPoller *poller = &world->pollers[delivery->first_poller + i];
        poller->task = task;
        gs__poller_top_up(world, poller);
        poller->stopping = true;
        poller->asked_by = step;
        if (poller->state == GS_POLLER_UNSTARTED || poller->state == GS_POLLER_PAUSED ||
            (poller->state == GS_POLLER_IN_POLL && delivery->wakes_at_stop))
            gs__poller_wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, world->clock.now);
    }
    report_if_closed(world, delivery);
}

void gs__consumer_disconnect(GsWorld *world, int task) {
    const GsDelivery *delivery = gs__delivery(world, task);
    for (int i = 0; i < delivery->threads; i++) {
        GsPoller *poller = &world->pollers[delivery->first_poller + i];
        poller->disconnected = true;
        if (poller->state == GS_POLLER_IN_POLL || poller->state == GS_POLLER_PAUSED ||
            (poller->state == GS_POLLER_IN_WORK && delivery->fan_out.threads > 0))
            gs__poller_wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, world->clock.now);
    }
}
