// systemd services.
#pragma once

#include "harness/deployment/common/reading.h"

// Adds a candidate for the unit. Paths are the unit's and then its drop-ins', weakest first.
void systemd_list(Reading *reading, const GPtrArray *paths);
