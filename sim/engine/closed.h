// What has been closed under a run: a bean that its step uses, or its client's connection.
#pragma once

#include "sim/engine/world.h"

static inline void gs__close_bean(GsWorld *world, int bean) {
    world->closed_at[bean] = MIN(world->closed_at[bean], world->clock.now.ms);
}

// The bean whose thread has the run. Caller-runs on an outside thread leaves the executor to name.
int gs__host_bean(const GsWorld *world, const GsThread *thread);

// Whether the run fails if its step ends now. The cause's margin is the time since the closing.
bool gs__finds_closed(const GsWorld *world, const GsThread *thread, GsCause *cause);
