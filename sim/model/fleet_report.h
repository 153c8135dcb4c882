// What one restart did to each pod. Every time is on the shared clock.
//
// With n replicas, pods 0 to n - 1 run from time 0, and pod n + i replaces pod i.
#pragma once

#include "sim/model/result.h"

typedef struct {
    GsDuration skew;
    GsInstant start; // these three are GS_FOREVER where it did not happen
    GsInstant stop_at;
    GsInstant exit_at;
    int exit_code;
} GsPodLife;

typedef struct {
    int pod;
    int task;
    GsInstant start;
    GsInstant end;
    GsOutcome outcome; // GS_UNKNOWN for one that is still running at the end
} GsPodRun;

typedef enum {
    GS_UNLOCK_DONE,
    GS_UNLOCK_KILLED,       // the process ended under the run
    GS_UNLOCK_STORE_CLOSED, // so the unlock threw
    GS_UNLOCK_RACES_CLOSE,  // with the store closing or the JVM exiting; a real one goes either way
} GsUnlock;

// A lock that its holder never released.
typedef struct {
    int pod;
    int task;
    GsUnlock why;
    GsInstant until; // when every clock shows it expired, or another pod overwrote it
} GsAbandonedLock;

// The attempt that came nearest to getting the opposite answer from a lock.
typedef struct {
    int task;
    GsInstant at;
    GsDuration margin; // GS_FOREVER if no lock was contested
} GsCloseCall;

typedef struct GsFleetReport {
    GsPodLife *pods;
    int pod_count;
    int shown; // the pod whose exit, runs and timeline the result holds
    // Those that ended while pods were stopping, or with history every one; in start order.
    GsPodRun *runs;
    size_t run_count;
    GsAbandonedLock *abandoned;
    size_t abandoned_count;
    GsCloseCall closest;
    GsInstant over_at; // every new pod is up and no dead one holds a lock; firings count until then
    GsInstant end;     // every pod has been through those firings
} GsFleetReport;
