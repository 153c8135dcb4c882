// Threads that the context does not know, and so neither stops nor awaits: the common pool, a new
// thread, Reactor's schedulers, coroutine dispatchers, the main thread and the hooks' own.
#include "sim/libraries/libraries.h"
#include "sim/spring/context.h"

static GsBeanPools add_pools(GsContext *context, int bean) {
    GsPoolSpec spec = {
        .kind = GS_POOL_SPAWNER,
        .bean = bean,
        .max_size = GS_FOREVER,
        .unmanaged = true,
        .unwaited = {{GS_SETTING_NONE, GS_NONE}, GS_UNSET},
    };
    return gs__add_only_pool(context, spec);
}

const GsBeanKind gs_unmanaged_threads = {
    .name = "unmanaged-threads",
    .traits = GS_RUNS_WORK | GS_UNMANAGED,
    .add_pools = add_pools,
};
