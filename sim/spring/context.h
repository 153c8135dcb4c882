// Turns a scenario into a blueprint, as Boot turns a configuration into a running context: beans
// become JDK pools, tasks become routes through them, and the close becomes a plan.
#pragma once

#include "sim/engine/world.h"

GsBlueprint *gs__blueprint_new(const GsScenario *scenario);
void gs__blueprint_free(GsBlueprint *blueprint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsBlueprint, gs__blueprint_free)

// A bean's pools, or GS_NONE. All are the same but in a SimpleAsyncTaskScheduler.
typedef struct {
    int triggers;
    int fixed_delay;
    int workers;
} GsBeanPools;

// What the builders of the plan share.
typedef struct {
    const GsScenario *scenario;
    const GsPoolSpec *pools;
    const GsBean *beans; // in force
    const GsBeanPools *pools_of;
    int web_pool; // or GS_NONE
    bool has_annotated;
    GArray *steps;
} GsContext;

static inline bool gs__holds(const GsContext *context, GsRule rule) {
    return gs_rule_holds(context->scenario->spring.rules, rule);
}

static inline bool gs__is_thread_pool(const GsBean *bean) {
    return bean->type == GS_TASK_SCHEDULER || bean->type == GS_TASK_EXECUTOR;
}

// Spring leaves a late pool alone until it destroys it.
static inline bool gs__is_late(const GsBean *bean) {
    return gs__is_thread_pool(bean) && (bean->wait_for_tasks || bean->accept_after_close);
}
