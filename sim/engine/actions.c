#include "sim/engine/actions.h"

#include "sim/engine/closed.h"
#include "sim/engine/stop_flag.h"
#include "sim/engine/threads.h"

static bool cancels(const GsWorld *world, const GsPlanStep *step, int task) {
    return gs__route(world, task)->annotated && gs__route(world, task)->cancelled_by == step->bean;
}

static void cancel_annotated(GsWorld *world, const GsPlanStep *step) {
    const GsBlueprint *blueprint = world->blueprint;
    for (int task = 0; task < (int)blueprint->scenario->task_count; task++)
        world->tallies[task].cancelled |= cancels(world, step, task);
    for (int pool = 0; pool < blueprint->pool_count; pool++)
        gs__pool_cancel_annotated(world, pool, step->bean);
    for (int index = 0; index < world->jvm.thread_count; index++) {
        const GsThread *thread = &world->threads[index];
        if (thread->state == GS_THREAD_FREE || !cancels(world, step, thread->work.task))
            continue;
        const GsRoute *route = gs__route(world, thread->work.task);
        if ((step->interrupts && thread->work.hop == 0) ||
            (route->disposed && thread->work.hop == route->last_hop)) {
            gs__thread_interrupt(world, index, GS_BY_CANCEL,
                                 (GsWaitLimit){{GS_SETTING_BOOT, GS_NONE}, GS_UNSET});
        }
    }
}

// A loop or a chain that is running knows nothing of it, and goes on unless it is interrupted.
static void cancel_task(GsWorld *world, const GsPlanStep *step) {
    GsTrigger trigger = gs__task(world, step->task)->trigger;
    int hop = gs__future_hop(gs__route(world, step->task));
    world->tallies[step->task].cancelled |= trigger >= GS_CRON && trigger <= GS_FIXED_DELAY;
    gs__pool_cancel_task(world, step->task);
    for (int index = 0; step->interrupts && index < world->jvm.thread_count; index++) {
        const GsThread *thread = &world->threads[index];
        if (thread->state != GS_THREAD_FREE && thread->work.task == step->task &&
            thread->work.hop == hop) {
            gs__thread_interrupt(world, index, GS_BY_CANCEL,
                                 (GsWaitLimit){{GS_SETTING_CANCEL, step->task}, GS_UNSET});
        }
    }
}

static void interrupt_consumer(GsWorld *world, const GsPlanStep *step) {
    for (int index = 0; index < world->jvm.thread_count; index++) {
        const GsThread *thread = &world->threads[index];
        if (thread->state != GS_THREAD_FREE && thread->pool == GS_NONE &&
            thread->work.task == step->task) {
            gs__thread_interrupt(world, index, GS_BY_SHUTDOWN_NOW,
                                 (GsWaitLimit){step->setting, step->period});
        }
    }
}

void gs__act(GsWorld *world, const GsPlanStep *step) {
    switch (step->kind) {
    case GS_STEP_SHUTDOWN:
        gs__pool_shutdown(world, step->pool);
        break;
    case GS_STEP_SHUTDOWN_NOW:
        gs__pool_shutdown_now(world, step->pool);
        break;
    case GS_STEP_CANCEL:
        cancel_annotated(world, step);
        break;
    case GS_STEP_CANCEL_TASK:
        cancel_task(world, step);
        break;
    case GS_STEP_CLOSE:
        gs__close_bean(world, step->bean);
        break;
    case GS_STEP_SET_FLAG:
        gs__set_stop_flag(world, step->task);
        break;
    case GS_STEP_DISCONNECT:
        world->pools[step->pool].disconnected_at =
            MIN(world->pools[step->pool].disconnected_at, world->clock.now.ms);
        break;
    case GS_STEP_INTERRUPT_CONSUMER:
        interrupt_consumer(world, step);
        break;
    case GS_STEP_DISCONNECT_CONSUMER:
        gs__consumer_disconnect(world, step->task);
        break;
    default:
        break;
    }
}
