// When a platform sends SIGTERM and SIGKILL. It knows nothing of what runs inside the process.
#pragma once

#include "sim/model/scenario.h"

// The first is the default.
const GsPlatformKind *gs_platform_kinds(size_t *count);
// NULL for an unknown name.
const GsPlatformKind *gs_platform_kind(const char *name);

GsDeadlines gs_platform_deadlines(const GsPlatform *platform);

// Moves each call whose time is not known to the last moment before a stop at 0 reaches the JVM.
// Any earlier, it would get time during the hook that a real call may not.
void gs_time_unknown_calls(const GsScenario *scenario, GsTask *tasks);
