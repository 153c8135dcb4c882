// A poller that gives each message a thread of its own, and acknowledges in batches. Its
// GsDelivery has a `fan_out`.
#pragma once

#include "sim/engine/poller.h"

// Polls, waits for threads to come free, or closes.
void gs__fan_out_wake(GsWorld *world, GsPoller *poller);
void gs__fan_out_completed(GsWorld *world, GsPoller *poller);
// Whatever has not been acknowledged by now never is.
void gs__fan_out_drop_acks(GsWorld *world, GsPoller *poller);
