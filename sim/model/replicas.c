#include "sim/model/replicas.h"

#include <glib.h>

bool gs_has_lock_measures(const GsScenario *scenario, int task) {
    GsTrigger trigger = scenario->tasks[task].trigger;
    bool periodic = trigger == GS_CRON || trigger == GS_FIXED_RATE || trigger == GS_FIXED_DELAY;
    return periodic && (scenario->replicas || scenario->tasks[task].lock);
}

GsMeasure gs_lock_measure(int task, GsLockMeasure kind) {
    static const char *const names[] = {
        [GS_FIRINGS] = "firings",         [GS_MISSED] = "missed",
        [GS_UNFINISHED] = "unfinished",   [GS_DUPLICATED] = "duplicated",
        [GS_OVERLAPPING] = "overlapping", [GS_STUCK] = "stuck",
    };
    return (GsMeasure){
        .group = GS_LOCK_GROUP,
        .task = task,
        .kind = (int)kind,
        .name = names[kind],
        .is_duration = kind == GS_STUCK,
        .is_loss = kind != GS_FIRINGS,
        .at_most = GS_UNSET,
    };
}

bool gs_is_lock_measure(const GsMeasure *measure) {
    return g_str_equal(measure->group, GS_LOCK_GROUP);
}

GsDuration gs_skew_spread(const GsReplicas *replicas) {
    GsDuration least = GS_FOREVER;
    GsDuration most = -GS_FOREVER;
    for (int i = 0; i < replicas->count; i++) {
        least = MIN(least, replicas->clock_skew[i]);
        most = MAX(most, replicas->clock_skew[i]);
    }
    return most - least;
}
