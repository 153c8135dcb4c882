// The part of the plan in which a hook or a @PreDestroy method stops consumers.
#pragma once

#include "sim/kafka/consumer.h"
#include "sim/spring/context.h"

// Stops and joins each consumer that this bean stops in that place. Returns whether there is one.
bool gs__plan_consumers(GsContext *context, int owner, GsConsumerStop place);
