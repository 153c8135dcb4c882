// Whether a consumer's work keeps up with its messages, from the settings alone.
#pragma once

#include "sim/kafka/consumer.h"

// Milliseconds for one message; 0 where a duration is unknown.
double gs_usual_work(const GsTask *task);

// The share of its executor's threads that the consumer needs. Above 1 the queue grows without end.
// It is 0 where something else bounds the queue, or there is none.
double gs_consumer_load(const GsScenario *scenario, const GsTask *task);
