// Spring's cron expressions, evaluated against a zone's table of offset changes.
#pragma once

#include "sim/model/zone.h"

// NULL if Spring would refuse the expression; *error then says why. Free both with g_free().
GsCron *gs_cron_parse(const char *expression, char **error);

// The first firing strictly after an instant, both in milliseconds since 1970; GS_FOREVER if none.
int64_t gs_cron_next(const GsCron *cron, const GsZone *zone, int64_t after);

// About what working out a firing costs, in the simulator's events.
enum { GS_CRON_COST = 4 };

// Up to when, though no further than `limit`, the firings after an instant come again one period
// later. Adds its cost to *work.
int64_t gs_cron_repeats_until(const GsCron *cron, const GsZone *zone, int64_t after, int64_t period,
                              int64_t limit, int64_t *work);

// Seconds ahead of UTC at an instant in milliseconds since 1970.
int32_t gs_zone_offset(const GsZone *zone, int64_t instant);

// Quartz's expression as one of Spring's. A year is left out, so that any clock meets
// the job; the year 2099 or later, by which people switch a job off, gives "-". NULL if Quartz
// would refuse it, and *error then says why. Free both with g_free().
char *gs_cron_from_quartz(const char *expression, char **error);
