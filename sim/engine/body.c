#include "sim/engine/body.h"

#include "sim/engine/closed.h"
#include "sim/engine/hand_offs.h"
#include "sim/engine/hooks.h"
#include "sim/engine/journal.h"
#include "sim/engine/ledger.h"
#include "sim/engine/stop_flag.h"
#include "sim/engine/threads.h"
#include "sim/engine/triggers.h"

static GsDuration step_takes(const GsWorld *world, const GsThread *thread, size_t step) {
    return gs__step_takes(world, thread->work.task, thread->number, step);
}

static bool feels_interrupt(const GsWorld *world, const GsThread *thread) {
    return thread->interrupted && gs__step(world, thread)->interruptible;
}

static inline void begin_step(GsWorld *world, int index, size_t step) {
    GsThread *thread = &world->threads[index];
    GsMoment now = world->clock.now;
    thread->step = step;
    thread->step_start = now;
    thread->leaving = G_UNLIKELY(world->jvm.stopping) && gs__sees_flag(world, thread);
    thread->step_end = thread->leaving ? now : gs__later(now, step_takes(world, thread, step));
    if (G_UNLIKELY(gs__step(world, thread)->hand_off_count > 0))
        gs__hand_offs_begin(world, index);
    else
        gs__wake_run(world, index, feels_interrupt(world, thread) ? now : thread->step_end);
}

// With replicas the lock is the gate's.
static bool is_admitted(GsWorld *world, GsWork work) {
    bool locked = gs__task(world, work.task)->lock != NULL;
    if (locked && gs__lock_call_throws(world, work.task))
        return false;
    return world->gate != NULL ? world->gate->may_begin(world->gate->context, world, work)
                               : !locked || gs__lease_take(world, work.task);
}

bool gs__body_begin(GsWorld *world, int index) {
    GsThread *thread = &world->threads[index];
    GsTally *tally = &world->tallies[thread->work.task];
    if ((tally->running > 0 && gs__task(world, thread->work.task)->skip_if_running) ||
        !is_admitted(world, thread->work)) {
        tally->life.skipped++;
        tally->stop.skipped += world->jvm.stop_at != GS_UNSET;
        if (thread->work.awaited)
            gs__awaited_run_ended(world, thread->work, true);
        return false;
    }
    thread->state = GS_THREAD_IN_RUN;
    thread->number = ++tally->started;
    thread->order = world->jvm.runs_begun++;
    thread->start = world->clock.now;
    tally->running++;
    tally->overlap = MAX(tally->overlap, tally->running);
    gs__note_wait(tally, gs__due(thread->work), world->clock.now);
    begin_step(world, index, 0);
    return true;
}

void gs__body_interrupted(GsWorld *world, int thread_index) {
    const GsThread *thread = &world->threads[thread_index];
    gs__journal_count(world, 0, 1);
    if (gs__sees_flag(world, thread) && !thread->leaving)
        gs__leave_at_next_check(world, thread_index);
    if (gs__step(world, thread)->hand_off_count > 0 && thread->hand_offs.caller != GS_NONE) {
        gs__thread_interrupt(world, thread->hand_offs.caller, thread->interrupt_reason,
                             thread->interrupt_bound);
    } else if (feels_interrupt(world, thread)) {
        gs__wake_run(world, thread_index, world->clock.now);
    }
}

static GsDuration work_left(const GsWorld *world, const GsThread *thread) {
    size_t steps = thread->leaving ? 0 : gs__task(world, thread->work.task)->step_count;
    GsDuration left = MAX(0, thread->step_end.ms - world->clock.now.ms);
    for (size_t step = thread->step + 1; step < steps; step++)
        left = gs_add(left, step_takes(world, thread, step));
    return left;
}

static bool is_endless(const GsWorld *world, const GsThread *thread) {
    return world->jvm.endless_run.task == thread->work.task &&
           world->jvm.endless_run.number == thread->number;
}

static void note_endless_cut(GsWorld *world, const GsThread *thread, GsOutcome outcome,
                             GsCause cause) {
    GsEndlessRun *endless_run = &world->jvm.endless_run;
    bool closed = gs__finds_closed(world, thread, &cause);
    endless_run->cut_at = world->clock.now.ms + (closed ? cause.margin : 0);
    endless_run->outcome = closed ? GS_FAILED : outcome;
    if (closed)
        cause.number = 0;
    endless_run->cause = cause;
}

static void report_run(GsWorld *world, const GsThread *thread, GsOutcome outcome, GsCause cause) {
    GsRun run = {
        .task = thread->work.task,
        .number = thread->number,
        .bean = thread->pool != GS_NONE ? world->blueprint->pools[thread->pool].bean : GS_NONE,
        .due = thread->work.due,
        .start = thread->start.ms,
        .end = world->clock.now.ms,
        .remaining = work_left(world, thread),
        .outcome = outcome,
        .reason = cause.reason,
    };
    cause.number = thread->number;
    if (world->jvm.stopping)
        gs__record_outcome(world, run.task, outcome, cause);
    if (is_endless(world, thread))
        note_endless_cut(world, thread, outcome, cause);
    gs__journal_run(world, run, thread->order);
    if (world->gate != NULL)
        world->gate->ended(world->gate->context, world, &run);
    else if (gs__task(world, run.task)->lock != NULL)
        gs__lease_release(world, run.task, thread->start, outcome);
}

