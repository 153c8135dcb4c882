// spring-rabbit's simple and direct listener containers.
#include "sim/libraries/cloud_stream.h"
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

// A requeued message is back after one round trip to the broker.
enum { REQUEUE_MS = 1 };

static void apply_defaults(const GsScenario *scenario, GsBean *bean) {
    bean->phase = gs__container_phase(scenario, bean, INT32_MAX);
}

static char *setting_key(const GsScenario *scenario, GsSetting setting) {
    int task = scenario->beans[setting.bean].library.consumer->task;
    return g_strdup_printf("tasks.%s.consume.shutdown-timeout", scenario->tasks[task].name);
}

// stop() keeps the container running while it waits. Only the form with a callback does not.
static bool returns_prefetch(GsRules rules, const GsConsumer *consumer) {
    return consumer->binding == NULL && gs_rule_holds(rules, GS_RULE_RABBIT_RETURNS_PREFETCH);
}

static bool stops_aside(GsRules rules, const GsConsumer *consumer) {
    return returns_prefetch(rules, consumer) ||
           (consumer->binding == NULL && consumer->container == GS_OWN_THREADS &&
            gs_rule_holds(rules, GS_RULE_RABBIT_STOPS_ASIDE));
}

static void acknowledge(const GsConsumer *consumer, bool hands_off, GsDelivery *delivery) {
    bool manual = consumer->commit == GS_COMMIT_MANUAL;
    if (consumer->commit == GS_COMMIT_BEFORE_WORK) {
        delivery->ack = GS_ACK_ON_RECEIPT;
        delivery->pushed_ahead = GS_FOREVER; // the prefetch counts unacknowledged messages
    } else if (consumer->anonymous || (manual && consumer->acknowledges_first)) {
        delivery->ack = GS_ACK_AT_START;
    } else if (manual || consumer->returns_future) {
        delivery->ack = GS_ACK_EACH;
        delivery->unfinished_come_again = true;
        delivery->max_in_flight = hands_off ? delivery->pushed_ahead : 0;
    } else {
        delivery->ack = consumer->poll_size > 1 ? GS_ACK_BATCH : GS_ACK_EACH;
        delivery->attempts = consumer->requeues ? GS_FOREVER : 0;
        delivery->retry_pause = REQUEUE_MS;
    }
}

static void deliver(const GsScenario *scenario, const GsConsumer *consumer, GsDelivery *delivery) {
    GsRules rules = scenario->spring.rules;
    bool simple = consumer->container == GS_OWN_THREADS;
    delivery->pushed_ahead = MAX(consumer->prefetch, consumer->poll_size);
    acknowledge(consumer, scenario->tasks[consumer->task].executor != GS_NONE, delivery);

    // With force-stop it cancels nothing, and sees the flag once it has a message or a timeout.
    delivery->cancels_at_stop = !consumer->stop_immediate;
    // Once the messages have ended no cycle would cover the empty polls, and a sweep would have to
    // play each. Without them the stop leaves other work the least time.
    bool polls =
        simple && consumer->arrivals.messages > 0 && consumer->arrivals.count == GS_FOREVER;
    delivery->wakes_at_stop = simple ? !polls : !consumer->stop_immediate;
    delivery->poll_timeout = polls ? consumer->poll_timeout : GS_FOREVER;
    delivery->leaves_the_rest = consumer->stop_immediate || returns_prefetch(rules, consumer);
    if (consumer->batch && delivery->leaves_the_rest && delivery->ack != GS_ACK_ON_RECEIPT) {
        // The listener has its batch already, and only what was pushed beyond that goes back.
        delivery->gives_whole_poll = true;
        delivery->leaves_the_rest = false;
        delivery->pushed_ahead = 0;
    }
    if (!stops_aside(rules, consumer) || consumer->join <= gs_phase_timeout(scenario))
        delivery->limit = (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, consumer->bean}, consumer->join};
}

static void wait_and_close(GsContext *context, int bean) {
    const GsConsumer *consumer = context->beans[bean].library.consumer;
    GsWaitLimit limit = {{GS_SETTING_CONSUMER_STOP, bean}, consumer->join};
    gs__plan_consumer_join(context, bean, limit);
    if (consumer->container == GS_OWN_THREADS && gs__holds(context, GS_RULE_RABBIT_INTERRUPTS)) {
        GsPlanStep *interrupt = gs__plan_consumer_step(context, GS_STEP_INTERRUPT_CONSUMER, bean);
        interrupt->setting = limit.setting;
        interrupt->period = limit.allowed;
    }
    // The listener's rejection races the channel's close, and can lose a message by winning. A
    // binding's retries hold it up.
    if (consumer->binding == NULL) {
        GsPlanStep *race = gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_INTERRUPT, bean);
        race->period = 0;
        race->hidden = true;
    }
    gs__plan_consumer_step(context, GS_STEP_DISCONNECT_CONSUMER, bean)->hidden = true;
}

static bool stop(GsContext *context, int bean) {
    bool aside =
        stops_aside(context->scenario->spring.rules, context->beans[bean].library.consumer);
    if (aside)
        gs__plan_aside(context, bean, wait_and_close);
    else
        wait_and_close(context, bean);
    return aside;
}

static void destroy(GsContext *context, int bean) {
    const GsConsumer *consumer = context->beans[bean].library.consumer;
    GsRules rules = context->scenario->spring.rules;
    // In these releases a container that is still waiting passes for active, and is stopped anew.
    if (stops_aside(rules, consumer) && !returns_prefetch(rules, consumer) &&
        consumer->join > gs_phase_timeout(context->scenario))
        gs__plan_consumer_join(context, bean,
                               (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, bean}, consumer->join});
    gs__plan_consumer_step(context, GS_STEP_DISCONNECT_CONSUMER, bean)->hidden = true;
}

const GsBeanKind gs_rabbit = {
    .name = "rabbit",
    .apply_defaults = apply_defaults,
    .setting_key = setting_key,
    .deliver = deliver,
    .stop = stop,
    .destroy = destroy,
};
