// Merges the folds of a sweep's lives. Fed in one order, it gives one result on any number of
// cores.
#pragma once

#include "sim/analysis/fold.h"

typedef struct {
    const GsScenario *scenario;
    GsSweep sweep;
    int merged;
    int counted;     // lives behind the shares
    double *squares; // for each task, the sum of its squared harmful shares
} GsSummary;

GsSummary gs__summary_new(const GsScenario *scenario);
// A life that is not counted adds only its worst cases and failures.
void gs__summary_add(GsSummary *summary, const GsFold *fold, bool counted);
// Judges the expectations and gives up the result.
GsSweep gs__summary_finish(GsSummary *summary, bool drawn);
