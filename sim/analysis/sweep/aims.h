// The deliberate search for the worst stops: each task's longest runs, the moments at which two
// tasks meet, and the longest waits. It finds failures and worst cases, and counts for no share.
#pragma once

#include "sim/analysis/sweep/prober.h"
#include "sim/analysis/sweep/timetable.h"

// Each task's longest run is always tried. The rest of the search ends with the budget, in events.
void gs__aim_thoroughly(GsProber *prober, const GsTimetable *tables, int64_t budget);
// Only the longest runs of the longest tasks.
void gs__aim_quickly(GsProber *prober, const GsTimetable *tables);
