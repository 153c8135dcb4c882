#include "sim/engine/triggers.h"

#include <math.h>

#include "sim/cron/cron.h"
#include "sim/engine/ledger.h"
#include "sim/engine/threads.h"

// The number of offers is unbounded, so their times can overflow.
static GsInstant offer_due(const GsTask *task, int64_t offer) {
    return task->period > 0 && offer > GS_FOREVER / task->period
               ? GS_FOREVER
               : gs_add(task->first, offer * task->period);
}

// False if the timer throws.
static inline bool schedule_work(GsWorld *world, GsWork work) {
    const GsRoute *route = gs__route(world, work.task);
    world->tallies[work.task].alive++;
    if (G_LIKELY(gs__timer_schedule(world, route->pools[0], work)))
        return true;
    if (route->counted_from == 0)
        return gs__pool_refuse(world, route->pools[0], work) != GS_OFFER_THREW;
    world->tallies[work.task].alive--;
    return true;
}

static inline void schedule(GsWorld *world, int task, GsMoment due, int64_t sequence) {
    schedule_work(world, (GsWork){.due = due.ms,
                                  .follows_stop = due.follows_stop,
                                  .sequence = sequence,
                                  .task = task});
}

bool gs__trigger_schedule(GsWorld *world, int task, GsMoment due, int link) {
    return schedule_work(world, (GsWork){.due = due.ms,
                                         .follows_stop = due.follows_stop,
                                         .sequence = world->clock.next_sequence++,
                                         .task = task,
                                         .link = (uint8_t)link});
}

