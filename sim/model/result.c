#include "sim/model/result.h"

#include <glib.h>

void gs_result_clear(GsResult *result) {
    for (size_t i = 0; i < result->span_count; i++) {
        g_free(result->timeline[i].waited_for);
    }
    g_free(result->timeline);
    g_free(result->tasks);
    g_free(result->measures);
    g_free(result->runs);
    g_free(result->checks);
    *result = (GsResult){0};
}
