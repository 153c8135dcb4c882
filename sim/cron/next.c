// The search for a firing: let each field move the time on, until none does.
#include "sim/cron/expression.h"
#include "sim/model/duration.h"

static const GsCronUnit LARGEST_FIRST[GS_CRON_UNITS] = {
    GS_CRON_WEEKDAY, GS_CRON_MONTH, GS_CRON_DAY, GS_CRON_HOUR, GS_CRON_MINUTE, GS_CRON_SECOND,
};

static bool seek_field(const GsCron *cron, GsCronUnit unit, GsWallTime *time) {
    size_t first = cron->first_term[unit], end = cron->first_term[unit + 1];
    if (first == end)
        return true;
    GsWallTime start = *time;
    bool found = false;
    for (size_t i = first; i < end; i++) {
        GsWallTime candidate = start;
        if (gs__cron_seek(&cron->terms[i], unit, &candidate) &&
            (!found || gs__wall_before(&candidate, time))) {
            *time = candidate;
            found = true;
        }
    }
    return found;
}

static int64_t search(const GsCron *cron, const GsZone *zone, int64_t after) {
    GsWallTime time = gs__wall_after(zone, after);
    for (int pass = 0; pass < GS_CRON_PATIENCE; pass++) {
        int64_t before = gs__wall_instant(&time);
        for (int i = 0; i < GS_CRON_UNITS; i++)
            if (!seek_field(cron, LARGEST_FIRST[i], &time))
                return GS_FOREVER;
        if (time.past_tick) {
            gs__wall_add(&time, GS_CRON_SECOND, 1);
            time.past_tick = false;
        } else if (pass > 0 && gs__wall_instant(&time) == before) {
            return before < GS_FOREVER / GS_SECOND ? before * GS_SECOND : GS_FOREVER;
        }
    }
    return GS_FOREVER;
}

// Spring's search can end in the past (at a half-hour change, or for L-30 in a short month), where
// a real scheduler runs the task in a tight loop until the clock has moved on. This goes straight
// to where the search next points ahead, in steps that grow so that it ends soon.
int64_t gs_cron_next(const GsCron *cron, const GsZone *zone, int64_t after) {
    for (GsDuration wait = 0; wait < GS_CRON_PATIENCE * GS_DAY; wait += GS_SECOND + wait / 32) {
        int64_t firing = search(cron, zone, gs_add(after, wait));
        if (firing > after || firing == GS_FOREVER)
            return firing;
    }
    return GS_FOREVER;
}
