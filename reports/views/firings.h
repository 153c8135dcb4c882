// When a cron expression fires.
#pragma once

#include "reports/report.h"

typedef struct {
    int64_t at;     // milliseconds since 1970
    int32_t offset; // of the zone then, in seconds
} Firing;

// The first of the array is the instant that the search began from, and is no firing.
void report_firings(Report *report, const char *expression, const char *zone,
                    const GArray *firings);

// ISO 8601 in UTC, to the second. Free it with g_free().
char *utc_text(int64_t at);
