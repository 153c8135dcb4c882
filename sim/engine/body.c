#include "sim/engine/body.h"

#include "sim/engine/journal.h"
#include "sim/engine/ledger.h"
#include "sim/engine/triggers.h"

static GsDuration step_takes(const GsWorld *world, const GsThread *thread, size_t step) {
    return gs__step_takes(world, thread->work.task, thread->number, step);
}

static void end_step_at(GsWorld *world, int index, GsMoment at) {
    world->threads[index].awaited_event =
        gs__schedule(&world->clock, at, GS_STAGE_ENDS, GS_EVENT_STEP_END, index);
}

static bool feels_interrupt(const GsWorld *world, const GsThread *thread) {
    return thread->interrupted &&
           gs__task(world, thread->work.task)->steps[thread->step].interruptible;
}

static inline void begin_step(GsWorld *world, int index, size_t step) {
    GsThread *thread = &world->threads[index];
    GsMoment end = gs__later(world->clock.now, step_takes(world, thread, step));
    thread->step = step;
    thread->step_end = end.ms;
    end_step_at(world, index, feels_interrupt(world, thread) ? world->clock.now : end);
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
    gs__journal_count(world, 0, 1);
    if (feels_interrupt(world, &world->threads[thread_index]))
        end_step_at(world, thread_index, world->clock.now);
}

static GsDuration work_left(const GsWorld *world, const GsThread *thread) {
    GsDuration left = MAX(0, thread->step_end - world->clock.now.ms);
    for (size_t step = thread->step + 1; step < gs__task(world, thread->work.task)->step_count;
         step++)
        left = gs_add(left, step_takes(world, thread, step));
    return left;
}

// The first of the step's beans to have begun closing, or GS_NONE. A last step ends in the unlock.
static int closed_bean(const GsWorld *world, const GsThread *thread) {
    const GsTask *task = gs__task(world, thread->work.task);
    GsIndexes uses = task->steps[thread->step].uses;
    bool unlocks = task->lock != NULL && thread->step + 1 == task->step_count;
    int first = unlocks ? gs__closed_store(world, thread->work.task) : GS_NONE;
    for (size_t i = 0; i < uses.count; i++)
        if (world->closed_at[uses.items[i]] <
            (first == GS_NONE ? GS_FOREVER : world->closed_at[first]))
            first = uses.items[i];
    return first;
}

// Caller-runs on an outside thread leaves only the executor to name.
static int host_bean(const GsWorld *world, const GsThread *thread) {
    int pool = thread->pool != GS_NONE ? thread->pool
                                       : gs__route(world, thread->work.task)->pools[thread->hop];
    return pool != GS_NONE ? world->blueprint->pools[pool].bean : GS_NONE;
}

static GsCause closed_under(const GsWorld *world, const GsThread *thread, int bean) {
    GsCause cause = gs__cause(GS_BEAN_CLOSED, bean);
    int host = host_bean(world, thread);
    if (host >= 0)
        cause.setting = (GsSetting){GS_SETTING_DEPENDS_ON, host};
    cause.margin = world->closed_at[bean] - world->clock.now.ms;
    cause.step = (int)thread->step;
    return cause;
}

static bool is_endless(const GsWorld *world, const GsThread *thread) {
    return world->jvm.endless_run.task == thread->work.task &&
           world->jvm.endless_run.number == thread->number;
}

static void note_endless_cut(GsWorld *world, const GsThread *thread, GsOutcome outcome,
                             GsCause cause) {
    GsEndlessRun *endless_run = &world->jvm.endless_run;
    int closed = closed_bean(world, thread);
    endless_run->cut_at = closed != GS_NONE ? world->closed_at[closed] : world->clock.now.ms;
    endless_run->outcome = closed != GS_NONE ? GS_FAILED : outcome;
    endless_run->cause = closed != GS_NONE ? closed_under(world, thread, closed) : cause;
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

static inline void count_end(GsWorld *world, GsThread *thread, bool completed) {
    GsTally *tally = &world->tallies[thread->work.task];
    thread->state = GS_THREAD_CALLING;
    tally->running--;
    tally->life.runs++;
    tally->stop.runs += world->jvm.stopping;
    if (G_UNLIKELY(gs__task(world, thread->work.task)->trigger == GS_CONSUME))
        gs__message_settled(world, thread->work, completed);
}

static void end_badly(GsWorld *world, GsThread *thread, GsOutcome outcome, GsCause cause) {
    count_end(world, thread, false);
    thread->threw = true;
    report_run(world, thread, outcome, cause);
    if (outcome == GS_FAILED)
        gs__trigger_retry(world, thread->work.task, thread->number);
}

static void cut_short(GsWorld *world, GsThread *thread, GsOutcome outcome, GsReason reason,
                      GsWaitLimit bound) {
    GsCause cause = gs__cause(reason, host_bean(world, thread));
    cause.setting = bound.setting;
    cause.allowed = bound.allowed;
    cause.margin = -work_left(world, thread);
    cause.step = (int)thread->step;
    // The thread took this work at the very moment at which it was cut.
    cause.race = gs__compare(&world->clock, thread->start, world->clock.now) == 0;
    end_badly(world, thread, outcome, cause);
}

void gs__body_kill(GsWorld *world, int thread_index, GsReason reason, GsWaitLimit bound) {
    cut_short(world, &world->threads[thread_index], GS_KILLED, reason, bound);
}

bool gs__body_step_end(GsWorld *world, int index) {
    GsThread *thread = &world->threads[index];
    const GsTask *task = gs__task(world, thread->work.task);
    bool last = thread->step + 1 == task->step_count;
    if (G_UNLIKELY(world->jvm.stopping)) {
        if (feels_interrupt(world, thread)) {
            cut_short(world, thread, GS_INTERRUPTED, thread->interrupt_reason,
                      thread->interrupt_bound);
            return false;
        }
        if (last && is_endless(world, thread))
            return true;
        int closed = closed_bean(world, thread);
        if (closed != GS_NONE) {
            end_badly(world, thread, GS_FAILED, closed_under(world, thread, closed));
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
    count_end(world, thread, true);
    if (world->jvm.stopping || world->journal != NULL || world->gate != NULL || task->lock != NULL)
        report_run(world, thread, GS_COMPLETED, gs__cause(GS_IN_TIME, host_bean(world, thread)));
    return false;
}
