// Sweeps exactly as far as that is within reach, and estimates the rest.
#include "sim/analysis/sweep.h"

#include "sim/analysis/sweep/exact.h"
#include "sim/analysis/sweep/summary.h"
#include "sim/spring/blueprint.h"

enum {
    // The share of the limit on work that an exact sweep may take before the rest is estimated.
    EXACT_SHARE = 8,
    QUICK_EXACT_BUDGET = 150000,
};

static GsFold *fold_of(const GsScenario *scenario, GsSweepOptions options) {
    GsInstant steady_from = CLAMP(GS_STARTUP_SPAN, options.from, options.to);
    return gs__fold_new(scenario, (GsSweepSpan){options.from, options.to, steady_from});
}

static GsStatus sweep_by_estimate(const GsPaces *paces, const GsSweepOptions *options,
                                  GsInstant from, GsFold *fold, GsSweep *sweep) {
    GsEstimate estimate = gs__estimate(paces, options, from, fold);
    if (estimate.status == GS_OK) {
        *sweep = gs__summarize(fold, paces, &estimate, options->endless);
        sweep->events = estimate.events;
        sweep->exact_until = from;
        sweep->lives = paces->drawn ? options->lives : 0;
        sweep->quantile = paces->unbounded ? gs_judged_quantile(fold->scenario) : 0;
        sweep->sampled_stops = estimate.samples;
        sweep->sample_step = MAX(1, (options->to - from) / MAX(1, estimate.samples));
    }
    g_free(estimate.leeway);
    return estimate.status;
}

GsStatus gs_sweep(const GsScenario *scenario, GsSweepOptions options, GsSweep *sweep) {
    gs_sweep_window(scenario, &options);
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(scenario);
    g_autoptr(GsPaces) paces = gs__paces_new(blueprint);
    g_autoptr(GsFold) fold = fold_of(scenario, options);
    GsExactReach reach = {.until = options.from};
    if (!paces->drawn && scenario->replicas == NULL) {
        GsExactOptions exact = {.life = 1,
                                .max_events = options.max_events,
                                .budget = options.quick ? QUICK_EXACT_BUDGET
                                                        : options.max_events / EXACT_SHARE,
                                .persists = !options.endless && !options.quick};
        reach = gs__sweep_exactly(paces, exact, fold);
    }
    GsStatus status = GS_OK;
    if (reach.until == options.to) {
        *sweep = gs__summarize(fold, paces, NULL, options.endless);
        sweep->exact_until = options.to;
    } else {
        status = sweep_by_estimate(paces, &options, reach.until, fold, sweep);
    }
    if (status == GS_OK)
        sweep->events += reach.events;
    return status;
}

GsStatus gs_sweep_plainly(const GsScenario *scenario, GsSweepOptions options, GsLife life,
                          GsSweep *sweep) {
    gs_sweep_window(scenario, &options);
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(scenario);
    g_autoptr(GsPaces) paces = gs__paces_new(blueprint);
    g_autoptr(GsFold) fold = fold_of(scenario, options);
    GsExactOptions plain = {.life = life, .max_events = options.max_events, .plain = true};
    GsExactReach reach = gs__sweep_exactly(paces, plain, fold);
    if (reach.status == GS_OK) {
        *sweep = gs__summarize(fold, paces, NULL, options.endless);
        sweep->exact_until = options.to;
        sweep->events = reach.events;
    }
    return reach.status;
}

void gs_sweep_clear(GsSweep *sweep) {
    for (size_t task = 0; task < sweep->task_count; task++)
        g_free(sweep->tasks[task].windows);
    g_free(sweep->tasks);
    g_free(sweep->measures);
    g_free(sweep->checks);
    *sweep = (GsSweep){0};
}
