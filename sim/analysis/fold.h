// Adds up one life's sweep, piece by piece. A piece is a span of stop instants that all end alike.
#pragma once

#include <glib.h>

#include "sim/analysis/sweep.h"

typedef struct {
    GsDuration startup[GS_OUTCOME_COUNT];
    GsDuration steady[GS_OUTCOME_COUNT];
    GsDuration harmed;
    bool exercised;
    GsWorstCase worst;
    GsDuration worst_margin; // what ranked it; worst's own may have been refined since
    GsWindow open;           // not yet counted
    GArray *windows;
    bool windows_cut;
    uint8_t strip[GS_STRIP_CELLS];
    uint8_t startup_strip[GS_STRIP_CELLS];
} GsTaskFold;

typedef struct {
    const GsScenario *scenario;
    GsInstant from;
    GsInstant to;
    GsInstant steady_from;
    int life;
    GsTaskFold *tasks;
    GsMeasureSweep *measures; // each mean is a sum over milliseconds
    GsCheck *checks;          // each failing_share likewise
    size_t check_count;
    GsDuration longest_stop;
    GsInstant longest_stop_at;
    GsDuration sigkilled;
    GsDuration sample_step;
    int64_t pieces;
    int64_t events;
    GsStatus status;
} GsFold;

GsFold *gs__fold_new(const GsScenario *scenario, GsInstant from, GsInstant to, int life);
void gs__fold_free(GsFold *fold);

// The result holds for length instants from at. Pieces come in time order and leave no gap.
void gs__fold_piece(GsFold *fold, const GsResult *result, GsInstant at, GsDuration length);
void gs__fold_finish(GsFold *fold);

// Margins rank equal outcomes: the smaller is worse.
bool gs__is_worse_case(const GsTaskResult *a, GsDuration a_margin, const GsTaskResult *b,
                       GsDuration b_margin);
bool gs__is_worse_failure(const GsCheck *a, const GsCheck *b);
