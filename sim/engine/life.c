#include "sim/engine/life.h"

#include <signal.h>

#include "sim/engine/body.h"
#include "sim/engine/closed.h"
#include "sim/engine/hooks.h"
#include "sim/engine/journal.h"
#include "sim/engine/ledger.h"
#include "sim/engine/threads.h"
#include "sim/engine/triggers.h"

enum { EXIT_BY_SIGNAL = 128 };

static const GsWaitLimit unbounded = {{GS_SETTING_NONE, GS_NONE}, GS_UNSET};

static GsWaitLimit bound_of_thread(const GsWorld *world, const GsThread *thread) {
    const GsDelivery *delivery = gs__delivery(world, thread->work.task);
    if (delivery->threads > 0 && thread->pool == GS_NONE)
        return delivery->limit;
    int pool = thread->pool != GS_NONE ? thread->pool
                                       : gs__route(world, thread->work.task)->pools[thread->hop];
    if (pool == GS_NONE)
        return unbounded;
    if (world->blueprint->pools[pool].unmanaged)
        return (GsWaitLimit){{GS_SETTING_THREAD, thread->work.task}, GS_UNSET};
    return world->pools[pool].bound;
}

static GsMoment after_stop(const GsWorld *world, GsDuration time) {
    return gs__later((GsMoment){world->jvm.stop_at, true}, time);
}

// The requests that are still on their way, and work at stop whose turn never came.
static void lose_what_was_to_come(GsWorld *world) {
    const GsScenario *scenario = world->blueprint->scenario;
    if (scenario->platform.withdraws && !world->jvm.withdrawn)
        gs__refuse_last_requests(world, after_stop(world, scenario->platform.endpoint_lag));
    for (int task = 0; task < (int)scenario->task_count; task++) {
        if (scenario->tasks[task].trigger == GS_AT_STOP && world->tallies[task].started == 0) {
            world->tallies[task].alive++;
            gs__lose(world, (GsWork){.task = task, .hop = 1}, GS_DROPPED, GS_DROPPED_AT_HALT);
        }
    }
}

// Without a bound from the platform, each pool's own says why its work had no more time.
static void halt(GsWorld *world, int signal_number, const GsWaitLimit *bound) {
    world->jvm.hooks_running = 0;
    for (int index = 0; index < world->jvm.thread_count; index++) {
        const GsThread *thread = &world->threads[index];
        if (thread->state == GS_THREAD_IN_RUN) {
            gs__body_kill(world, index, signal_number == SIGKILL ? GS_BY_SIGKILL : GS_BY_EXIT,
                          bound != NULL ? *bound : bound_of_thread(world, thread));
        }
    }
    for (int pool = 0; pool < world->blueprint->pool_count; pool++) {
        if (bound != NULL)
            world->pools[pool].bound = *bound;
        gs__pool_halt(world, pool);
    }
    gs__consumers_halt(world);
    lose_what_was_to_come(world);
    // A later stop could let any of these happen after all.
    for (size_t i = 0; i < world->clock.count; i++)
        gs__compare(&world->clock, world->clock.now, gs__event_moment(world->clock.events[i]));
    world->clock.count = 0;
    world->jvm.halted = true;
    world->jvm.exit_code = EXIT_BY_SIGNAL + signal_number;
    gs__journal_mark(world, GS_SPAN_EXIT, 0, unbounded);
}

static int stop_signal(const GsWorld *world) {
    int number = world->blueprint->scenario->platform.signal_number;
    return number != 0 ? number : SIGTERM;
}

static void send_sigkill(GsWorld *world) {
    const GsScenario *scenario = world->blueprint->scenario;
    GsDeadlines deadlines = world->blueprint->deadlines;
    GsWaitLimit bound = {{GS_SETTING_GRACE, GS_NONE}, deadlines.sigkill - deadlines.sigterm};
    if (scenario->stop.kill)
        bound = (GsWaitLimit){{GS_SETTING_SIGNAL, GS_NONE}, GS_UNSET};
    else if (scenario->platform.signal_fate == GS_SIGNAL_SWALLOWED)
        bound.setting.kind = GS_SETTING_SIGNAL_REACHES_JVM;
    gs__journal_mark(world, GS_SPAN_SIGKILL, 0, bound);
    halt(world, SIGKILL, &bound);
}

