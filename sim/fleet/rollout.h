// When the platform stops each old pod, and when its replacement has started.
//
// A stop begins when the first old pod is told to stop. Pods that surge ahead of it were made
// earlier, and start at that instant. A pod counts as ready as soon as its context has started.
#pragma once

#include "sim/model/replicas.h"

// One replica's turn. An instant is GS_FOREVER until it is known, and for a replica left alone.
typedef struct {
    GsInstant stop_at;
    GsInstant exited_at;
    GsInstant replaced_at;
} GsTurn;

// Plans the turns, one for each replica. `only` is an index, or GS_EVERY_REPLICA.
void gs__rollout_begin(const GsReplicas *replicas, int only, bool crash, GsInstant now,
                       GsTurn *turns);
// Plans what waited for that exit.
void gs__rollout_exited(const GsReplicas *replicas, int replica, GsInstant now, GsTurn *turns);
