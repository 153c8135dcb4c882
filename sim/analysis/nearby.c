#include "sim/analysis/nearby.h"

#include "sim/analysis/expect.h"
#include "sim/analysis/verdict.h"
#include "sim/engine/life.h"

static bool fails_a_check(const GsWorld *stopped, const GsResult *passed) {
    const GsScenario *scenario = stopped->blueprint->scenario;
    g_autofree GsTaskResult *tasks = g_new(GsTaskResult, scenario->task_count);
    g_autofree int64_t *measures = g_new0(int64_t, scenario->measure_count);
    GsResult result = {.tasks = tasks, .measures = measures};
    gs__read_verdict(stopped, passed->history, &result);
    for (size_t i = 0; i < passed->check_count; i++) {
        GsCheck check = passed->checks[i];
        gs__judge_instant(scenario, &result, &check);
        if (!check.passed)
            return true;
    }
    return false;
}

GsDuration gs__nearest_failure(GsWorld *steady, const GsResult *result) {
    g_autoptr(GsWorld) stopped = gs__world_new(steady->blueprint, result->life, steady->max_events);
    GsInstant stop_at = result->stop_at;
    GsDuration nearest = 0;
    GsInstant end = stop_at + GS_THIN_MARGIN;
    for (GsInstant at = gs__nearby_from(stop_at);
         at < end && gs__life_advance(steady, at) == GS_OK;) {
        gs__world_copy(stopped, steady);
        if (gs__life_stop(stopped, at) != GS_OK)
            break;
        steady->jvm.events = stopped->jvm.events;
        GsInstant next = gs_add(at, stopped->clock.slack);
        // The piece that holds the stop can fail only on a time, which has a margin of its own.
        if ((next <= stop_at || at > stop_at) && fails_a_check(stopped, result)) {
            nearest = (at > stop_at ? at : next - 1) - stop_at;
            end = stop_at + ABS(nearest);
        }
        at = next;
    }
    return nearest;
}