static void send_sigterm(GsWorld *world) {
    GsSignalFate fate = world->blueprint->scenario->platform.signal_fate;
    GsWaitLimit lost = {{GS_SETTING_SIGNAL_REACHES_JVM, GS_NONE}, GS_UNSET};
    world->jvm.sigterm = world->clock.now.ms;
    gs__journal_mark(world, GS_SPAN_SIGTERM, 0, unbounded);
    if (fate == GS_SIGNAL_DELIVERED) {
        gs__hooks_start(world);
        return;
    }
    gs__journal_mark(world, GS_SPAN_SIGNAL_LOST, 0, lost);
    if (fate == GS_SIGNAL_FATAL)
        halt(world, stop_signal(world), &lost);
}

// What goes on around the process, whatever happens inside it.
static void schedule_surroundings(GsWorld *world) {
    const GsScenario *scenario = world->blueprint->scenario;
    if (scenario->platform.withdraws) {
        gs__schedule(&world->clock, after_stop(world, scenario->platform.endpoint_lag),
                     GS_STAGE_ENDS, GS_EVENT_WITHDRAWN, 0);
    }
    for (int index = 0; index < (int)scenario->bean_count; index++) {
        const GsBean *bean = &scenario->beans[index];
        if (bean->type == GS_RESOURCE && bean->resource.gone_after != GS_UNSET) {
            gs__schedule(&world->clock, after_stop(world, bean->resource.gone_after),
                         GS_STAGE_PLATFORM, GS_EVENT_GONE, index);
        }
    }
}

static void begin_stop(GsWorld *world) {
    GsClock *clock = &world->clock;
    GsDeadlines deadlines = world->blueprint->deadlines;
    world->jvm.stopping = true;
    if (world->blueprint->scenario->stop.kill) {
        send_sigkill(world);
        return;
    }
    schedule_surroundings(world);
    if (deadlines.sigterm > 0)
        gs__journal_mark(world, GS_SPAN_PRE_STOP, deadlines.sigterm, unbounded);
    gs__schedule(clock, gs__later(clock->now, deadlines.sigterm), GS_STAGE_PLATFORM,
                 GS_EVENT_SIGTERM, 0);
    if (deadlines.sigkill < GS_FOREVER) {
        gs__schedule(clock, gs__later(clock->now, deadlines.sigkill), GS_STAGE_PLATFORM,
                     GS_EVENT_SIGKILL, 0);
    }
}

static inline void step(GsWorld *world) {
    GsEvent event = gs__clock_take(&world->clock);
    switch (gs__event_kind(event)) {
    case GS_EVENT_STEP_END:
        gs__thread_step_end(world, event);
        break;
    case GS_EVENT_UNBLOCK:
        gs__thread_unblocked(world, event);
        break;
    case GS_EVENT_DUE:
        gs__timer_due(world, event);
        break;
    case GS_EVENT_OFFER:
        gs__trigger_offer(world, event);
        break;
    case GS_EVENT_POLLER:
        gs__poller_wake(world, event);
        break;
    case GS_EVENT_STOP:
        begin_stop(world);
        break;
    case GS_EVENT_WITHDRAWN:
        world->jvm.withdrawn = true;
        break;
    case GS_EVENT_GONE:
        gs__close_bean(world, gs__event_subject(event));
        break;
    case GS_EVENT_SIGTERM:
        send_sigterm(world);
        break;
    case GS_EVENT_SIGKILL:
        send_sigkill(world);
        break;
    case GS_EVENT_WAKE:
        gs__hook_wake(world, event);
        break;
    case GS_EVENT_MEMBER_STOPPED:
        gs__member_stopped(world, gs__event_subject(event));
        break;
    case GS_EVENT_HALT:
        halt(world, stop_signal(world), NULL);
        break;
    }
    if (G_UNLIKELY(++world->jvm.events > world->max_events))
        world->jvm.status = GS_TOO_MUCH_WORK;
}

void gs__life_step(GsWorld *world) { step(world); }

GsStatus gs__life_advance(GsWorld *world, GsInstant before) {
    while (world->clock.count > 0 && world->clock.events[0].at < before &&
           world->jvm.status == GS_OK)
        step(world);
    return world->jvm.status;
}

void gs__life_schedule_stop(GsWorld *world, GsInstant at) {
    world->jvm.stop_at = at;
    gs__schedule(&world->clock, (GsMoment){at, true}, GS_STAGE_PLATFORM, GS_EVENT_STOP, 0);
}

GsStatus gs__life_stop(GsWorld *world, GsInstant at) {
    gs__life_schedule_stop(world, at);
    GsStatus status = gs__life_advance(world, INT64_MAX);
    // Only a swallowed signal with no grace ends otherwise, and no valid scenario has one.
    g_assert(status != GS_OK || world->jvm.halted);
    return status;
}
