// A lease: a lock with an expiry, as one JVM sees it.
//
// Without replicas the lock's row lives in the world, in moments that the clock can compare, so
// sweeps stay exact. With replicas the world has a gate, and the fleet's table answers instead.
#pragma once

#include "sim/engine/clock.h"
#include "sim/model/fleet_report.h"

struct GsWorld;

typedef struct {
    GsMoment free_at; // of the row, which tasks that share a name keep with the first of them
    GsMoment abandoned_until;
} GsLease;

// These take a task that has a lock.

// The lock's store if it has begun to close, or else GS_NONE.
int gs__closed_store(const struct GsWorld *world, int task);
// Whether an attempt to lock finds it so. The task has then failed, without a run.
bool gs__lock_call_throws(struct GsWorld *world, int task);
// What becomes of the unlock of a run that ends now.
GsUnlock gs__unlock_fate(const struct GsWorld *world, int task, GsOutcome outcome);

bool gs__lease_take(struct GsWorld *world, int task);
void gs__lease_release(struct GsWorld *world, int task, GsMoment since, GsOutcome outcome);

// Fills in how long each lock outlives a world that has halted.
void gs__measure_locks(const struct GsWorld *halted, int64_t *measures);
