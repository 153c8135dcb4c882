// spring-jms's DefaultMessageListenerContainer.
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

// Artemis's default. Brokers differ, and after the last attempt the message is a dead letter.
enum { DELIVERY_ATTEMPTS = 10 };

static void apply_defaults(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    bean->phase = gs_or(bean->phase, INT32_MAX);
}

static char *setting_key(const GsScenario *scenario, GsSetting setting) {
    int task = scenario->beans[setting.bean].library.consumer->task;
    return g_strdup_printf("tasks.%s.consume.receive-timeout", scenario->tasks[task].name);
}

// What the broker's client has buffered goes back untouched, so one message is at stake.
static void deliver(const GsScenario *scenario G_GNUC_UNUSED, const GsConsumer *consumer,
                    GsDelivery *delivery) {
    bool rolls_back = consumer->commit == GS_COMMIT_ON_SUCCESS;
    delivery->prefetch = 1;
    delivery->poll_timeout = consumer->poll_timeout;
    delivery->ack = rolls_back ? GS_ACK_EACH : GS_ACK_ON_RECEIPT;
    delivery->attempts = rolls_back ? DELIVERY_ATTEMPTS : 0;
}

// It takes a thread that is still busy after one receive timeout for stuck in receive().
static void destroy(GsContext *context, int bean) {
    GsDuration timeout = context->beans[bean].library.consumer->poll_timeout;
    GsWaitLimit limit = {{GS_SETTING_CONSUMER_STOP, bean}, timeout};
    gs__plan_consumer_join(context, bean, limit);
    GsPlanStep *interrupt = gs__plan_consumer_step(context, GS_STEP_INTERRUPT_CONSUMER, bean);
    interrupt->setting = (GsSetting){GS_SETTING_PHASE_TIMEOUT, GS_NONE};
    interrupt->period = gs_phase_timeout(context->scenario);
    limit.allowed = gs__holds(context, GS_RULE_JMS_GIVES_UP) ? timeout : GS_FOREVER;
    gs__plan_consumer_join(context, bean, limit);
}

const GsBeanKind gs_jms = {
    .name = "jms",
    .apply_defaults = apply_defaults,
    .setting_key = setting_key,
    .deliver = deliver,
    .stop = gs__plan_consumer_stop,
    .destroy = destroy,
};
