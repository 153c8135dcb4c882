// Spring's shutdown hook as a plan: the closed event, the stop phases, then each bean's
// destruction.
#pragma once

#include "sim/spring/context.h"

// Spring's hook first, then those of the application's beans.
GsPlan gs__plan_close(GsContext *context);

void gs__plan_phases(GsContext *context);

// Tomcat's part: its two members' phases, what each does when asked to stop, and its destruction.
int64_t gs__web_drain_phase(const GsContext *context);
int64_t gs__web_stop_phase(const GsContext *context);
// Returns whether the member counts the latch down later, and not at once.
bool gs__plan_web_drain(GsContext *context);
void gs__plan_web_stop(GsContext *context);
void gs__plan_web_destroy(GsContext *context);

// Each appends a step, which the caller may fill in further until it appends the next.
GsPlanStep *gs__plan_step(GsContext *context, GsPlanStepKind kind, GsSpanKind span, int bean);
GsPlanStep *gs__plan_pool_step(GsContext *context, GsPlanStepKind kind, int pool);
void gs__plan_closing(GsContext *context, int bean);
