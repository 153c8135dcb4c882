// For how long a cron's firings repeat after a given period.
#include <glib.h>

#include "sim/cron/cron.h"
#include "sim/cron/expression.h"
#include "sim/model/duration.h"

static bool restricts(const GsCron *cron, GsCronUnit unit) {
    return cron->first_term[unit] != cron->first_term[unit + 1];
}

// After how long the expression repeats while the zone's offset stays the same.
static GsDuration own_period(const GsCron *cron) {
    if (restricts(cron, GS_CRON_MONTH) || restricts(cron, GS_CRON_DAY))
        return GS_FOREVER;
    for (size_t i = cron->first_term[GS_CRON_WEEKDAY]; i < cron->first_term[GS_CRON_WEEKDAY + 1];
         i++)
        if (cron->terms[i].kind != GS_TERM_VALUES)
            return GS_FOREVER;
    if (restricts(cron, GS_CRON_WEEKDAY))
        return 7 * GS_DAY;
    if (restricts(cron, GS_CRON_HOUR))
        return GS_DAY;
    return restricts(cron, GS_CRON_MINUTE) ? GS_HOUR : GS_MINUTE;
}

static int64_t next_change(const GsZone *zone, int64_t after) {
    size_t low = 0;
    for (size_t high = zone->change_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (zone->changes[middle].at * GS_SECOND > after)
            high = middle;
        else
            low = middle + 1;
    }
    return low < zone->change_count ? zone->changes[low].at * GS_SECOND : GS_FOREVER;
}

int64_t gs_cron_repeats_until(const GsCron *cron, const GsZone *zone, int64_t after, int64_t period,
                              int64_t limit, int64_t *work) {
    // A search near a change of offset can land oddly, so firings there are compared one by one.
    const GsDuration unsettled = 3 * GS_HOUR;
    GsDuration own = own_period(cron);
    int64_t checked_from = after;
    while (after + period < limit) {
        int64_t early = gs_cron_next(cron, zone, after);
        int64_t late = gs_cron_next(cron, zone, after + period);
        *work += 2 * GS_CRON_COST;
        if (late - early != period)
            return MIN(limit, MIN(gs_add(early, period), late));
        after = early;
        if (after - checked_from > own) {
            int64_t change = next_change(zone, checked_from - unsettled);
            after = MAX(after, change - unsettled - period - own);
            checked_from = after;
        }
    }
    return limit;
}
