// A piece is a span of stop instants that all end alike. A copy of steady state is stopped at its
// first instant, and the clock's slack says where it ends.
#pragma once

#include "sim/analysis/sweep/fold.h"
#include "sim/engine/world.h"

// Takes a stop's events one at a time, in place of gs__life_advance(), to see them.
typedef struct {
    void (*step)(GsWorld *stopped, void *context);
    void *context;
} GsStopWatcher;

typedef struct {
    GsFold *fold;
    GsWorld *stopped;
    GsWorld *scratch;
    GsResult result;
} GsPieces;

GsPieces gs__pieces_new(const GsWorld *steady, GsFold *fold);
void gs__pieces_clear(GsPieces *pieces);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GsPieces, gs__pieces_clear)

// Fills in `stopped` and `result`, charges the steady world for the work, and returns the piece's
// length: 0 after a refusal. The watcher's step may be NULL.
GsDuration gs__piece_stop(GsPieces *pieces, GsWorld *steady, GsInstant at, GsStopWatcher watcher);
// Adds that piece, or its first part, to the fold.
const GsEnding *gs__piece_fold(GsPieces *pieces, GsWorld *steady, GsDuration length);

// Stands for everything about a span's stops but their times: the order of each one's events, what
// it adds to the fold, and where its piece ends. It advances the world. 0 past the limit on work.
uint64_t gs__pieces_digest(GsPieces *pieces, GsWorld *steady, GsInstant from, GsInstant to);

// A true margin takes another stop. So completed runs are ranked by how long they outlast the
// stop's beginning, and only a new worst one gets its margin.
void gs__rank_completed(const GsWorld *halted, GsResult *result);
