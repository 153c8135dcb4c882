// A worker of a library that has no model of its own, as its user describes it.
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

static void apply_defaults(const GsScenario *scenario G_GNUC_UNUSED, GsBean *bean) {
    bean->phase = gs_or(bean->phase, INT32_MAX);
}

static char *setting_key(const GsScenario *scenario, GsSetting setting) {
    const GsConsumer *consumer = scenario->beans[setting.bean].library.consumer;
    return g_strdup_printf("tasks.%s.consume.%s", scenario->tasks[consumer->task].name,
                           consumer->stopped_by == GS_STOPPED_NEVER ? "stopped-by"
                                                                    : "shutdown-timeout");
}

static void deliver(const GsScenario *scenario G_GNUC_UNUSED, const GsConsumer *consumer,
                    GsDelivery *delivery) {
    delivery->ack = consumer->commit == GS_COMMIT_BEFORE_WORK ? GS_ACK_ON_RECEIPT
                    : consumer->commit == GS_COMMIT_BATCH     ? GS_ACK_BATCH
                                                              : GS_ACK_EACH;
    delivery->unfinished_come_again = consumer->commit == GS_COMMIT_ON_SUCCESS;
    delivery->wakes_at_stop = true;
    delivery->leaves_the_rest = consumer->stop_immediate;
    if (consumer->stopped_by == GS_STOPPED_IN_PHASE)
        delivery->limit = (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, consumer->bean}, consumer->join};
}

static void interrupt_if(GsContext *context, int bean, GsConsumerStop place) {
    const GsConsumer *consumer = context->beans[bean].library.consumer;
    if (!consumer->interrupts || consumer->stopped_by != place)
        return;
    GsPlanStep *step = gs__plan_consumer_step(context, GS_STEP_INTERRUPT_CONSUMER, bean);
    step->setting = (GsSetting){GS_SETTING_CONSUMER_STOP, bean};
    step->period = consumer->join;
}

static void wait_and_interrupt(GsContext *context, int bean) {
    GsDuration timeout = context->beans[bean].library.consumer->join;
    gs__plan_consumer_join(context, bean, (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, bean}, timeout});
    interrupt_if(context, bean, GS_STOPPED_IN_PHASE);
}

static bool stop(GsContext *context, int bean) {
    bool blocks = context->beans[bean].library.consumer->stop_blocks;
    if (blocks)
        wait_and_interrupt(context, bean);
    else
        gs__plan_aside(context, bean, wait_and_interrupt);
    return !blocks;
}

// In these two places the context has already joined it.
static void destroy(GsContext *context, int bean) {
    interrupt_if(context, bean, GS_STOPPED_IN_PRE_DESTROY);
}

static void hook(GsContext *context, int bean) { interrupt_if(context, bean, GS_STOPPED_IN_HOOK); }

const GsBeanKind gs_other = {
    .name = "other",
    .apply_defaults = apply_defaults,
    .setting_key = setting_key,
    .deliver = deliver,
    .joins_phase = gs__consumer_joins_phase,
    .stop = stop,
    .destroy = destroy,
    .hook = hook,
};
