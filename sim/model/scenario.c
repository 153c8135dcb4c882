#include "sim/model/scenario.h"

GsProperties gs_properties_new(void) {
    return (GsProperties){
        .phase_timeout = GS_UNSET,
        .shutdown_hook = GS_UNSET,
        .lazy_initialization = GS_UNSET,
        .virtual_threads = GS_UNSET,
        .graceful_web = GS_UNSET,
        .web_threads = GS_UNSET,
        .scheduler_size = GS_UNSET,
        .scheduler_await = GS_UNSET,
        .scheduler_period = GS_UNSET,
        .scheduler_limit = GS_UNSET,
        .executor_core_size = GS_UNSET,
        .executor_max_size = GS_UNSET,
        .executor_queue = GS_UNSET,
        .executor_keep_alive = GS_UNSET,
        .executor_core_timeout = GS_UNSET,
        .executor_accept_late = GS_UNSET,
        .executor_await = GS_UNSET,
        .executor_period = GS_UNSET,
        .executor_limit = GS_UNSET,
    };
}

const char *gs_outcome_name(GsOutcome outcome) {
    static const char *const names[] = {
        [GS_KILLED] = "killed",   [GS_INTERRUPTED] = "interrupted", [GS_FAILED] = "failed",
        [GS_DROPPED] = "dropped", [GS_REJECTED] = "rejected",       [GS_COMPLETED] = "completed",
        [GS_IDLE] = "idle",       [GS_UNKNOWN] = "unknown",
    };
    return names[outcome];
}

const char *gs_bean_name(const GsScenario *scenario, int bean) {
    if (bean == GS_NONE)
        return "Spring";
    return bean == GS_WEB_SERVER ? "webServer" : scenario->beans[bean].name;
}
