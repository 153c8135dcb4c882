// Time zones, named as Java names them, as the tables of offset changes that the simulator reads.
// Region names come from the system's tzdata; the host's own zone is never consulted.
#pragma once

#include "harness/support/diagnostic.h"
#include "harness/support/times.h"
#include "sim/gracesim.h"

// Takes Europe/London, UTC, GMT+2 (two hours ahead), +05:30 or one of Java's short IDs such as PST.
// The table covers MAX_DURATION from an instant in milliseconds since 1970. It is shared, and lives
// as long as the process.
const GsZone *zone_load(const char *name, int64_t from, Place place, Diagnostic **error);
