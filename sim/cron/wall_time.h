// A date and time in a zone, with java.time's arithmetic: hours and less are added to the instant,
// days and more to the wall clock. A wall time in a gap moves on by the gap's length; one that
// occurs twice keeps the offset it came from if it can, and is otherwise the earlier.
#pragma once

#include <stdbool.h>

#include "sim/cron/cron.h"

// In the order of an expression's fields. Weekdays run from Monday, 1, to Sunday, 7.
typedef enum {
    GS_CRON_SECOND,
    GS_CRON_MINUTE,
    GS_CRON_HOUR,
    GS_CRON_DAY,
    GS_CRON_MONTH,
    GS_CRON_WEEKDAY,
} GsCronUnit;

enum { GS_CRON_UNITS = GS_CRON_WEEKDAY + 1, GS_FRIDAY = 5, GS_SATURDAY = 6, GS_SUNDAY = 7 };

typedef struct {
    const GsZone *zone;
    size_t period;  // how many of the zone's changes lie behind
    int64_t local;  // seconds since 1970 on the wall clock
    bool past_tick; // some way into that second
} GsWallTime;

// Just after an instant in milliseconds.
GsWallTime gs__wall_after(const GsZone *zone, int64_t instant);
// In seconds since 1970.
int64_t gs__wall_instant(const GsWallTime *time);
bool gs__wall_before(const GsWallTime *a, const GsWallTime *b);

int gs__wall_get(const GsWallTime *time, GsCronUnit unit);
int gs__wall_least(GsCronUnit unit);
// The days in this month, and so on.
int gs__wall_greatest(const GsWallTime *time, GsCronUnit unit);

void gs__wall_set(GsWallTime *time, GsCronUnit unit, int value);
void gs__wall_add(GsWallTime *time, GsCronUnit unit, int64_t amount);
// On to the unit's least value in the next larger unit; smaller units stay as they are.
void gs__wall_wrap(GsWallTime *time, GsCronUnit unit);
// Sets each smaller unit to its least value, the largest first.
void gs__wall_clear_below(GsWallTime *time, GsCronUnit unit);
void gs__wall_to_midnight(GsWallTime *time);
