#include "sim/engine/closed.h"

#include "sim/engine/ledger.h"

static const GsPoolSpec *host_pool(const GsWorld *world, const GsThread *thread) {
    int pool = thread->pool != GS_NONE ? thread->pool
                                       : gs__route(world, thread->work.task)->pools[thread->hop];
    return pool != GS_NONE ? &world->blueprint->pools[pool] : NULL;
}

int gs__host_bean(const GsWorld *world, const GsThread *thread) {
    const GsPoolSpec *pool = host_pool(world, thread);
    return pool != NULL ? pool->bean : GS_NONE;
}

// The first of the step's beans to have begun closing, or GS_NONE. A last step ends in the unlock.
static int closed_bean(const GsWorld *world, const GsThread *thread) {
    const GsTask *task = gs__task(world, thread->work.task);
    GsIndexes uses = gs__step(world, thread)->uses;
    bool unlocks = task->lock != NULL && (thread->leaving || thread->step + 1 == task->step_count);
    int first = unlocks ? gs__closed_store(world, thread->work.task) : GS_NONE;
    for (size_t i = 0; i < uses.count; i++)
        if (world->closed_at[uses.items[i]] <
            (first == GS_NONE ? GS_FOREVER : world->closed_at[first]))
            first = uses.items[i];
    return first;
}

// What would have kept the bean open.
static GsSetting remedy(const GsWorld *world, const GsThread *thread, int bean) {
    const GsBean *closed = &world->blueprint->scenario->beans[bean];
    const GsPoolSpec *pool = host_pool(world, thread);
    GsShutdownPoint at_stop = gs__task(world, thread->work.task)->at_stop;
    if (closed->type == GS_RESOURCE &&
        closed->resource.gone_after == world->closed_at[bean] - world->jvm.stop_at)
        return (GsSetting){GS_SETTING_GONE_AFTER, bean};
    if (at_stop.kind == GS_AT_DESTROY_OF)
        return (GsSetting){GS_SETTING_DEPENDS_ON, at_stop.bean};
    if (pool == NULL || pool->bean < 0)
        return (GsSetting){GS_SETTING_NONE, GS_NONE};
    return pool->unmanaged ? (GsSetting){GS_SETTING_THREAD, thread->work.task}
                           : (GsSetting){GS_SETTING_DEPENDS_ON, pool->bean};
}

bool gs__finds_closed(const GsWorld *world, const GsThread *thread, GsCause *cause) {
    int bean = closed_bean(world, thread);
    const GsPool *pool = thread->pool != GS_NONE ? &world->pools[thread->pool] : NULL;
    bool last = thread->step + 1 == gs__task(world, thread->work.task)->step_count;
    GsInstant closed_at = bean != GS_NONE ? world->closed_at[bean] : GS_FOREVER;
    if (pool != NULL && last && pool->disconnected_at < closed_at) {
        closed_at = pool->disconnected_at;
        *cause = gs__cause(GS_DISCONNECTED, gs__host_bean(world, thread));
        cause->setting = pool->bound.setting;
        cause->allowed = pool->bound.allowed;
    } else if (bean != GS_NONE) {
        *cause = gs__cause(GS_BEAN_CLOSED, bean);
        cause->setting = remedy(world, thread, bean);
    } else {
        return false;
    }
    cause->margin = closed_at - world->clock.now.ms;
    cause->step = (int)thread->step;
    return true;
}
