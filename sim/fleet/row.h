// One row of ShedLock's table, and the statements that its JDBC provider runs against it.
//
// A pod writes and compares times from its own clock or, with usingDbTime, from the store's.
#pragma once

#include "sim/model/replicas.h"

// A pod's call, made for a run that took the lock at `since`.
typedef struct {
    const GsLock *lock;
    int pod;
    GsDuration skew;
    GsInstant since;
} GsClaim;

typedef struct {
    GsInstant until;     // lock_until, on the clock of whoever wrote it; GS_UNSET in a new table
    GsClaim holder;      // the last to take it
    bool in_use;         // that claim has not been released, by its own pod or another
    GsInstant extend_at; // when keep-alive next extends it; GS_FOREVER if it will not
} GsLockRow;

GsLockRow gs__row_new(void);

// When a caller with that claim's clock finds the row free.
GsInstant gs__row_free_at(const GsLockRow *row, GsClaim claim);
bool gs__row_is_held_by(const GsLockRow *row, GsClaim claim);

// Whether the claim got the lock.
bool gs__row_take(GsLockRow *row, GsClaim claim);
void gs__row_release(GsLockRow *row, GsClaim claim, GsInstant now);
// Call it at extend_at.
void gs__row_extend(GsLockRow *row);
