// Replicas that run one schedule, and the ShedLock locks that they share.
//
// Each pod is a whole simulated JVM. What only shows across pods, such as a firing that nobody ran,
// reaches results as GsMeasure values of the group GS_LOCK_GROUP.
#pragma once

#include "sim/model/scenario.h"

typedef struct GsLock {
    const char *name;
    int row; // the first task whose lock has this name; they all share one
    GsDuration at_most;
    GsDuration at_least; // not above at_most
    int store;           // the bean that locking and unlocking go through, or GS_NONE
    int shedlock;        // the library's major version
    bool db_time;        // usingDbTime(): the store's clock decides
    bool keep_alive;     // KeepAliveLockProvider: extended every half of at_most
} GsLock;

// Before this release, and without usingDbTime, an unlock does not ask whose lock it is.
enum { GS_SHEDLOCK_CHECKS_HOLDER = 7 };

// ShedLock refuses to keep a shorter lock alive.
#define GS_MIN_KEPT_ALIVE (30 * GS_SECOND)

enum { GS_MAX_REPLICAS = 100 };

typedef enum {
    GS_ROLLING_UPDATE, // a Deployment, which does not wait for an old pod to exit
    GS_RECREATE,       // new pods are made when every old one has exited
    GS_ONE_BY_ONE,     // a StatefulSet: stop, exit, start, and then the next
} GsStrategy;

// Stand where a replica's number, from 1, is expected.
enum { GS_EVERY_REPLICA = -1, GS_LOCK_HOLDER = -2 };

typedef struct GsReplicas {
    int count;
    GsDuration start_takes; // from a pod's creation until its context has started
    GsStrategy strategy;
    int max_surge; // in pods; not both 0
    int max_unavailable;
    int stops;                    // which of them the stop replaces
    const GsDuration *clock_skew; // how far ahead each one's clock is, and its replacement's
} GsReplicas;

#define GS_LOCK_GROUP "locks"

typedef enum {
    GS_FIRINGS,     // that fell due, from time 0 until the restart is over
    GS_MISSED,      // no replica started it
    GS_UNFINISHED,  // started, and no run of it came to its end
    GS_DUPLICATED,  // started more than once
    GS_OVERLAPPING, // runs that began while another was in flight
    GS_STUCK,       // the longest that a dead pod held the lock
    GS_LOCK_MEASURE_COUNT,
} GsLockMeasure;

// Whether a task has such measures: it is periodic, and has a lock or replicas. Without replicas
// nothing is known of what follows the stop, and GS_STUCK is the only one.
bool gs_has_lock_measures(const GsScenario *scenario, int task);
// One of them, without an expectation.
GsMeasure gs_lock_measure(int task, GsLockMeasure kind);
bool gs_is_lock_measure(const GsMeasure *measure);

// How far the fastest clock is ahead of the slowest.
GsDuration gs_skew_spread(const GsReplicas *replicas);
