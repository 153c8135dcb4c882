// What Boot makes of the properties and the listed beans.
#pragma once

#include "sim/spring/kind.h"

// The bean with its type decided and no field left GS_UNSET. Unbounded sizes are GS_FOREVER.
GsBean gs_bean_in_force(const GsScenario *scenario, int bean);

GsDuration gs_phase_timeout(const GsScenario *scenario);
bool gs_web_is_graceful(const GsScenario *scenario);
// Whether the property is set, and both Boot and Java have them.
bool gs_uses_virtual_threads(const GsScenario *scenario);
// What the action comes to on this Boot and Java; never GS_DO_INFERRED.
GsActionKind gs_action_in_force(const GsScenario *scenario, GsActionKind action);

// Every bean's index, first created to last; they are destroyed in reverse. Free with g_free().
int *gs_creation_order(const GsScenario *scenario);

// Whether a consumer acknowledges messages whose work still waits for its executor.
bool gs_commits_at_hand_off(const GsScenario *scenario, const GsTask *task);
// The most that one of a consumer's threads works through once it is asked to stop.
int64_t gs_messages_left_to_work(const GsScenario *scenario, const GsTask *task);
// The share of its executor's threads that a consumer needs. Above 1 the queue grows without end.
// It is 0 where something else bounds the queue, or there is none.
double gs_consumer_load(const GsScenario *scenario, const GsTask *task);

// Such as "platform.grace", a Spring property or "beans.workers.await-termination-period"; NULL for
// GS_SETTING_NONE. Free it with g_free().
char *gs_setting_key(const GsScenario *scenario, GsSetting setting);
