// Durations and instants as scenarios and the command line write them. Spring's properties have
// rules of their own, which are not these.
#pragma once

#include "harness/support/diagnostic.h"
#include "sim/gracesim.h"

#define MAX_DURATION (36500 * GS_DAY)

// 250ms, 1.5s, 30m, 1h30m, 7d, 0 or PT10M: whole milliseconds, from 0 to MAX_DURATION.
bool duration_parse(const char *text, Place place, GsDuration *duration, Diagnostic **error);

// ISO 8601 with Z or an offset, to milliseconds since 1970.
bool instant_parse(const char *text, Place place, int64_t *instant, Diagnostic **error);
