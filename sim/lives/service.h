// What a stop hits: one JVM, or with replicas a fleet of them.
#pragma once

#include "sim/fleet/fleet.h"

typedef struct {
    GsWorld *world; // one of the two is NULL
    GsFleet *fleet;
} GsService;

// Nothing is scheduled in it until an episode begins.
GsService gs__service_new(const GsBlueprint *blueprint, int64_t max_events);
void gs__service_clear(GsService *service);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GsService, gs__service_clear)

void gs__service_copy(GsService copy, GsService service);
GsStatus gs__service_advance(GsService service, GsInstant before);
// GS_FOREVER when nothing is scheduled.
GsInstant gs__service_next_event(GsService service);
// The events since the last call or copy, which no longer count against its limit.
int64_t gs__service_take_work(GsService service);

// The pods that run from time 0.
int gs__service_size(GsService service);
GsWorld *gs__service_pod(GsService service, int pod);

enum { GS_MOST_LEADS = 12 };

// How long after a stop begins it reaches a pod, if no pod has anything to wait for.
typedef struct {
    GsDuration sigterm; // of the first pod
    GsDuration longest;
    GsDuration all[GS_MOST_LEADS]; // each pod's turn and SIGTERM, and its replacement's start
    int count;
} GsLeads;

GsLeads gs__leads_of(const GsBlueprint *blueprint);
