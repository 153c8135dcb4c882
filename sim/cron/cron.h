// Spring's cron expressions, evaluated against a zone's table of offset changes.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t at;     // seconds since 1970
    int32_t offset; // seconds ahead of UTC from then on
} GsZoneChange;

typedef struct {
    const char *name;
    int32_t first_offset;
    const GsZoneChange *changes; // in time order
    size_t change_count;
} GsZone;

typedef struct GsCron GsCron;

// NULL if Spring would refuse the expression; *error then says why. Free both with g_free().
GsCron *gs_cron_parse(const char *expression, char **error);

// The first firing strictly after an instant, both in milliseconds since 1970; GS_FOREVER if none.
int64_t gs_cron_next(const GsCron *cron, const GsZone *zone, int64_t after);

// Seconds ahead of UTC at an instant in milliseconds since 1970.
int32_t gs_zone_offset(const GsZone *zone, int64_t instant);
