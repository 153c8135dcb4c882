#include "sim/fleet/table.h"

#include <stdlib.h>
#include <string.h>

#include "sim/engine/lease.h"

GsLockTable gs__table_new(const GsScenario *scenario) {
    GsLockTable table = {
        .scenario = scenario,
        .least_skew = GS_FOREVER,
        .rows = g_new(GsTableRow, scenario->task_count + 1),
        .firings = g_new(GsFirings, scenario->task_count + 1),
        .abandoned = g_array_new(false, false, sizeof(GsAbandonedLock)),
        .closest.margin = GS_FOREVER,
        .extend_at = GS_FOREVER,
    };
    for (int i = 0; i < scenario->replicas->count; i++)
        table.least_skew = MIN(table.least_skew, scenario->replicas->clock_skew[i]);
    for (int task = 0; task < (int)scenario->task_count; task++) {
        table.rows[task] = (GsTableRow){gs__row_new(), -GS_FOREVER, GS_NONE};
        table.firings[task] = gs__firings_new(scenario, task, table.least_skew);
    }
    return table;
}

void gs__table_copy(GsLockTable *copy, const GsLockTable *table) {
    size_t task_count = table->scenario->task_count;
    memcpy(copy->rows, table->rows, task_count * sizeof(GsTableRow));
    for (size_t task = 0; task < task_count; task++)
        gs__firings_copy(&copy->firings[task], &table->firings[task]);
    g_array_set_size(copy->abandoned, 0);
    g_array_append_vals(copy->abandoned, table->abandoned->data, table->abandoned->len);
    copy->closest = table->closest;
    copy->extend_at = table->extend_at;
}

void gs__table_clear(GsLockTable *table) {
    for (size_t task = 0; task < table->scenario->task_count; task++)
        gs__firings_clear(&table->firings[task]);
    g_free(table->rows);
    g_free(table->firings);
    g_array_unref(table->abandoned);
}

static GsClaim claim_of(GsClient client, int task, GsInstant since) {
    return (GsClaim){gs__task(client.world, task)->lock, client.pod, client.skew, since};
}

static void note_call(GsLockTable *table, int task, GsInstant at, GsInstant free_at) {
    GsDuration margin = llabs(free_at - at);
    if (margin < table->closest.margin)
        table->closest = (GsCloseCall){task, at, margin};
}

static void end_abandonment(GsLockTable *table, GsTableRow *entry, GsInstant now) {
    if (entry->abandoned != GS_NONE) {
        GsAbandonedLock *lock = &g_array_index(table->abandoned, GsAbandonedLock, entry->abandoned);
        lock->until = MIN(lock->until, now);
        entry->abandoned = GS_NONE;
    }
}

static bool take(GsLockTable *table, GsTableRow *entry, int task, GsClaim claim) {
    const GsLockRow *row = &entry->row;
    // A run that follows its own pod's unlock cannot come too early for it.
    if (row->in_use || row->holder.pod != claim.pod || claim.lock->at_least > 0)
        note_call(table, task, claim.since, gs__row_free_at(row, claim));
    if (!gs__row_take(&entry->row, claim)) {
        entry->refused_at = claim.since;
        return false;
    }
    end_abandonment(table, entry, claim.since);
    table->extend_at = MIN(table->extend_at, row->extend_at);
    return true;
}

bool gs__table_may_begin(GsLockTable *table, GsClient client, int task, GsInstant due) {
    GsInstant now = client.start + client.world->clock.now.ms;
    GsClaim claim = claim_of(client, task, now);
    if (claim.lock != NULL && !take(table, &table->rows[claim.lock->row], task, claim))
        return false;
    gs__firings_begin(&table->firings[task], (GsAttempt){client.skew, client.start + due, now});
    return true;
}

static void abandon(GsLockTable *table, GsTableRow *entry, GsAbandonedLock lock) {
    GsClaim slowest = {.lock = entry->row.holder.lock, .skew = table->least_skew};
    lock.until = gs__row_free_at(&entry->row, slowest);
    entry->row.extend_at = GS_FOREVER;
    entry->abandoned = (int)table->abandoned->len;
    g_array_append_val(table->abandoned, lock);
}

static void release(GsLockTable *table, GsClient client, const GsRun *run) {
    GsClaim claim = claim_of(client, run->task, client.start + run->start);
    GsTableRow *entry = &table->rows[claim.lock->row];
    GsUnlock fate = gs__unlock_fate(client.world, run->task, run->outcome);
    if (fate != GS_UNLOCK_DONE) {
        if (gs__row_is_held_by(&entry->row, claim))
            abandon(table, entry, (GsAbandonedLock){client.pod, run->task, fate, 0});
        return;
    }
    gs__row_release(&entry->row, claim, client.start + run->end);
    if (!entry->row.in_use) {
        end_abandonment(table, entry, client.start + run->end);
        note_call(table, run->task, entry->refused_at, gs__row_free_at(&entry->row, claim));
    }
}

// A run whose unlock alone failed has done its work.
static bool did_its_work(const GsWorld *world, const GsRun *run) {
    const GsTask *task = gs__task(world, run->task);
    if (run->reason != GS_BEAN_CLOSED || run->remaining > 0 || run->number <= task->fails)
        return run->outcome == GS_COMPLETED;
    GsIndexes uses = task->steps[task->step_count - 1].uses;
    for (size_t i = 0; i < uses.count; i++)
        if (world->closed_at[uses.items[i]] != GS_FOREVER)
            return false;
    return true;
}

void gs__table_ended(GsLockTable *table, GsClient client, const GsRun *run) {
    GsAttempt attempt = {client.skew, client.start + run->due, client.start + run->start};
    gs__firings_end(&table->firings[run->task], attempt, client.start + run->end,
                    did_its_work(client.world, run));
    if (gs__task(client.world, run->task)->lock != NULL)
        release(table, client, run);
}

void gs__table_extend(GsLockTable *table, const GsClient *clients) {
    GsInstant now = table->extend_at;
    table->extend_at = GS_FOREVER;
    for (size_t task = 0; task < table->scenario->task_count; task++) {
        GsLockRow *row = &table->rows[task].row;
        if (row->extend_at == now) {
            int store = row->holder.lock->store;
            if (store == GS_NONE || clients[row->holder.pod].world->closed_at[store] == GS_FOREVER)
                gs__row_extend(row);
            else
                row->extend_at = GS_FOREVER;
        }
        table->extend_at = MIN(table->extend_at, row->extend_at);
    }
}

int gs__table_holder(const GsLockTable *table) {
    for (size_t task = 0; task < table->scenario->task_count; task++)
        if (table->rows[task].row.in_use)
            return table->rows[task].row.holder.pod;
    return GS_NONE;
}
