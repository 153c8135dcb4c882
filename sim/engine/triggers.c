#include "sim/engine/triggers.h"

#include <math.h>

#include "sim/cron/cron.h"
#include "sim/engine/threads.h"

// The number of offers is unbounded, so their times can overflow.
static GsInstant offer_due(const GsTask *task, int64_t offer) {
    return task->period > 0 && offer > GS_FOREVER / task->period
               ? GS_FOREVER
               : gs_add(task->first, offer * task->period);
}

static inline void schedule(GsWorld *world, int task, GsMoment due, int64_t sequence) {
    const GsRoute *route = gs__route(world, task);
    GsWork work = {
        .due = due.ms, .follows_stop = due.follows_stop, .sequence = sequence, .task = task};
    world->tallies[task].alive++;
    if (G_LIKELY(gs__timer_schedule(world, route->pools[0], work)))
        return;
    if (route->counted_from == 0)
        gs__pool_refuse(world, route->pools[0], work);
    else
        world->tallies[task].alive--;
}

static void schedule_cron(GsWorld *world, int index) {
    // About what working out a firing costs, in events, as a limit on work.
    enum { CRON_COST = 4 };
    const GsTask *task = gs__task(world, index);
    int64_t start = world->blueprint->scenario->clock_start;
    int64_t next = gs_cron_next(task->cron, task->zone, start + world->clock.now.ms);
    world->jvm.events += CRON_COST;
    if (next != GS_FOREVER) {
        gs__compare(&world->clock, world->clock.now, gs__absolute(next - start));
        schedule(world, index, gs__absolute(next - start), gs__route(world, index)->sequence);
    }
}

static void schedule_offer(GsWorld *world, int index) {
    const GsTask *task = gs__task(world, index);
    GsTally *tally = &world->tallies[index];
    if (tally->offers < task->count) {
        GsMoment due = gs__absolute(offer_due(task, tally->offers));
        GsMoment at =
            gs__compare(&world->clock, due, world->clock.now) < 0 ? world->clock.now : due;
        tally->alive++;
        gs__clock_push(&world->clock,
                       gs__event(at, GS_STAGE_STARTS, gs__route(world, index)->sequence,
                                 GS_EVENT_OFFER, index));
    }
}

void gs__trigger_offer(GsWorld *world, GsEvent event) {
    int task = gs__event_subject(event);
    GsInstant due = offer_due(gs__task(world, task), world->tallies[task].offers++);
    gs__thread_start(world, GS_NONE, (GsWork){.due = due, .task = task});
}

void gs__triggers_start(GsWorld *world) {
    for (int index = 0; index < (int)world->blueprint->scenario->task_count; index++) {
        const GsTask *task = gs__task(world, index);
        switch (task->trigger) {
        case GS_ONCE:
        case GS_FIXED_RATE:
        case GS_FIXED_DELAY:
            schedule(world, index, gs__absolute(task->first), gs__route(world, index)->sequence);
            break;
        case GS_CRON:
            schedule_cron(world, index);
            break;
        case GS_SUBMIT:
        case GS_REQUEST:
            schedule_offer(world, index);
            break;
        case GS_CONSUME:
            gs__consumer_start(world, index);
            break;
        case GS_SWITCHED_OFF:
            break;
        }
    }
}

// A fixed rate or a cron keeps its place among equal due times, as its times do not drift; a fixed
// delay, whose times do, goes to the back.
void gs__trigger_again(GsWorld *world, GsWork work, bool threw) {
    const GsTask *task = gs__task(world, work.task);
    if (world->tallies[work.task].cancelled ||
        (threw && !gs__route(world, work.task)->survives_exception))
        return;
    switch (task->trigger) {
    case GS_FIXED_DELAY:
        schedule(world, work.task, gs__later(world->clock.now, task->period),
                 world->clock.next_sequence++);
        break;
    case GS_FIXED_RATE:
        schedule(world, work.task, gs__later(gs__due(work), task->period), work.sequence);
        break;
    case GS_CRON:
        schedule_cron(world, work.task);
        break;
    case GS_SUBMIT:
    case GS_REQUEST:
        schedule_offer(world, work.task);
        break;
    case GS_CONSUME:
        gs__poller_returned(world, work, threw);
        break;
    case GS_ONCE:
    case GS_SWITCHED_OFF:
        break;
    }
}

static GsDuration retry_delay(const GsRetry *retry, int64_t failed_attempt) {
    if (retry->delays != NULL)
        return retry->delays[failed_attempt - 1];
    if (retry->delay == 0)
        return 0;
    double grown = (double)retry->delay * pow(retry->multiplier, (double)(failed_attempt - 1));
    return grown >= (double)retry->max_delay ? retry->max_delay : llround(grown);
}

void gs__trigger_retry(GsWorld *world, int task, int64_t failed_attempt) {
    const GsRetry *retry = &gs__task(world, task)->retry;
    if (failed_attempt < retry->attempts) {
        schedule(world, task, gs__later(world->clock.now, retry_delay(retry, failed_attempt)),
                 world->clock.next_sequence++);
    }
}
