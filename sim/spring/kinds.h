// The kinds of Spring's and the JDK's own classes.
#pragma once

#include "sim/spring/context.h"

extern const GsBeanKind gs__task_scheduler;
extern const GsBeanKind gs__task_executor;
extern const GsBeanKind gs__simple_scheduler;
extern const GsBeanKind gs__simple_executor;
extern const GsBeanKind gs__jdk_timer;
extern const GsBeanKind gs__jdk_pool;
extern const GsBeanKind gs__lifecycle;
extern const GsBeanKind gs__resource;
extern const GsBeanKind gs__plain_bean;

// What the six pool classes share.
void gs__apply_pool_defaults(const GsScenario *scenario, GsBean *bean);
GsPoolSpec gs__pool_spec(const GsContext *context, int bean, GsPoolKind kind);
bool gs__pool_joins_phase(const GsContext *context, int bean);
void gs__plan_await(GsContext *context, int pool, GsDuration period, GsSettingKind setting);
