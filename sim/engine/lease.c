#include "sim/engine/lease.h"

#include "sim/engine/ledger.h"
#include "sim/model/replicas.h"

int gs__closed_store(const GsWorld *world, int task) {
    int store = gs__task(world, task)->lock->store;
    return store != GS_NONE && world->closed_at[store] != GS_FOREVER ? store : GS_NONE;
}

bool gs__lock_call_throws(GsWorld *world, int task) {
    int store = gs__closed_store(world, task);
    if (store != GS_NONE)
        gs__record_outcome(world, task, GS_FAILED, gs__cause(GS_BEAN_CLOSED, store));
    return store != GS_NONE;
}

GsUnlock gs__unlock_fate(const GsWorld *world, int task, GsOutcome outcome) {
    if (outcome == GS_KILLED)
        return GS_UNLOCK_KILLED;
    int store = gs__closed_store(world, task);
    if (store != GS_NONE && world->closed_at[store] < world->clock.now.ms)
        return GS_UNLOCK_STORE_CLOSED;
    bool exiting = outcome == GS_INTERRUPTED && world->jvm.hooks_running == 0;
    return store != GS_NONE || exiting ? GS_UNLOCK_RACES_CLOSE : GS_UNLOCK_DONE;
}

static GsMoment *free_at(GsWorld *world, int task) {
    return &world->tallies[gs__task(world, task)->lock->row].lock.free_at;
}

bool gs__lease_take(GsWorld *world, int task) {
    const GsLock *lock = gs__task(world, task)->lock;
    if (gs__compare(&world->clock, world->clock.now, *free_at(world, task)) < 0)
        return false;
    *free_at(world, task) =
        gs__later(world->clock.now, lock->keep_alive ? GS_FOREVER : lock->at_most);
    return true;
}

// Extensions end with the process, or when the store closes.
static GsMoment last_extension(GsWorld *world, int task, GsMoment since) {
    const GsLock *lock = gs__task(world, task)->lock;
    int store = gs__closed_store(world, task);
    // A store is closed by the shutdown, and so at a moment that may move with the stop.
    GsMoment end = store != GS_NONE ? (GsMoment){world->closed_at[store], true} : world->clock.now;
    GsDuration period = lock->at_most / 2;
    GsMoment last = gs__later(since, (end.ms - since.ms) / period * period);
    gs__compare(&world->clock, end, last);
    gs__compare(&world->clock, end, gs__later(last, period));
    return last;
}

void gs__lease_release(GsWorld *world, int task, GsMoment since, GsOutcome outcome) {
    const GsLock *lock = gs__task(world, task)->lock;
    if (gs__unlock_fate(world, task, outcome) == GS_UNLOCK_DONE) {
        // Nothing asks before now, so an earlier moment frees it just as well.
        *free_at(world, task) = gs__later(since, lock->at_least);
        return;
    }
    GsMoment renewed = lock->keep_alive ? last_extension(world, task, since) : since;
    GsMoment until = gs__later(renewed, lock->at_most);
    GsMoment *known = &world->tallies[task].lock.abandoned_until;
    *known = gs__compare(&world->clock, until, *known) > 0 ? until : *known;
}

void gs__measure_locks(const GsWorld *halted, int64_t *measures) {
    const GsScenario *scenario = halted->blueprint->scenario;
    for (size_t i = 0; i < scenario->measure_count; i++) {
        const GsMeasure *measure = &scenario->measures[i];
        if (gs_is_lock_measure(measure)) {
            GsInstant until = halted->tallies[measure->task].lock.abandoned_until.ms;
            measures[i] = MAX(0, until - halted->clock.now.ms);
        }
    }
}
