#include "sim/engine/fan_out.h"

#include "sim/engine/threads.h"

static const GsFanOut *rules_of(const GsWorld *world, const GsPoller *poller) {
    return &gs__delivery(world, poller->task)->fan_out;
}

static void send_acks_if_due(GsWorld *world, GsPoller *poller) {
    if ((poller->pending_acks > 0 || poller->timer_overtaken) &&
        gs__poller_has_come(world, poller->next_commit)) {
        poller->pending_acks = 0;
        poller->timer_overtaken = false;
    }
}

// Nothing tells where the real timer stands, so it is taken to have only just fired.
void gs__fan_out_completed(GsWorld *world, GsPoller *poller) {
    const GsFanOut *rules = rules_of(world, poller);
    if (rules->ack_interval == 0 && rules->ack_threshold == 0)
        return;
    send_acks_if_due(world, poller);
    // A close that does not wait also cuts off a batch that has only just filled.
    bool is_full = ++poller->pending_acks == rules->ack_threshold &&
                   !(poller->stopping && rules->ack_wait == 0);
    if (is_full || (poller->pending_acks == 1 && !poller->timer_overtaken))
        poller->next_commit = rules->ack_interval > 0
                                  ? gs__later(world->clock.now, rules->ack_interval)
                                  : gs__absolute(GS_FOREVER);
    if (is_full) {
        poller->pending_acks = 0;
        poller->timer_overtaken = rules->ack_interval > 0;
    }
}

void gs__fan_out_drop_acks(GsWorld *world, GsPoller *poller) {
    send_acks_if_due(world, poller);
    poller->unacknowledged += poller->pending_acks;
    poller->pending_acks = 0;
}

// The timer fires once more. If a full batch has overtaken it, it takes its turn to be early and
// sends nothing.
static void close_after_acks(GsWorld *world, GsPoller *poller) {
    send_acks_if_due(world, poller);
    GsMoment closes = world->clock.now;
    if (poller->pending_acks > 0) {
        if (poller->timer_overtaken)
            poller->next_commit = gs__absolute(GS_FOREVER);
        closes = gs__poller_earlier(world, poller->next_commit,
                                    gs__later(closes, rules_of(world, poller)->ack_wait));
    }
    gs__poller_wake_at(world, poller, GS_POLLER_CLOSING, closes);
}

// They count as committed at once, as the delivery's unfinished ones come again.
static void start_fetched(GsWorld *world, GsPoller *poller) {
    GsOffsets *offsets = &poller->offsets;
    const GsArrivals *arrivals = &gs__delivery(world, poller->task)->arrivals;
    int64_t first = offsets->next;
    poller->in_flight += offsets->position - first;
    offsets->next = offsets->given = offsets->committed = offsets->position;
    for (int64_t message = first; message < offsets->position; message++) {
        world->tallies[poller->task].alive++;
        gs__thread_start(world, GS_NONE,
                         (GsWork){.due = gs_arrival(arrivals, message),
                                  .task = poller->task,
                                  .message = message});
    }
}

// No stop cuts a poll short, and what it brings is still worked on.
static void go_on_polling(GsWorld *world, GsPoller *poller) {
    const GsFanOut *rules = rules_of(world, poller);
    GsMoment arrival = gs__poller_fetch(world, poller, poller->asked_for);
    if (poller->offsets.next == poller->offsets.position &&
        !gs__poller_has_come(world, poller->poll_ends)) {
        gs__poller_wake_at(world, poller, GS_POLLER_IN_POLL,
                           gs__poller_earlier(world, arrival, poller->poll_ends));
        return;
    }
    poller->asked_for = 0;
    poller->poll_ends = gs__later(world->clock.now, rules->patience);
    gs__poller_wake_at(world, poller, GS_POLLER_BETWEEN_MESSAGES, world->clock.now);
    start_fetched(world, poller);
}

// Between two polls, poll_ends is when it stops waiting for the threads of a whole poll.
static void poll_if_free(GsWorld *world, GsPoller *poller) {
    const GsDelivery *delivery = gs__delivery(world, poller->task);
    int64_t wanted = MIN(delivery->prefetch, delivery->fan_out.threads);
    int64_t free = delivery->fan_out.threads - poller->in_flight;
    if (free < wanted && !gs__poller_has_come(world, poller->poll_ends)) {
        gs__poller_wake_at(world, poller, GS_POLLER_PAUSED, poller->poll_ends);
    } else if (free == 0) {
        poller->poll_ends = gs__later(world->clock.now, delivery->fan_out.patience);
        gs__poller_wake_at(world, poller, GS_POLLER_PAUSED, poller->poll_ends);
    } else {
        poller->asked_for = MIN(free, wanted);
        poller->poll_ends = gs__later(world->clock.now, delivery->poll_timeout);
        go_on_polling(world, poller);
    }
}

void gs__fan_out_wake(GsWorld *world, GsPoller *poller) {
    bool is_drained = poller->stopping && poller->asked_for == 0 && poller->in_flight == 0;
    if (poller->disconnected || is_drained)
        close_after_acks(world, poller);
    else if (poller->asked_for > 0)
        go_on_polling(world, poller);
    else if (!poller->stopping)
        poll_if_free(world, poller);
    else
        poller->state = GS_POLLER_PAUSED;
}