static void schedule_cron(GsWorld *world, int index, GsInstant after) {
    const GsTask *task = gs__task(world, index);
    int64_t start = world->blueprint->scenario->clock_start;
    int64_t next = gs_cron_next(task->cron, task->zone, start + after);
    world->jvm.events += GS_CRON_COST;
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

static bool is_refused_offer(const GsWorld *world, GsEvent event) {
    if (gs__event_kind(event) != GS_EVENT_OFFER)
        return false;
    const GsRoute *route = gs__route(world, gs__event_subject(event));
    return route->last_hop > 0 && world->pools[route->pools[1]].state != GS_POOL_OPEN;
}

// A closed pool refuses every offer alike. So of those that follow this one before anything else
// happens, all but the last need only be counted. The last keeps the clock's slack right.
static int64_t offers_to_pass_over(const GsWorld *world, GsEvent event) {
    const GsTask *task = gs__task(world, gs__event_subject(event));
    int64_t offer = world->tallies[gs__event_subject(event)].offers;
    if (task->period == 0 || event.at != offer_due(task, offer) || !is_refused_offer(world, event))
        return 0;
    GsInstant next = GS_FOREVER;
    for (size_t i = 0; i < world->clock.count && next > event.at + 2 * task->period; i++)
        if (!is_refused_offer(world, world->clock.events[i]))
            next = MIN(next, world->clock.events[i].at);
    int64_t following = MIN((next - 1 - event.at) / task->period, task->count - 1 - offer);
    return next < GS_FOREVER ? MAX(0, following - 1) : 0;
}

void gs__trigger_offer(GsWorld *world, GsEvent event) {
    int task = gs__event_subject(event);
    GsTally *tally = &world->tallies[task];
    if (G_UNLIKELY(world->jvm.withdrawn) && gs__task(world, task)->trigger == GS_REQUEST) {
        tally->alive--;
        return;
    }
    GsInstant due = offer_due(gs__task(world, task), tally->offers);
    int64_t alike = G_UNLIKELY(world->jvm.stopping) ? offers_to_pass_over(world, event) : 0;
    GsCounts before = tally->stop;
    tally->offers += 1 + alike;
    gs__thread_start(
        world, GS_NONE,
        (GsWork){.due = due, .task = task, .own_thread = gs__task(world, task)->time_unknown});
    int64_t dropped = alike * (tally->stop.dropped - before.dropped);
    int64_t rejected = alike * (tally->stop.rejected - before.rejected);
    tally->life.dropped += dropped;
    tally->stop.dropped += dropped;
    tally->life.rejected += rejected;
    tally->stop.rejected += rejected;
}

void gs__refuse_last_requests(GsWorld *world, GsMoment withdrawn_at) {
    for (int index = 0; index < (int)world->blueprint->scenario->task_count; index++) {
        const GsTask *task = gs__task(world, index);
        GsTally *tally = &world->tallies[index];
        if (task->trigger != GS_REQUEST || tally->alive == 0 || tally->offers == task->count)
            continue;
        int64_t sent = task->first < withdrawn_at.ms ? task->count : 0;
        if (sent > 0 && task->period > 0)
            sent = MIN(sent, (withdrawn_at.ms - 1 - task->first) / task->period + 1);
        // A later stop sends the next one too, from the instant after it is due.
        gs__compare(&world->clock, withdrawn_at, gs__absolute(gs_add(offer_due(task, sent), 1)));
        if (sent <= tally->offers)
            continue;
        gs__lose(world, (GsWork){.due = offer_due(task, tally->offers), .task = index, .hop = 1},
                 GS_REJECTED, GS_ALREADY_SHUT_DOWN);
        tally->life.rejected += sent - tally->offers - 1;
        tally->stop.rejected += sent - tally->offers - 1;
        tally->offers = sent;
    }
}

// The first task after this one that runs at start, or GS_NONE.
static int next_at_start(const GsWorld *world, int task) {
    while (++task < (int)world->blueprint->scenario->task_count)
        if (gs__task(world, task)->trigger == GS_AT_START)
            return task;
    return GS_NONE;
}

void gs__trigger_resume(GsWorld *world, int task, GsInstant due, int64_t runs) {
    world->tallies[task].started = runs;
    switch (gs__task(world, task)->trigger) {
    case GS_ONCE:
    case GS_FIXED_RATE:
    case GS_FIXED_DELAY:
        schedule(world, task, gs__absolute(due), gs__route(world, task)->sequence);
        break;
    case GS_CRON:
        schedule_cron(world, task, MAX(0, due - 1));
        break;
    case GS_SUBMIT:
    case GS_REQUEST:
        world->tallies[task].offers = runs;
        schedule_offer(world, task);
        break;
    case GS_CONSUME:
        gs__consumer_start(world, task, due);
        break;
    case GS_AT_START:
        if (runs == 0 && task == next_at_start(world, GS_NONE))
            schedule_offer(world, task);
        break;
    case GS_AT_STOP:
    case GS_HANDED_OFF:
    case GS_SWITCHED_OFF:
        break;
    }
}

void gs__trigger_postpone(GsWorld *world, int task, GsInstant due, int64_t runs) {
    GsTrigger trigger = gs__task(world, task)->trigger;
    if (trigger != GS_SUBMIT && trigger != GS_REQUEST && trigger != GS_AT_START) {
        gs__trigger_resume(world, task, due, runs);
        return;
    }
    world->tallies[task].started = runs;
    world->tallies[task].alive++;
    gs__clock_push(&world->clock,
                   gs__event(gs__absolute(due), GS_STAGE_STARTS, gs__route(world, task)->sequence,
                             GS_EVENT_OFFER, task));
}

void gs__trigger_start(GsWorld *world, int task) {
    GsTrigger trigger = gs__task(world, task)->trigger;
    bool from_start = trigger == GS_CRON || trigger == GS_CONSUME;
    gs__trigger_resume(world, task, from_start ? 0 : gs__task(world, task)->first, 0);
}

void gs__triggers_start(GsWorld *world) {
    for (int task = 0; task < (int)world->blueprint->scenario->task_count; task++)
        gs__trigger_start(world, task);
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
        schedule_cron(world, work.task, world->clock.now.ms);
        break;
    case GS_SUBMIT:
    case GS_REQUEST:
        schedule_offer(world, work.task);
        break;
    case GS_CONSUME:
        gs__poller_returned(world, work, threw);
        break;
    case GS_ONCE:
    case GS_AT_START:
    case GS_AT_STOP:
    case GS_HANDED_OFF:
    case GS_SWITCHED_OFF:
        break;
    }
}

GsDuration gs__retry_delay(const GsRetry *retry, int64_t failed_attempt) {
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
        schedule(world, task, gs__later(world->clock.now, gs__retry_delay(retry, failed_attempt)),
                 world->clock.next_sequence++);
    }
}

void gs__trigger_follow(GsWorld *world, GsWork work) {
    const GsTask *task = gs__task(world, work.task);
    int next = task->trigger == GS_AT_START ? next_at_start(world, work.task) : GS_NONE;
    if (next != GS_NONE)
        schedule_offer(world, next);
    int link = MIN(work.link + 1, GS_MOST_REPEATS);
    if (link < task->repeats.attempts && !world->tallies[work.task].cancelled) {
        gs__trigger_schedule(world, work.task,
                             gs__later(world->clock.now, gs__retry_delay(&task->repeats, link)),
                             link);
    }
}
