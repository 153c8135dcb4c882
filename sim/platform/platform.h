// When a platform sends SIGTERM and SIGKILL. It knows nothing of what runs inside the process.
#pragma once

#include "sim/model/platform.h"

// The first is the default.
const GsPlatformKind *gs_platform_kinds(size_t *count);
// NULL for an unknown name.
const GsPlatformKind *gs_platform_kind(const char *name);

GsDeadlines gs_platform_deadlines(const GsPlatform *platform);
