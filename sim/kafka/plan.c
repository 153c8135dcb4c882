#include "sim/kafka/plan.h"

#include "sim/kafka/outcome.h"
#include "sim/spring/close.h"

// A join is a latch with one member.
static void plan_join(GsContext *context, const GsConsumer *consumer) {
    static const GsPlanStepKind kinds[] = {GS_STEP_LATCH, GS_STEP_MEMBER_CONSUMER,
                                           GS_STEP_LATCH_WAIT};
    int latch = (int)context->steps->len;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GsPlanStep *step = gs__plan_step(context, kinds[i], GS_SPAN_JOIN, consumer->bean);
        step->latch = latch;
        step->members = 1;
        step->period = consumer->join;
        step->setting = gs__consumer_bound(context->scenario, consumer).setting;
        step->hidden = kinds[i] != GS_STEP_MEMBER_CONSUMER;
    }
}

bool gs__plan_consumers(GsContext *context, int owner, GsConsumerStop place) {
    guint before = context->steps->len;
    for (size_t bean = 0; bean < context->scenario->bean_count; bean++) {
        const GsConsumer *consumer = context->beans[bean].consumer;
        if (consumer != NULL && consumer->owner == owner && consumer->stopped_by == place)
            plan_join(context, consumer);
    }
    return context->steps->len > before;
}
