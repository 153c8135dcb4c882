// The window that a sweep covers when the scenario names none.
#include "sim/analysis/sweep.h"
#include "sim/lives/pace.h"
#include "sim/spring/blueprint.h"

enum { RUNS_TO_SEE = 2, MOST_RUNS_TO_SEE = 1000 };

#define LONGEST_WINDOW (36500 * GS_DAY)

// When the last run that must be seen falls due: the second, or the first after a list of durations
// has ended. GS_UNSET if the task never runs.
static GsInstant last_due_to_see(const GsPaces *paces, int task) {
    const GsScenario *scenario = paces->blueprint->scenario;
    int64_t runs = CLAMP(paces->tasks[task].settled_after + 1, RUNS_TO_SEE, MOST_RUNS_TO_SEE);
    bool is_cron = scenario->tasks[task].trigger == GS_CRON;
    GsInstant last = GS_UNSET;
    for (int64_t run = 0; run < runs; run++) {
        GsInstant due = is_cron ? gs__cron_after(scenario, task, gs_or(last, 0))
                                : gs__planned_due(paces, task, run);
        if (due >= LONGEST_WINDOW)
            break;
        last = due;
    }
    return last;
}

GsStatus gs_sweep_window(const GsScenario *scenario, GsSweepOptions *options) {
    options->from = gs_or(options->from, gs_or(scenario->stop.from, 0));
    options->to = gs_or(options->to, scenario->stop.to);
    if (options->to != GS_UNSET)
        return GS_OK;
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(scenario);
    g_autoptr(GsPaces) paces = gs__paces_new(blueprint);
    options->endless = true;
    options->to = options->from + GS_POD_LIFE;
    for (int task = 0; task < (int)scenario->task_count; task++) {
        const GsPace *pace = &paces->tasks[task];
        GsInstant due = last_due_to_see(paces, task);
        // A warm-up covers a run, its wait and its retries. A run without end shows all at once.
        GsDuration lasts = pace->longest < GS_POD_LIFE ? pace->warm_up : GS_HOUR;
        if (due != GS_UNSET && !pace->overloaded)
            options->to = MAX(options->to, MIN(due + lasts + 1, LONGEST_WINDOW));
    }
    return GS_OK;
}
