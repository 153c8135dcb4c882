#include "sim/model/result.h"

#include <glib.h>

#include "sim/model/fleet_report.h"

static void free_fleet_report(GsFleetReport *report) {
    g_free(report->pods);
    g_free(report->runs);
    g_free(report->abandoned);
    g_free(report);
}

void gs_result_clear(GsResult *result) {
    for (size_t i = 0; i < result->span_count; i++)
        g_free(result->timeline[i].waited_for);
    g_free(result->timeline);
    g_free(result->tasks);
    g_free(result->measures);
    g_free(result->runs);
    g_free(result->checks);
    g_clear_pointer(&result->fleet, free_fleet_report);
    *result = (GsResult){0};
}
