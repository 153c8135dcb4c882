#include "sim/fleet/row.h"

#include <glib.h>

static GsDuration clock_lead(GsClaim claim) { return claim.lock->db_time ? 0 : claim.skew; }

static GsDuration extension_period(const GsLock *lock) { return lock->at_most / 2; }

static void hold_from(GsLockRow *row, GsInstant now) {
    const GsLock *lock = row->holder.lock;
    row->until = gs_add(now + clock_lead(row->holder), lock->at_most);
    row->extend_at = lock->keep_alive ? gs_add(now, extension_period(lock)) : GS_FOREVER;
}

GsLockRow gs__row_new(void) { return (GsLockRow){.until = GS_UNSET, .extend_at = GS_FOREVER}; }

GsInstant gs__row_free_at(const GsLockRow *row, GsClaim claim) {
    return row->until == GS_UNSET ? -GS_FOREVER : row->until - clock_lead(claim);
}

bool gs__row_is_held_by(const GsLockRow *row, GsClaim claim) {
    return row->in_use && row->holder.pod == claim.pod && row->holder.since == claim.since &&
           row->holder.lock == claim.lock;
}

bool gs__row_take(GsLockRow *row, GsClaim claim) {
    if (gs__row_free_at(row, claim) > claim.since)
        return false;
    row->holder = claim;
    row->in_use = true;
    hold_from(row, claim.since);
    return true;
}

// The store counts lockAtLeastFor from the row's locked_at, which an extension leaves as it is
// while it takes its period off lockAtLeastFor.
static GsInstant least_until_by_store(const GsLockRow *row, GsClaim claim, GsInstant now) {
    GsDuration held = now - claim.since;
    GsDuration extended = claim.lock->keep_alive ? held - held % extension_period(claim.lock) : 0;
    return gs_add(row->holder.since, claim.lock->at_least - extended);
}

void gs__row_release(GsLockRow *row, GsClaim claim, GsInstant now) {
    bool checks_holder = claim.lock->db_time || claim.lock->shedlock >= GS_SHEDLOCK_CHECKS_HOLDER;
    if (checks_holder && row->holder.pod != claim.pod)
        return;
    GsInstant least_until = claim.lock->db_time ? least_until_by_store(row, claim, now)
                                                : gs_add(claim.since, claim.lock->at_least);
    row->until = MAX(least_until, now) + clock_lead(claim);
    row->in_use = false;
    row->extend_at = GS_FOREVER;
}

void gs__row_extend(GsLockRow *row) { hold_from(row, row->extend_at); }
