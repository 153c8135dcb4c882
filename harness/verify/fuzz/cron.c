// An expression is refused with a reason, or its firings move forward, across a half-hour change
// too.
#include "harness/support/zones/zone.h"
#include "harness/verify/fuzz/fuzz.h"

#define START INT64_C(1743800000000) // a day before Lord Howe's clocks go back

enum { FIRINGS = 5 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autofree char *why = NULL;
    g_autofree GsCron *cron = gs_cron_parse(text, &why);
    g_assert_true(!cron != !why);
    const GsZone *zone = zone_load("Australia/Lord_Howe", START, NOWHERE, NULL);
    int64_t at = START;
    for (int i = 0; cron && i < FIRINGS && at < GS_FOREVER; i++) {
        int64_t next = gs_cron_next(cron, zone, at);
        g_assert_cmpint(next, >, at);
        at = next;
    }
    return 0;
}
