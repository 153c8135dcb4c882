// spring-kafka's listener container, and a hand-written loop around kafka-clients' poll().
#include "sim/libraries/cloud_stream.h"
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

enum {
    CONTAINER_PHASE = INT32_MAX - 100,
    DELIVERY_ATTEMPTS = 10,
    COMMIT_MS = 1,       // a paused consumer commits first, so an executor is seen idle in between
    RETRY_PAUSE_MS = 10, // spring-kafka sleeps this long even for a back-off of 0
};

static void apply_defaults(const GsScenario *scenario, GsBean *bean) {
    bean->phase = gs__container_phase(scenario, bean, CONTAINER_PHASE);
}

static char *setting_key(const GsScenario *scenario, GsSetting setting) {
    const GsConsumer *consumer = scenario->beans[setting.bean].library.consumer;
    const char *key = consumer->kind == GS_LOOP ? "join" : "shutdown-timeout";
    if (consumer->stopped_by == GS_STOPPED_NEVER ||
        (consumer->stopped_by == GS_STOPPED_IN_PHASE && !consumer->binding &&
         !consumer->awaits_futures))
        key = "stopped-by";
    if (setting.kind == GS_SETTING_STOP_IMMEDIATE)
        key = "stop-immediate";
    return g_strdup_printf("tasks.%s.consume.%s", scenario->tasks[consumer->task].name, key);
}

static bool is_manual(const GsConsumer *consumer) {
    return consumer->commit == GS_COMMIT_MANUAL || consumer->commit == GS_COMMIT_MANUAL_IMMEDIATE;
}

static bool follows_futures(const GsScenario *scenario, const GsConsumer *consumer) {
    return consumer->returns_future &&
           gs_rule_holds(scenario->spring.rules, GS_RULE_KAFKA_FOLLOWS_FUTURES);
}

static void acknowledge(const GsScenario *scenario, const GsConsumer *consumer,
                        GsDelivery *delivery) {
    bool hands_off = scenario->tasks[consumer->task].executor != GS_NONE;
    bool first = is_manual(consumer) && consumer->acknowledges_first;
    bool immediate = consumer->commit == GS_COMMIT_MANUAL_IMMEDIATE;
    bool in_order =
        follows_futures(scenario, consumer) || (is_manual(consumer) && consumer->async_acks);
    if (consumer->anonymous || (first && (hands_off || immediate))) {
        delivery->ack = GS_ACK_AT_START;
    } else if (hands_off && in_order) {
        delivery->ack = GS_ACK_EACH;
        delivery->unfinished_come_again = true;
        delivery->max_in_flight = consumer->poll_size + 1;
        delivery->one_poll_at_a_time = true;
        delivery->resume_takes = COMMIT_MS;
    } else if (hands_off && is_manual(consumer)) {
        delivery->ack = GS_ACK_BY_WORK;
    } else if (consumer->commit == GS_COMMIT_AUTO) {
        delivery->ack = GS_ACK_ON_INTERVAL;
    } else {
        bool each = (immediate || consumer->commit == GS_COMMIT_RECORD) && !consumer->batch;
        delivery->ack = each ? GS_ACK_EACH : GS_ACK_BATCH;
    }
}

static void deliver(const GsScenario *scenario, const GsConsumer *consumer, GsDelivery *delivery) {
    bool loop = consumer->kind == GS_LOOP;
    // When an empty poll ends matters only to a flag that has to wait for it.
    if (!consumer->wakeup && consumer->stopped_by != GS_STOPPED_NEVER)
        delivery->poll_timeout = consumer->poll_timeout;

    delivery->gives_whole_poll = consumer->batch;
    acknowledge(scenario, consumer, delivery);
    delivery->ack_interval = consumer->commit_interval;
    delivery->acks_unworked = loop;
    // A container unsubscribes first, which leaves its close() nothing to commit.
    delivery->acks_at_close = loop && consumer->commit == GS_COMMIT_AUTO;

    delivery->attempts = consumer->on_error == GS_ON_ERROR_RETRY ? DELIVERY_ATTEMPTS : 0;
    delivery->retry_pause = RETRY_PAUSE_MS;
    delivery->exits_on_error = consumer->on_error == GS_ON_ERROR_EXIT;

    delivery->wakes_at_stop = consumer->wakeup;
    // A loop's wakeup() outside a poll is thrown by its next commitSync(), after the commit.
    delivery->leaves_the_rest = (consumer->stop_immediate && !consumer->batch) ||
                                (loop && consumer->wakeup && consumer->commit == GS_COMMIT_RECORD);
    delivery->close_races_halt = consumer->join == 0;
    delivery->closes_when_idle = consumer->awaits_futures && follows_futures(scenario, consumer);
    if (consumer->binding != NULL)
        delivery->limit = (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, consumer->bean}, consumer->join};
}

// Boot's own factory has had the property since 2.7.
static bool can_stop_immediately(const GsScenario *scenario, const GsConsumer *consumer) {
    return consumer->kind == GS_CONTAINER && !consumer->batch &&
           (consumer->own_factory || gs_is_at_least(scenario->spring.boot, (GsVersion){2, 7, 0}));
}

static void join(GsContext *context, int bean) {
    GsDuration timeout = context->beans[bean].library.consumer->join;
    gs__plan_consumer_join(context, bean, (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, bean}, timeout});
}

static void await_futures(GsContext *context, int bean) {
    join(context, bean);
    gs__plan_consumer_step(context, GS_STEP_DISCONNECT_CONSUMER, bean)->hidden = true;
}

static bool stop(GsContext *context, int bean) {
    const GsConsumer *consumer = context->beans[bean].library.consumer;
    if (consumer->binding != NULL) {
        join(context, bean);
        return false;
    }
    if (!consumer->awaits_futures || !follows_futures(context->scenario, consumer))
        return gs__plan_consumer_stop(context, bean);
    gs__plan_aside(context, bean, await_futures);
    return true;
}

const GsBeanKind gs_kafka = {
    .name = "kafka",
    .apply_defaults = apply_defaults,
    .setting_key = setting_key,
    .deliver = deliver,
    .can_stop_immediately = can_stop_immediately,
    .joins_phase = gs__consumer_joins_phase,
    .stop = stop,
};
