#include "sim/cron/wall_time.h"

#include <glib.h>

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    DAYS_IN_400_YEARS = 146097,
    GDATE_OF_1970 = 719163,
};

static const struct {
    int seconds; // 0 where it varies
    int least;
    int count; // in the next larger unit; 0 where it varies
} UNITS[GS_CRON_UNITS] = {
    [GS_CRON_SECOND] = {1, 0, 60},  [GS_CRON_MINUTE] = {MINUTE, 0, 60},
    [GS_CRON_HOUR] = {HOUR, 0, 24}, [GS_CRON_DAY] = {DAY, 1, 0},
    [GS_CRON_MONTH] = {0, 1, 12},   [GS_CRON_WEEKDAY] = {DAY, 1, 7},
};

static int64_t floor_div(int64_t value, int64_t by) { return value / by - (value % by < 0); }

static int64_t floor_mod(int64_t value, int64_t by) { return value - floor_div(value, by) * by; }

static int32_t offset_in(const GsZone *zone, size_t period) {
    return period ? zone->changes[period - 1].offset : zone->first_offset;
}

static bool begins_after(const GsZone *zone, size_t period, int64_t instant) {
    return period > 0 && instant < zone->changes[period - 1].at;
}

static bool ends_by(const GsZone *zone, size_t period, int64_t instant) {
    return period < zone->change_count && zone->changes[period].at <= instant;
}

static void move_to_instant(GsWallTime *time, int64_t instant) {
    while (begins_after(time->zone, time->period, instant))
        time->period--;
    while (ends_by(time->zone, time->period, instant))
        time->period++;
    time->local = instant + offset_in(time->zone, time->period);
}

static bool shows(const GsZone *zone, size_t period, int64_t local) {
    int64_t instant = local - offset_in(zone, period);
    return !begins_after(zone, period, instant) && !ends_by(zone, period, instant);
}

static void move_to_local(GsWallTime *time, int64_t local) {
    const GsZone *zone = time->zone;
    int32_t preferred = offset_in(zone, time->period);
    if (shows(zone, time->period, local)) {
        time->local = local;
        return;
    }
    // No offset reaches a day, so this starts at or before the first period that can show it.
    move_to_instant(time, local - DAY);
    size_t first = time->period;
    while (ends_by(zone, first, local - offset_in(zone, first)))
        first++;
    int32_t offset = offset_in(zone, first);
    if (!shows(zone, first, local))
        offset = offset_in(zone, first - 1);
    else if (first < zone->change_count && offset_in(zone, first + 1) == preferred &&
             shows(zone, first + 1, local))
        offset = preferred;
    move_to_instant(time, local - offset);
}

// The calendar repeats every 400 years, which keeps any time within GDate's range.
static GDate date_of(const GsWallTime *time) {
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date,
                      GDATE_OF_1970 + floor_mod(floor_div(time->local, DAY), DAYS_IN_400_YEARS));
    return date;
}

GsWallTime gs__wall_after(const GsZone *zone, int64_t instant) {
    GsWallTime time = {.zone = zone, .past_tick = true};
    int64_t second = floor_div(instant, 1000);
    for (size_t end = zone->change_count; time.period < end;) {
        size_t middle = (time.period + end) / 2;
        if (ends_by(zone, middle, second))
            time.period = middle + 1;
        else
            end = middle;
    }
    move_to_instant(&time, second);
    return time;
}

int32_t gs_zone_offset(const GsZone *zone, int64_t instant) {
    return offset_in(zone, gs__wall_after(zone, instant).period);
}

int64_t gs__wall_instant(const GsWallTime *time) {
    return time->local - offset_in(time->zone, time->period);
}

bool gs__wall_before(const GsWallTime *a, const GsWallTime *b) {
    return 2 * gs__wall_instant(a) + a->past_tick < 2 * gs__wall_instant(b) + b->past_tick;
}

int gs__wall_get(const GsWallTime *time, GsCronUnit unit) {
    switch (unit) {
    case GS_CRON_SECOND:
        return (int)floor_mod(time->local, MINUTE);
    case GS_CRON_MINUTE:
        return (int)floor_mod(time->local, HOUR) / MINUTE;
    case GS_CRON_HOUR:
        return (int)floor_mod(time->local, DAY) / HOUR;
    case GS_CRON_WEEKDAY: // 1970 began on a Thursday
        return (int)floor_mod(floor_div(time->local, DAY) + 3, 7) + 1;
    default: {
        GDate date = date_of(time);
        return unit == GS_CRON_DAY ? g_date_get_day(&date) : (int)g_date_get_month(&date);
    }
    }
}

int gs__wall_least(GsCronUnit unit) { return UNITS[unit].least; }

int gs__wall_greatest(const GsWallTime *time, GsCronUnit unit) {
    if (unit != GS_CRON_DAY)
        return UNITS[unit].least + UNITS[unit].count - 1;
    GDate date = date_of(time);
    return g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date));
}

static void turn_clock(GsWallTime *time, GsCronUnit unit, int64_t amount) {
    int64_t seconds = amount * UNITS[unit].seconds;
    if (unit == GS_CRON_MONTH) {
        GDate from = date_of(time), to = from;
        if (amount < 0)
            g_date_subtract_months(&to, -amount);
        else
            g_date_add_months(&to, amount);
        seconds = (int64_t)g_date_days_between(&from, &to) * DAY;
    }
    move_to_local(time, time->local + seconds);
}

void gs__wall_set(GsWallTime *time, GsCronUnit unit, int value) {
    turn_clock(time, unit, value - gs__wall_get(time, unit));
}

void gs__wall_add(GsWallTime *time, GsCronUnit unit, int64_t amount) {
    if (unit <= GS_CRON_HOUR)
        move_to_instant(time, gs__wall_instant(time) + amount * UNITS[unit].seconds);
    else
        turn_clock(time, unit, amount);
}

void gs__wall_wrap(GsWallTime *time, GsCronUnit unit) {
    if (unit <= GS_CRON_DAY)
        gs__wall_add(time, unit + 1, 1);
    else
        gs__wall_add(time, unit, UNITS[unit].count);
    gs__wall_set(time, unit, UNITS[unit].least);
}

void gs__wall_clear_below(GsWallTime *time, GsCronUnit unit) {
    for (int smaller = (unit == GS_CRON_WEEKDAY ? GS_CRON_DAY : (int)unit) - 1; smaller >= 0;
         smaller--)
        gs__wall_set(time, smaller, UNITS[smaller].least);
    time->past_tick = false;
}

void gs__wall_to_midnight(GsWallTime *time) {
    move_to_local(time, floor_div(time->local, DAY) * DAY);
    time->past_tick = false;
}