static inline void count_end(GsWorld *world, GsThread *thread) {
    GsTally *tally = &world->tallies[thread->work.task];
    thread->state = GS_THREAD_CALLING;
    tally->running--;
    tally->life.runs++;
    tally->stop.runs += world->jvm.stopping;
    if (G_UNLIKELY(world->jvm.hooks_running > 0) && tally->running == 0)
        gs__hooks_task_idle(world);
}

// Tells whoever waits for this work, or follows on from it.
static inline void settle(GsWorld *world, GsWork work, bool completed) {
    const GsTask *task = gs__task(world, work.task);
    if (G_LIKELY(task->trigger < GS_CONSUME && !work.awaited && task->repeats.attempts == 0))
        return;
    if (work.awaited)
        gs__awaited_run_ended(world, work, completed);
    if (task->trigger == GS_CONSUME)
        gs__message_settled(world, work, completed);
    else if (task->trigger == GS_AT_STOP)
        gs__hooks_run_ended(world, work.task);
    else if (completed)
        gs__trigger_follow(world, work);
}

static void end_badly(GsWorld *world, GsThread *thread, GsOutcome outcome, GsCause cause) {
    count_end(world, thread);
    settle(world, thread->work, false);
    thread->threw = true;
    report_run(world, thread, outcome, cause);
    if (outcome == GS_FAILED)
        gs__trigger_retry(world, thread->work.task, thread->number);
}

static void cut_short(GsWorld *world, GsThread *thread, GsOutcome outcome, GsReason reason,
                      GsWaitLimit bound) {
    GsCause cause = gs__cause(reason, gs__host_bean(world, thread));
    cause.setting = bound.setting;
    cause.allowed = bound.allowed;
    cause.margin = -work_left(world, thread);
    // How much longer the runs that it waits for would have held it is not known.
    if (cause.margin == 0 && gs__step(world, thread)->hand_off_count > 0)
        cause.margin = GS_UNSET;
    cause.step = (int)thread->step;
    // The thread took this work at the very moment at which it was cut.
    cause.race = gs__compare(&world->clock, thread->start, world->clock.now) == 0;
    end_badly(world, thread, outcome, cause);
}

void gs__body_kill(GsWorld *world, int thread_index, GsReason reason, GsWaitLimit bound) {
    cut_short(world, &world->threads[thread_index], GS_KILLED, reason, bound);
}

// Returns whether the thread goes round again.
static inline bool complete(GsWorld *world, int index) {
    GsThread *thread = &world->threads[index];
    const GsTask *task = gs__task(world, thread->work.task);
    bool again = G_UNLIKELY(task->loops) && !gs__sees_flag(world, thread) &&
                 !world->tallies[thread->work.task].cancelled;
    count_end(world, thread);
    if (!again)
        settle(world, thread->work, true);
    if (world->jvm.stopping || world->journal != NULL || world->gate != NULL || task->lock != NULL)
        report_run(world, thread, GS_COMPLETED,
                   gs__cause(GS_IN_TIME, gs__host_bean(world, thread)));
    if (again) {
        thread->work.due = world->clock.now.ms;
        thread->work.follows_stop = world->clock.now.follows_stop;
    }
    return again && gs__body_begin(world, index);
}

bool gs__body_step_end(GsWorld *world, int index) {
    GsThread *thread = &world->threads[index];
    const GsTask *task = gs__task(world, thread->work.task);
    if (G_UNLIKELY(feels_interrupt(world, thread))) {
        cut_short(world, thread, GS_INTERRUPTED, thread->interrupt_reason, thread->interrupt_bound);
        return false;
    }
    if (G_UNLIKELY(task->steps[thread->step].hand_off_count > 0)) {
        GsStepState state = gs__hand_offs_advance(world, index);
        if (state == GS_STEP_FAILS)
            end_badly(world, thread, GS_FAILED, gs__hand_off_failure(world, thread));
        if (state != GS_STEP_IS_OVER)
            return state == GS_STEP_GOES_ON;
    }
    bool last = thread->step + 1 == task->step_count || thread->leaving;
    if (G_UNLIKELY(world->jvm.stopping)) {
        GsCause cause;
        if (last && is_endless(world, thread))
            return true;
        if (gs__finds_closed(world, thread, &cause)) {
            end_badly(world, thread, GS_FAILED, cause);
            return false;
        }
    }
    if (!last) {
        begin_step(world, index, thread->step + 1);
        return true;
    }
    if (G_UNLIKELY(thread->number <= task->fails)) {
        end_badly(world, thread, GS_FAILED, gs__cause(GS_THREW, GS_NONE));
        return false;
    }
    return complete(world, index);
}
