// What the pods share: ShedLock's table, and the count of each task's firings. It is the gate of
// every pod's world.
#pragma once

#include "sim/engine/world.h"
#include "sim/fleet/firings.h"
#include "sim/fleet/row.h"
#include "sim/model/fleet_report.h"

typedef struct {
    GsLockRow row;
    GsInstant refused_at; // when an attempt last found it held
    int abandoned;        // its entry among the abandoned locks, or GS_NONE
} GsTableRow;

typedef struct {
    const GsScenario *scenario;
    GsDuration least_skew;
    GsTableRow *rows;   // for each task; those that share a name use the first's
    GsFirings *firings; // for each task
    GArray *abandoned;  // of GsAbandonedLock
    GsCloseCall closest;
    GsInstant extend_at; // no keep-alive is due before this
} GsLockTable;

// A pod's side of the table.
typedef struct {
    int pod;
    GsDuration skew;
    GsInstant start;
    const GsWorld *world;
} GsClient;

GsLockTable gs__table_new(const GsScenario *scenario);
void gs__table_copy(GsLockTable *copy, const GsLockTable *table);
void gs__table_clear(GsLockTable *table);

// These two take a task that has lock measures, and times on the pod's world's clock.
bool gs__table_may_begin(GsLockTable *table, GsClient client, int task, GsInstant due);
void gs__table_ended(GsLockTable *table, GsClient client, const GsRun *run);

// Call it at extend_at, with every pod's client.
void gs__table_extend(GsLockTable *table, const GsClient *clients);
// The pod that holds a lock for a run in flight, or else GS_NONE.
int gs__table_holder(const GsLockTable *table);
