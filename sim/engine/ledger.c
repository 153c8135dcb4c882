#include "sim/engine/ledger.h"

#include "sim/engine/journal.h"

GsCause gs__cause(GsReason reason, int bean) {
    return (GsCause){.reason = reason,
                     .setting = {GS_SETTING_NONE, GS_NONE},
                     .allowed = GS_UNSET,
                     .bean = bean,
                     .margin = GS_UNSET,
                     .step = GS_NONE};
}

static bool cut_does_harm(const GsTask *task, int step) {
    for (size_t i = 0; i < task->step_count; i++)
        if (task->steps[i].unsafe != NULL)
            return task->steps[step].unsafe != NULL;
    return true;
}

// Among equal outcomes the one to tell is the last run to complete, or the loss that was furthest
// from being avoided.
static bool more_telling(GsOutcome outcome, GsCause cause, GsCause known) {
    return outcome == GS_COMPLETED || gs_or(cause.margin, 1) < gs_or(known.margin, 1);
}

void gs__record_outcome(GsWorld *world, int task, GsOutcome outcome, GsCause cause) {
    GsTally *tally = &world->tallies[task];
    if (cause.step != GS_NONE && tally->harmed_step == GS_NONE &&
        cut_does_harm(gs__task(world, task), cause.step))
        tally->harmed_step = cause.step;
    if (outcome < tally->outcome ||
        (outcome == tally->outcome && more_telling(outcome, cause, tally->cause))) {
        tally->outcome = outcome;
        tally->cause = cause;
        tally->completed_at = world->clock.now.ms;
    }
}

static GsCause cause_of_loss(const GsWorld *world, GsWork work, GsReason reason, bool firing) {
    int pool = gs__route(world, work.task)->pools[work.hop];
    int bean = world->blueprint->pools[pool].bean;
    GsWaitLimit bound = world->pools[pool].bound;
    if (firing && reason != GS_DROPPED_AT_HALT) {
        reason = GS_OVERDUE_WHEN_CANCELLED;
        bound = (GsWaitLimit){{GS_SETTING_POOL_SIZE, bean}, GS_UNSET};
    } else if (reason == GS_DROPPED_BY_SHUTDOWN) {
        bound = (GsWaitLimit){{GS_SETTING_EXECUTE_DELAYED, bean}, GS_UNSET};
    } else if (reason == GS_DROPPED_BY_CANCEL) {
        bound = (GsWaitLimit){{GS_SETTING_CANCEL, work.task}, GS_UNSET};
    } else if (reason == GS_QUEUE_FULL) {
        bound = (GsWaitLimit){{GS_SETTING_QUEUE_CAPACITY, bean}, GS_UNSET};
    } else if (reason == GS_ALREADY_SHUT_DOWN && bean == GS_WEB_SERVER &&
               world->blueprint->scenario->platform.withdraws) {
        bound = (GsWaitLimit){{GS_SETTING_PRE_STOP, GS_NONE}, world->blueprint->deadlines.sigterm};
    }
    GsCause cause = gs__cause(reason, bean);
    cause.setting = bound.setting;
    cause.allowed = bound.allowed;
    if (work.due > world->clock.now.ms && reason != GS_ALREADY_SHUT_DOWN)
        cause.margin = world->clock.now.ms - work.due;
    if (gs__task(world, work.task)->trigger == GS_ONCE)
        cause.number = world->tallies[work.task].started + 1;
    return cause;
}

void gs__lose(GsWorld *world, GsWork work, GsOutcome outcome, GsReason reason) {
    GsTally *tally = &world->tallies[work.task];
    bool in_stop = world->jvm.stop_at != GS_UNSET;
    bool firing = work.hop < gs__route(world, work.task)->counted_from;
    tally->alive--;
    if (firing) {
        gs__note_wait(tally, gs__due(work), world->clock.now);
    } else if (outcome == GS_DROPPED) {
        tally->life.dropped++;
        tally->stop.dropped += in_stop;
    } else {
        tally->life.rejected++;
        tally->stop.rejected += in_stop;
    }
    if (gs__task(world, work.task)->trigger == GS_CONSUME)
        gs__message_settled(world, work, false);
    if (in_stop) {
        gs__record_outcome(world, work.task, firing ? GS_DROPPED : outcome,
                           cause_of_loss(world, work, reason, firing));
        gs__journal_count(world, 1, 0);
    }
}

GsTaskResult gs__task_result(const GsWorld *world, int task, bool history) {
    const GsTally *tally = &world->tallies[task];
    const GsCounts *counts = history ? &tally->life : &tally->stop;
    return (GsTaskResult){
        .outcome = tally->outcome,
        .cause = tally->cause,
        .harmed = tally->harmed_step != GS_NONE,
        .harmed_step = tally->harmed_step,
        .runs = counts->runs,
        .dropped = counts->dropped,
        .rejected = counts->rejected,
        .skipped = counts->skipped,
        .late = MAX(tally->late, MAX(tally->late_rising, tally->late_falling)),
        .overlap = tally->overlap,
    };
}
