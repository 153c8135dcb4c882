// Looks ahead in an episode for the moments at which work piles up.
#pragma once

#include "sim/analysis/sweep/prober.h"

// Appends the stops that meet each task's worst waits from `from` on, until `to` or so many events.
// Returns how far it got.
GsInstant gs__scout(GsProber *prober, GsInstant from, GsInstant to, int64_t most_events,
                    GArray *instants);
