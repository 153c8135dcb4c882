// What the consumers of all libraries share: who stops them, and who waits.
#include "sim/spring/parts.h"

static GsWaitLimit limit_of(const GsScenario *scenario, const GsConsumer *consumer) {
    if (consumer->stopped_by == GS_STOPPED_IN_PHASE)
        return (GsWaitLimit){{GS_SETTING_PHASE_TIMEOUT, GS_NONE}, gs_phase_timeout(scenario)};
    return (GsWaitLimit){{GS_SETTING_CONSUMER_STOP, consumer->bean},
                         consumer->stopped_by == GS_STOPPED_NEVER ? GS_UNSET : consumer->join};
}

static GsDelivery delivery_of(const GsScenario *scenario, const GsConsumer *consumer) {
    GsDelivery delivery = {
        .arrivals = consumer->arrivals,
        .threads = consumer->concurrency,
        .prefetch = consumer->poll_size,
        .poll_timeout = GS_FOREVER,
        .close_takes = consumer->close_takes,
        .limit = limit_of(scenario, consumer),
    };
    gs_bean_kind(&scenario->beans[consumer->bean])->deliver(scenario, consumer, &delivery);
    return delivery;
}

GsDelivery *gs__deliveries(const GsContext *context, int *poller_count) {
    const GsScenario *scenario = context->scenario;
    GsDelivery *deliveries = g_new0(GsDelivery, scenario->task_count + 1);
    *poller_count = 0;
    for (size_t task = 0; task < scenario->task_count; task++) {
        const GsConsumer *consumer = scenario->tasks[task].consumer;
        if (consumer == NULL)
            continue;
        deliveries[task] = delivery_of(scenario, consumer);
        deliveries[task].first_poller = *poller_count;
        *poller_count += deliveries[task].threads;
    }
    return deliveries;
}

bool gs__consumer_joins_phase(const GsContext *context, int bean) {
    return context->beans[bean].library.consumer->stopped_by == GS_STOPPED_IN_PHASE;
}

bool gs__plan_consumer_stop(GsContext *context, int bean) {
    gs__plan_closing(context, bean);
    gs__plan_step(context, GS_STEP_MEMBER_CONSUMER, GS_SPAN_MEMBER, bean)->task =
        context->beans[bean].library.consumer->task;
    return true;
}

GsPlanStep *gs__plan_consumer_step(GsContext *context, GsPlanStepKind kind, int bean) {
    GsSpanKind span = kind == GS_STEP_INTERRUPT_CONSUMER ? GS_SPAN_INTERRUPT : GS_SPAN_DISCONNECT;
    GsPlanStep *step = gs__plan_step(context, kind, span, bean);
    step->task = context->beans[bean].library.consumer->task;
    return step;
}

// A join is a latch with one member.
void gs__plan_consumer_join(GsContext *context, int bean, GsWaitLimit limit) {
    static const GsPlanStepKind kinds[] = {GS_STEP_LATCH, GS_STEP_MEMBER_CONSUMER,
                                           GS_STEP_LATCH_WAIT};
    int latch = (int)context->steps->len;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GsPlanStep *step = gs__plan_step(context, kinds[i], GS_SPAN_JOIN, bean);
        step->task = context->beans[bean].library.consumer->task;
        step->latch = latch;
        step->members = 1;
        step->period = limit.allowed;
        step->setting = limit.setting;
        step->hidden = kinds[i] != GS_STEP_MEMBER_CONSUMER;
    }
}

void gs__plan_consumers(GsContext *context, int owner, GsConsumerStop place) {
    for (int bean = 0; bean < (int)context->scenario->bean_count; bean++) {
        const GsConsumer *consumer = gs_bean_consumer(&context->beans[bean]);
        if (consumer != NULL && consumer->owner == owner && consumer->stopped_by == place)
            gs__plan_consumer_join(context, bean, limit_of(context->scenario, consumer));
    }
}

bool gs_commits_at_hand_off(const GsScenario *scenario, const GsTask *task) {
    GsDelivery delivery = delivery_of(scenario, task->consumer);
    return task->executor != GS_NONE && !delivery.unfinished_come_again &&
           delivery.ack != GS_ACK_BY_WORK;
}

int64_t gs_messages_left_to_work(const GsScenario *scenario, const GsTask *task) {
    GsDelivery delivery = delivery_of(scenario, task->consumer);
    return delivery.leaves_the_rest ? 1 : MAX(delivery.prefetch, delivery.pushed_ahead);
}

double gs_consumer_load(const GsScenario *scenario, const GsTask *task) {
    const GsArrivals *arrivals = &task->consumer->arrivals;
    if (task->executor == GS_NONE || arrivals->count < GS_FOREVER ||
        delivery_of(scenario, task->consumer).max_in_flight > 0)
        return 0;
    GsBean bean = gs_bean_in_force(scenario, task->executor);
    if (!gs_bean_is(&bean, GS_SPRING_POOL | GS_JDK_EXECUTOR) ||
        bean.pool.queue_capacity < INT32_MAX)
        return 0;
    return gs_usual_work(task) * (double)arrivals->messages /
           ((double)arrivals->per * (double)MAX(bean.pool.core_size, 1));
}
