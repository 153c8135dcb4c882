// Spring Cloud AWS's SqsMessageListenerContainer, from its release 3.0.
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

enum { MAX_DELAY_BETWEEN_POLLS_MS = 10000, NETTY_QUIET_PERIOD_MS = 2000 };

static void apply_defaults(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    bean->phase = gs_or(bean->phase, INT32_MAX);
}

static char *setting_key(const GsScenario *scenario, GsSetting setting) {
    int task = scenario->beans[setting.bean].library.consumer->task;
    return g_strdup_printf("tasks.%s.consume.shutdown-timeout", scenario->tasks[task].name);
}

// The container counts its wait in whole seconds.
static GsWaitLimit listener_limit(const GsConsumer *consumer) {
    return (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, consumer->bean},
                         consumer->join - consumer->join % GS_SECOND};
}

static void deliver(const GsScenario *scenario, const GsConsumer *consumer, GsDelivery *delivery) {
    bool hands_off = scenario->tasks[consumer->task].executor != GS_NONE;
    bool manual = consumer->commit == GS_COMMIT_MANUAL;
    bool follows_work = consumer->returns_future || (manual && !consumer->acknowledges_first);
    delivery->threads = 1;
    delivery->poll_timeout = consumer->poll_timeout;
    delivery->limit = listener_limit(consumer);
    delivery->ack = consumer->batch && !hands_off ? GS_ACK_BATCH : GS_ACK_EACH;
    delivery->gives_whole_poll = consumer->batch;
    delivery->unfinished_come_again = hands_off || manual ? follows_work : true;
    if (hands_off && consumer->returns_future) {
        delivery->max_in_flight = consumer->concurrency;
        delivery->closes_when_idle = true;
    }
    if (manual && consumer->acknowledges_first && (consumer->batch || consumer->ordered))
        delivery->ack = GS_ACK_AT_START;
    if (hands_off || consumer->batch || consumer->ordered)
        return;
    bool waits = gs_rule_holds(scenario->spring.rules, GS_RULE_SQS_AWAITS_ACKS);
    delivery->fan_out = (GsFanOut){.threads = consumer->concurrency,
                                   .patience = MAX_DELAY_BETWEEN_POLLS_MS,
                                   .ack_threshold = consumer->ack_threshold,
                                   .ack_interval = consumer->ack_interval,
                                   .ack_wait = waits ? consumer->ack_wait : 0};
}

// It waits for its listeners and its poll, then for its acknowledgements, and destroys its pool.
static void stop_container(GsContext *context, int bean) {
    const GsConsumer *consumer = context->beans[bean].library.consumer;
    GsWaitLimit limit = listener_limit(consumer);
    gs__plan_consumer_join(context, bean, limit);
    gs__plan_consumer_step(context, GS_STEP_DISCONNECT_CONSUMER, bean)->hidden = true;
    GsDelivery delivery = {0};
    deliver(context->scenario, consumer, &delivery);
    if (delivery.fan_out.ack_wait > 0)
        gs__plan_consumer_join(context, bean, (GsWaitLimit){limit.setting, consumer->ack_wait});
    GsPlanStep *interrupt = gs__plan_consumer_step(context, GS_STEP_INTERRUPT_CONSUMER, bean);
    interrupt->setting = limit.setting;
    interrupt->period = limit.allowed;
}

static bool is_beside(const GsContext *context, int bean, int other) {
    return gs_bean_kind(&context->beans[other]) == &gs_sqs &&
           context->beans[other].phase == context->beans[bean].phase;
}

// One registry stops them all side by side, and blocks until it has. The first stands for it.
static bool stop(GsContext *context, int bean) {
    for (int other = 0; other < bean; other++)
        if (is_beside(context, bean, other))
            return false;
    guint latch = context->steps->len;
    gs__plan_step(context, GS_STEP_LATCH, GS_SPAN_JOIN, bean)->hidden = true;
    for (int other = bean; other < (int)context->scenario->bean_count; other++)
        if (is_beside(context, bean, other))
            gs__plan_aside(context, other, stop_container);
    gs__plan_step(context, GS_STEP_LATCH_WAIT, GS_SPAN_JOIN, bean)->hidden = true;
    for (guint i = latch; i < context->steps->len; i++) {
        GsPlanStep *step = &g_array_index(context->steps, GsPlanStep, i);
        step->latch = (int)latch;
        step->members = (int)(context->steps->len - latch) - 2;
        step->period = GS_FOREVER;
    }
    return false;
}

// They share the SDK's client, whose event loop must be quiet for a while before it closes.
static void destroy(GsContext *context, int bean) {
    for (int other = 0; other < bean; other++)
        if (gs_bean_kind(&context->beans[other]) == &gs_sqs)
            return;
    gs__plan_step(context, GS_STEP_SLEEP, GS_SPAN_DESTROY, bean)->period = NETTY_QUIET_PERIOD_MS;
}

const GsBeanKind gs_sqs = {
    .name = "sqs",
    .apply_defaults = apply_defaults,
    .setting_key = setting_key,
    .deliver = deliver,
    .stop = stop,
    .destroy = destroy,
};
