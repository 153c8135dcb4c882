#include "sim/engine/hand_offs.h"

#include "sim/engine/ledger.h"
#include "sim/engine/threads.h"
#include "sim/engine/triggers.h"
#include "sim/model/readings.h"

// A giver is a thread's index and, above it, the order of its run: the work can outlive that run.
enum { THREAD_BITS = 20 };
G_STATIC_ASSERT(GS_MAX_THREADS < 1 << THREAD_BITS);

int gs__giver_of(const GsWorld *world, GsWork work) {
    int index = (int)(work.giver & ((1 << THREAD_BITS) - 1));
    const GsThread *thread = &world->threads[index];
    return thread->state == GS_THREAD_IN_RUN && thread->order == work.giver >> THREAD_BITS
               ? index
               : GS_NONE;
}

void gs__hand_offs_begin(GsWorld *world, int thread) {
    world->threads[thread].hand_offs = (GsHandOffProgress){.caller = GS_NONE, .failed = GS_NONE};
    gs__wake_run(world, thread, world->clock.now);
}

static int last_pool(const GsWorld *world, int task) {
    return gs__route(world, task)->pools[gs__route(world, task)->last_hop];
}

// How long its runs take on a pool that has nothing else to do.
static GsDuration usual_wait(const GsWorld *world, const GsHandOff *hand_off) {
    const GsPoolSpec *pool = &world->blueprint->pools[last_pool(world, hand_off->task)];
    int64_t threads = pool->max_size;
    if (pool->kind == GS_POOL_QUEUE)
        threads = CLAMP(hand_off->count - pool->capacity, MAX(pool->core_size, 1), pool->max_size);
    int64_t rounds = (hand_off->count - 1) / threads + 1;
    return (GsDuration)MIN((double)rounds * gs_usual_work(gs__task(world, hand_off->task)),
                           (double)GS_FOREVER / 2);
}

static bool comes_at_end(const GsWorld *world, const GsHandOff *hand_off) {
    return hand_off->at_end || gs_second_answer(world->blueprint->scenario, hand_off->question);
}

// Calls are made in order, so each leaves room for the waits of those after it too.
static GsMoment late_call_moment(const GsWorld *world, const GsThread *thread,
                                 const GsHandOff *hand_off) {
    const GsStep *step = gs__step(world, thread);
    GsDuration lasts = thread->step_end.ms - thread->step_start.ms;
    GsDuration wait = hand_off->waits ? usual_wait(world, hand_off) : 0;
    for (const GsHandOff *later = hand_off + 1;
         comes_at_end(world, hand_off) && later < step->hand_offs + step->hand_off_count; later++)
        if (later->waits && comes_at_end(world, later))
            wait = MAX(wait, usual_wait(world, later));
    if (thread->leaving || wait == 0)
        return thread->step_end;
    return gs__later(thread->step_start, MAX(0, lasts - wait));
}

// When the step turns to waiting for that task, and so can learn of its failure.
static GsMoment own_work_end(const GsWorld *world, const GsThread *thread, int task) {
    const GsHandOff *hand_off = gs__step(world, thread)->hand_offs;
    while (hand_off->task != task || !hand_off->waits)
        hand_off++;
    return late_call_moment(world, thread, hand_off);
}

static void note_failure(GsHandOffProgress *progress, int task, bool refused) {
    if (progress->failed == GS_NONE || refused) {
        progress->failed = task;
        progress->refused = refused;
    }
}

static void call(GsWorld *world, int index, const GsHandOff *hand_off) {
    GsThread *thread = &world->threads[index];
    GsMoment now = world->clock.now;
    if (gs__task(world, hand_off->task)->scheduled) {
        if (!gs__trigger_schedule(world, hand_off->task, gs__later(now, hand_off->delay), 0))
            note_failure(&thread->hand_offs, hand_off->task, true);
        gs__wake_run(world, index, now);
        return;
    }
    GsWork work = {
        .due = now.ms,
        .follows_stop = now.follows_stop,
        .giver = thread->order << THREAD_BITS | index,
        .task = hand_off->task,
        .handed = true,
        .awaited = hand_off->waits,
        // The runs of one fan-out do queue behind each other.
        .own_thread = thread->work.own_thread && hand_off->count == 1,
    };
    thread->hand_offs.unsettled += hand_off->waits;
    thread->hand_offs.caller = gs__next_thread(world);
    world->tallies[work.task].alive++;
    gs__thread_start(world, GS_NONE, work);
}

static bool waits_until(GsWorld *world, int index, GsMoment moment) {
    bool waits = gs__compare(&world->clock, world->clock.now, moment) < 0;
    if (waits)
        gs__wake_run(world, index, moment);
    return waits;
}

GsStepState gs__hand_offs_advance(GsWorld *world, int index) {
    GsThread *thread = &world->threads[index];
    GsHandOffProgress *progress = &thread->hand_offs;
    const GsStep *step = gs__step(world, thread);
    if (progress->refused)
        return GS_STEP_FAILS;
    for (; progress->next < 2 * step->hand_off_count; progress->next++, progress->calls = 0) {
        const GsHandOff *hand_off = &step->hand_offs[progress->next % step->hand_off_count];
        bool late = progress->next >= step->hand_off_count;
        if (comes_at_end(world, hand_off) != late || progress->calls == hand_off->count)
            continue;
        if (!late || !waits_until(world, index, late_call_moment(world, thread, hand_off))) {
            progress->calls++;
            call(world, index, hand_off);
        }
        return GS_STEP_GOES_ON;
    }
    if (progress->unsettled > 0)
        return GS_STEP_GOES_ON;
    if (progress->failed != GS_NONE)
        return waits_until(world, index, own_work_end(world, thread, progress->failed))
                   ? GS_STEP_GOES_ON
                   : GS_STEP_FAILS;
    return waits_until(world, index, thread->step_end) ? GS_STEP_GOES_ON : GS_STEP_IS_OVER;
}

GsCause gs__hand_off_failure(const GsWorld *world, const GsThread *thread) {
    const GsHandOffProgress *progress = &thread->hand_offs;
    const GsCause *theirs = &world->tallies[progress->failed].cause;
    GsCause cause = gs__cause(progress->refused ? GS_HAND_OFF_REFUSED : GS_AWAITED_WORK_FAILED,
                              world->blueprint->pools[last_pool(world, progress->failed)].bean);
    cause.setting = theirs->setting;
    cause.allowed = theirs->allowed;
    cause.step = (int)thread->step;
    return cause;
}

void gs__call_returned(GsWorld *world, GsWork work, bool threw) {
    int giver = gs__giver_of(world, work);
    if (giver == GS_NONE)
        return;
    world->threads[giver].hand_offs.caller = GS_NONE;
    if (threw)
        note_failure(&world->threads[giver].hand_offs, work.task, true);
    gs__wake_run(world, giver, world->clock.now);
}

// Work that is dropped never gets here, just as its future never completes.
void gs__awaited_run_ended(GsWorld *world, GsWork work, bool completed) {
    int giver = gs__giver_of(world, work);
    if (giver == GS_NONE)
        return;
    GsHandOffProgress *progress = &world->threads[giver].hand_offs;
    if (!completed)
        note_failure(progress, work.task, false);
    if (--progress->unsettled == 0 && progress->caller == GS_NONE)
        gs__wake_run(world, giver, world->clock.now);
}
