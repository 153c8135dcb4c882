// The context while its blueprint is being built, and what a kind of bean may do to it.
#pragma once

#include "sim/engine/world.h"
#include "sim/spring/beans.h"
#include "sim/spring/rules.h"

typedef struct GsContext {
    const GsScenario *scenario;
    const GsBean *beans; // in force
    const GsBeanPools *pools_of;
    int web_pool; // GS_NONE without requests
    bool has_annotated;
    GArray *pools;    // of GsPoolSpec
    GArray *steps;    // of GsPlanStep
    GArray *asides;   // of GsAside
    GArray *own_code; // of GsOwnCode
} GsContext;

static inline bool gs__holds(const GsContext *context, GsRule rule) {
    return gs_rule_holds(context->scenario->spring.rules, rule);
}

// The pool that runs a bean's work, or the web server's.
static inline int gs__workers(const GsContext *context, int bean) {
    return bean == GS_WEB_SERVER ? context->web_pool : context->pools_of[bean].workers;
}

// Returns the pool's index.
int gs__add_pool(GsContext *context, GsPoolSpec spec);
// For a bean that has just this one.
GsBeanPools gs__add_only_pool(GsContext *context, GsPoolSpec spec);

// Each appends a step, which the caller may fill in further until it appends the next.
GsPlanStep *gs__plan_step(GsContext *context, GsPlanStepKind kind, GsSpanKind span, int bean);
GsPlanStep *gs__plan_pool_step(GsContext *context, GsPlanStepKind kind, int pool);
// From here on, work that uses the bean fails. Every bean's destruction begins with this.
void gs__plan_closing(GsContext *context, int bean);

// Cancels the tasks of a bean with GS_OWN_TRIGGERS.
GsPlanStep *gs__plan_cancel(GsContext *context, int bean);

// A member of a phase whose steps run beside the hook, and which has stopped when they end.
typedef struct {
    int member;
    int bean;
    void (*plan)(GsContext *context, int bean);
} GsAside;

// The function is called later, to append those steps. The kind's `stop` then returns true.
void gs__plan_aside(GsContext *context, int bean, void (*plan)(GsContext *context, int bean));

// A resource closes in its phase if it has one, and else at its destruction.
bool gs__resource_joins_phase(const GsContext *context, int bean);
bool gs__stop_resource(GsContext *context, int bean);
void gs__destroy_resource(GsContext *context, int bean);
#define GS_CLOSES_AS_RESOURCE                                                                      \
    .joins_phase = gs__resource_joins_phase, .stop = gs__stop_resource,                            \
    .destroy = gs__destroy_resource

// These take a bean that stands for a consumer.

// Asks it to stop, as a member of its phase. It returns true, and so can be a kind's `stop`.
bool gs__plan_consumer_stop(GsContext *context, int bean);
// Asks it to stop, and blocks the hook until it has or the time is up.
void gs__plan_consumer_join(GsContext *context, int bean, GsWaitLimit limit);
// A step of the kind GS_STEP_INTERRUPT_CONSUMER or GS_STEP_DISCONNECT_CONSUMER.
GsPlanStep *gs__plan_consumer_step(GsContext *context, GsPlanStepKind kind, int bean);
// Whether it is stopped in its phase; a kind's `joins_phase`.
bool gs__consumer_joins_phase(const GsContext *context, int bean);
