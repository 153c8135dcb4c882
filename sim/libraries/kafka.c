// spring-kafka's listener container, and a hand-written loop around kafka-clients' poll().
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

enum {
    CONTAINER_PHASE = INT32_MAX - 100,
    DELIVERY_ATTEMPTS = 10,
    RETRY_PAUSE_MS = 10, // spring-kafka sleeps this long even for a back-off of 0
};

static void apply_defaults(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    bean->phase = gs_or(bean->phase, CONTAINER_PHASE);
}

static char *setting_key(const GsScenario *scenario, GsSetting setting) {
    const GsConsumer *consumer = scenario->beans[setting.bean].library.consumer;
    const char *key = consumer->kind == GS_LOOP ? "join" : "shutdown-timeout";
    if (consumer->stopped_by == GS_STOPPED_NEVER || consumer->stopped_by == GS_STOPPED_IN_PHASE)
        key = "stopped-by";
    return g_strdup_printf("tasks.%s.consume.%s", scenario->tasks[consumer->task].name, key);
}

static void deliver(const GsConsumer *consumer, GsDelivery *delivery) {
    static const GsAck acks[] = {[GS_COMMIT_AUTO] = GS_ACK_ON_INTERVAL,
                                 [GS_COMMIT_RECORD] = GS_ACK_EACH,
                                 [GS_COMMIT_BATCH] = GS_ACK_BATCH};
    bool loop = consumer->kind == GS_LOOP;
    // When an empty poll ends matters only to a flag that has to wait for it.
    if (!consumer->wakeup && consumer->stopped_by != GS_STOPPED_NEVER)
        delivery->poll_timeout = consumer->poll_timeout;

    delivery->ack = acks[consumer->commit];
    delivery->ack_interval = consumer->commit_interval;
    delivery->acks_unworked = loop;
    // A container unsubscribes first, which leaves its close() nothing to commit.
    delivery->acks_at_close = loop && consumer->commit == GS_COMMIT_AUTO;

    delivery->attempts = consumer->on_error == GS_ON_ERROR_RETRY ? DELIVERY_ATTEMPTS : 0;
    delivery->retry_pause = RETRY_PAUSE_MS;
    delivery->exits_on_error = consumer->on_error == GS_ON_ERROR_EXIT;

    delivery->wakes_at_stop = consumer->wakeup;
    // A loop's wakeup() outside a poll is thrown by its next commitSync(), after the commit.
    delivery->leaves_the_rest = consumer->stop_immediate ||
                                (loop && consumer->wakeup && consumer->commit == GS_COMMIT_RECORD);
    delivery->close_races_halt = consumer->join == 0;
}

const GsBeanKind gs_kafka = {
    .name = "kafka",
    .apply_defaults = apply_defaults,
    .setting_key = setting_key,
    .deliver = deliver,
    .joins_phase = gs__consumer_joins_phase,
    .stop = gs__plan_consumer_stop,
};
