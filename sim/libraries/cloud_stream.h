// Spring Cloud Stream keeps a Kafka or RabbitMQ container for each binding. It stops them one after
// another with stop(), on the closing thread, so no phase timeout limits their waits.
#pragma once

#include "sim/model/scenario.h"

// Of a consumer's bean, whose container has that phase when it is no binding's.
int64_t gs__container_phase(const GsScenario *scenario, const GsBean *bean, int64_t own);
