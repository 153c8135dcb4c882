// What the web servers have in common.
#pragma once

#include "sim/spring/context.h"

// A pool that grows to its most threads before it queues. The properties may give another number,
// and virtual threads have no limit.
GsBeanPools gs__add_request_pool(GsContext *context, int server, int64_t default_threads);

// From here on, a new request is refused.
void gs__plan_refusal(GsContext *context);
// Also closes the open connections, so that a request which still ends is not answered.
void gs__plan_disconnect(GsContext *context);
// Refuses new requests and waits for the others; a kind's `drain`.
bool gs__plan_drain(GsContext *context, int server);
