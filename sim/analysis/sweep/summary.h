// From a fold that has the whole window to a sweep, with its expectations judged.
#pragma once

#include "sim/analysis/sweep/estimate.h"

// The estimate is NULL for an exact sweep. With `endless` the verdict is on a pod of any age, and
// a backlog that grows without bound fails it.
GsSweep gs__summarize(GsFold *fold, const GsPaces *paces, const GsEstimate *estimate, bool endless);
