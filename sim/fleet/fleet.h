// The pods of a service, each one of the engine's worlds, stepped together on one clock.
//
// Within a millisecond every pod's runs end before any pod's start, and among equals the pod with
// the lower number goes first. So with equal clocks the first to be stopped is the one with the
// lock, which is the worst case.
#pragma once

#include "sim/fleet/rollout.h"
#include "sim/fleet/table.h"

typedef struct GsFleet GsFleet;

typedef struct {
    GsFleet *fleet;
    GsScenario scenario; // with the pod's own clock and seed
    GsBlueprint *blueprint;
    GsWorld *world; // NULL until the pod starts
    GsRunGate gate;
    GsInstant *last_due; // for each task, the latest firing that has come to the gate
} GsPod;

struct GsFleet {
    const GsScenario *scenario;
    GsLife life;
    GsDraws draws; // of the new pods, in an episode
    int pod_count; // numbered as in GsFleetReport
    GsPod *pods;
    GsClient *clients;
    GsTurn *turns;
    GsLockTable table;
    GsInstant now;
    GsInstant stop_at; // of the first pod
    GsInstant turn_at; // no pod is stopped or started before this
    int stopping;      // old pods that have yet to exit, once the stop has begun
    GsInstant over_at;
    GsStatus status;
    int64_t events; // a copy goes on counting its own
    int64_t max_events;
    // Told of each run's end, on the shared clock. It may be NULL, and is not copied.
    void (*observe)(GsFleet *fleet, GsPodRun run, void *context);
    void *observer;
};

// The old pods at time 0. In an episode nothing is scheduled in them yet.
GsFleet *gs__fleet_new(const GsScenario *scenario, GsLife life, int64_t max_events);
void gs__fleet_free(GsFleet *fleet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsFleet, gs__fleet_free)

// The source's stop must not have begun.
void gs__fleet_copy(GsFleet *copy, const GsFleet *fleet);

// Takes every event before an instant.
GsStatus gs__fleet_advance(GsFleet *fleet, GsInstant before);
// Stops pods from an instant up to which the fleet has been advanced, until the last has exited.
GsStatus gs__fleet_stop(GsFleet *fleet, GsInstant at);
// Goes on until the restart is over, and completes the counts of firings.
GsStatus gs__fleet_settle(GsFleet *fleet);

// An observer that appends to a GArray of GsPodRun.
void gs__list_run(GsFleet *fleet, GsPodRun run, void *runs);
// Tells the observer of each run that has not ended, with the outcome GS_UNKNOWN.
void gs__fleet_observe_in_flight(GsFleet *fleet);
// The report takes over the runs.
GsFleetReport *gs__fleet_report(const GsFleet *settled, int shown, GArray *runs);

static inline bool gs__pod_is_up(const GsPod *pod) {
    return pod->world != NULL && !pod->world->jvm.halted;
}

// NULL unless the pod has exited.
static inline const GsWorld *gs__stopped_world(const GsFleet *fleet, int pod) {
    const GsWorld *world = fleet->pods[pod].world;
    return world != NULL && world->jvm.halted ? world : NULL;
}
