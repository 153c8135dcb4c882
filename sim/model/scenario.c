#include "sim/model/scenario.h"

GsBean gs_bean_new(const char *name, GsBeanType type, GsBeanRole role) {
    return (GsBean){
        .name = name,
        .type = type,
        .role = role,
        .core_size = GS_UNSET,
        .max_size = GS_UNSET,
        .queue_capacity = GS_UNSET,
        .keep_alive = GS_UNSET,
        .execute_delayed = GS_UNSET,
        .continue_periodic = GS_UNSET,
        .wait_for_tasks = GS_UNSET,
        .await_period = GS_UNSET,
        .accept_after_close = GS_UNSET,
        .strict_early_shutdown = GS_UNSET,
        .concurrency_limit = GS_UNSET,
        .phase = GS_UNSET,
        .stop_takes = GS_UNSET,
        .stop_blocks = GS_UNSET,
        .destroy_takes = GS_UNSET,
    };
}

GsProperties gs_properties_new(void) {
    return (GsProperties){
        .phase_timeout = GS_UNSET,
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
    return bean == GS_WEB_SERVER ? "webServer" : scenario->beans[bean].name;
}
