// A time zone as its table of offset changes, and a parsed cron, which only sim/cron looks into.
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
