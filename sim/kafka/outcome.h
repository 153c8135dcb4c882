// What the end of the process leaves of the consumers' messages.
#pragma once

#include "sim/engine/world.h"

// To be called as the process ends, after all work has been killed or dropped.
void gs__consumers_halt(GsWorld *world);

// Fills in the scenario's measures of the group GS_CONSUMER_GROUP.
void gs__measure_consumers(const GsWorld *halted, bool history, int64_t *measures);

// The setting that gave work on the consumer's own thread its time.
GsBound gs__consumer_bound(const GsScenario *scenario, const GsConsumer *consumer);
