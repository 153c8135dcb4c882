// What lies behind the difference between two variants of one workload.
#pragma once

#include "sim/analysis/sweep.h"

// Whether a share or a mean has risen; between estimates, by more than sampling explains.
bool gs_figure_rises(double before, double after, bool estimated);
// Whether harmful outcomes, or cuts that do harm, have become more likely.
bool gs_task_is_worse(const GsTaskSweep *before, const GsTaskSweep *after);

// The first scenario's tasks, where each that the second has under another name bears that name. A
// renamed task is one with the same trigger. Free the array alone, with g_free().
GsTask *gs_tasks_renamed(const GsScenario *before, const GsScenario *after);

// The version rules behind a task's change between two Boot versions: those that differ and whose
// reversal alone, in either variant, changes the task's shares or worst case over the options'
// window.
GsRules gs_rules_behind(const GsScenario *before, int before_task, const GsScenario *after,
                        int after_task, GsSweepOptions options);
