// Remembers how stops went, so that a like one need not be simulated.
//
// A stop's course depends on which work it finds, and on the order of its events. Each event's time
// is a constant plus the stop instant or the time of an event that was pending. So a stop leaves
// conditions on the differences of those times, and any stop that finds the same work and meets
// them ends alike.
#pragma once

#include "sim/analysis/sweep/pieces.h"
#include "sim/lives/pace.h"

typedef struct GsKnownStops GsKnownStops;

// NULL where a stop's course can depend on more than that.
GsKnownStops *gs__known_stops_new(const GsPaces *paces, const GsFold *fold);
void gs__known_stops_free(GsKnownStops *known);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsKnownStops, gs__known_stops_free)

// Adds the piece that begins at `at` to the fold, up to `end`, and returns its length.
GsDuration gs__known_stops_sweep(GsKnownStops *known, GsPieces *pieces, GsWorld *steady,
                                 GsInstant at, GsInstant end);
