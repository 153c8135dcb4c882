#include "sim/model/bean.h"

static const GsPoolSettings unset_pool = {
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
};

GsBean gs_bean_new(const char *name, GsBeanType type, GsBeanRole role) {
    GsBean bean = {.name = name, .type = type, .role = role, .phase = GS_UNSET};
    if (type == GS_LIFECYCLE)
        bean.lifecycle = (GsLifecycleSettings){0};
    else if (type == GS_RESOURCE)
        bean.resource = (GsResourceSettings){.gone_after = GS_UNSET};
    else if (type == GS_LIBRARY_BEAN)
        bean.library = (GsLibrarySettings){.threads = GS_UNSET, .waits = GS_UNSET};
    else if (type != GS_PLAIN_BEAN)
        bean.pool = unset_pool;
    return bean;
}
