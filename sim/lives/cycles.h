// Finds where a life with fixed durations repeats itself, and jumps over the repeats.
//
// Frequent tasks repeat between the firings of rare ones, which repeat in their turn. So tasks are
// sorted into classes by period, and each class compares the world whenever its cue task has
// started a run with an earlier such moment, which it renews ever more seldom (Brent's method).
#pragma once

#include "sim/lives/pace.h"

typedef struct GsCycles GsCycles;

typedef struct {
    GsDuration period;
    GsInstant holds_until;  // the first moment that stood still, such as a rare task's next firing
    bool has_standing_work; // a run or queued work outlasts the cycle
    const double *totals;   // as they were one period ago
} GsCycle;

// `totals` are the caller's running sums, which are remembered with each moment. It may be NULL.
GsCycles *gs__cycles_new(const GsPaces *paces, const double *totals, size_t total_count);
void gs__cycles_free(GsCycles *cycles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsCycles, gs__cycles_free)

// The world has taken every event before `at`. Returns the cycle that ends here, or NULL. The
// functions below refer to that cycle.
const GsCycle *gs__cycles_look(GsCycles *cycles, GsWorld *world, GsInstant at);
// Up to when, though no further than `limit`, the crons that fired in it keep its rhythm.
GsInstant gs__cycle_crons_hold(const GsCycles *cycles, GsWorld *world, GsInstant limit);
// Moves the world, or a copy of it, on by whole periods; -1 moves it back by one.
void gs__cycle_shift(GsCycles *cycles, GsWorld *world, int64_t periods);
// Tells the finder that the cycle was of use, so that it soon looks for the next.
void gs__cycle_used(GsCycles *cycles);

// As gs__life_advance(), and to the same state, but without simulating what repeats.
GsStatus gs__skip_ahead(GsWorld *world, const GsPaces *paces, GsInstant before);
