// What the end of the process leaves of the consumers' messages.
#include "sim/engine/fan_out.h"
#include "sim/engine/world.h"

// A close() that nobody waits for races the halt. Each count takes the worse side: the commit has
// lost what it loses, and the messages are delivered again as if it had not got through.
void gs__consumers_halt(GsWorld *world) {
    for (int i = 0; i < world->blueprint->poller_count; i++) {
        GsPoller *poller = &world->pollers[i];
        if (poller->state != GS_POLLER_UNSTARTED &&
            gs__delivery(world, poller->task)->ack == GS_ACK_ON_RECEIPT)
            gs__poller_top_up(world, poller);
        gs__fan_out_drop_acks(world, poller);
        if (poller->committed_at_close > 0 && gs__delivery(world, poller->task)->close_races_halt &&
            gs__compare(&world->clock, poller->closed_at, world->clock.now) == 0)
            world->tallies[poller->task].cause.race = true;
        else
            poller->committed_at_close = 0;
    }
}

static int64_t measure_of(const GsDelivery *delivery, const GsPoller *poller,
                          GsConsumerMeasure kind, bool history) {
    const GsOffsets *offsets = &poller->offsets;
    int64_t lost = history ? offsets->lost.life : offsets->lost.stop;
    if (kind == GS_PROCESSED)
        return history ? offsets->processed.life : offsets->processed.stop;
    if (kind == GS_REDELIVERED) {
        return MAX(0, offsets->given - offsets->committed) + poller->committed_at_close +
               (delivery->unfinished_come_again ? lost + poller->unacknowledged : 0);
    }
    if (delivery->ack == GS_ACK_ON_RECEIPT)
        return lost + offsets->position - offsets->given;
    return delivery->unfinished_come_again ? 0 : lost;
}

void gs__measure_consumers(const GsWorld *halted, bool history, int64_t *measures) {
    const GsScenario *scenario = halted->blueprint->scenario;
    for (size_t i = 0; i < scenario->measure_count; i++) {
        const GsMeasure *measure = &scenario->measures[i];
        if (!g_str_equal(measure->group, GS_CONSUMER_GROUP))
            continue;
        const GsDelivery *delivery = gs__delivery(halted, measure->task);
        const GsPoller *pollers = &halted->pollers[delivery->first_poller];
        measures[i] = 0;
        for (int thread = 0; thread < delivery->threads; thread++)
            measures[i] +=
                measure_of(delivery, &pollers[thread], (GsConsumerMeasure)measure->kind, history);
    }
}
