#include "sim/analysis/sweep.h"

#include "sim/analysis/fleet_sweep.h"
#include "sim/analysis/pieces.h"
#include "sim/analysis/summary.h"
#include "sim/engine/draw.h"
#include "sim/spring/blueprint.h"

// Lives are swept a batch at a time, to bound memory. Together they may do the work of a few.
enum { BATCH = 16, LIVES_WITHIN_LIMIT = 10 };

typedef struct {
    const GsBlueprint *blueprint;
    int64_t max_events;
} Job;

static void sweep_life(void *fold, void *job_) {
    const Job *job = job_;
    if (job->blueprint->scenario->replicas != NULL)
        gs__sweep_replicas(job->max_events, fold);
    else
        gs__sweep_exactly(job->blueprint, job->max_events, fold);
    gs__fold_finish(fold);
}

static void sweep_batch(Job *job, GsFold **folds, size_t count, int workers) {
    GThreadPool *pool = NULL;
    if (workers > 1 && count > 1)
        pool = g_thread_pool_new(sweep_life, job, MIN(workers, (int)count), false, NULL);
    for (size_t i = 0; i < count; i++)
        if (pool != NULL)
            g_thread_pool_push(pool, folds[i], NULL);
        else
            sweep_life(folds[i], job);
    if (pool != NULL)
        g_thread_pool_free(pool, false, true);
}

GsStatus gs_sweep_lives(const GsScenario *scenario, GsSweepOptions options, const int *lives,
                        size_t count, GsSweep *sweep) {
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(scenario);
    Job job = {blueprint, options.max_events};
    if (count > LIVES_WITHIN_LIMIT)
        job.max_events = options.max_events / (int64_t)count * LIVES_WITHIN_LIMIT;
    GsSummary summary = gs__summary_new(scenario);
    GsStatus status = GS_OK;
    // The first life goes alone, so that a refusal comes early.
    for (size_t done = 0, size = 1; done < count && status == GS_OK;
         done += size, size = MIN(BATCH, count - done)) {
        GsFold *folds[BATCH];
        for (size_t i = 0; i < size; i++)
            folds[i] = gs__fold_new(scenario, options.from, options.to, lives[done + i]);
        sweep_batch(&job, folds, size, options.workers);
        for (size_t i = 0; i < size; i++) {
            status = status != GS_OK ? status : folds[i]->status;
            gs__summary_add(&summary, folds[i], count == 1 || folds[i]->life != GS_LIFE_MAX);
            gs__fold_free(folds[i]);
        }
        if (options.progress != NULL)
            options.progress((double)(done + size) / (double)count, options.progress_context);
    }
    *sweep = gs__summary_finish(&summary, gs__has_draws(scenario));
    if (status != GS_OK)
        gs_sweep_clear(sweep);
    return status;
}

GsStatus gs_sweep(const GsScenario *scenario, GsSweepOptions options, GsSweep *sweep) {
    GsStatus status = gs_sweep_window(scenario, &options);
    if (status != GS_OK)
        return status;
    size_t count = gs__has_draws(scenario) ? (size_t)options.lives + 1 : 1;
    g_autofree int *lives = g_new(int, count);
    for (size_t i = 0; i < count; i++)
        lives[i] = i > 0 && i + 1 == count ? GS_LIFE_MAX : (int)i + 1;
    return gs_sweep_lives(scenario, options, lives, count, sweep);
}

void gs_sweep_clear(GsSweep *sweep) {
    for (size_t task = 0; task < sweep->task_count; task++)
        g_free(sweep->tasks[task].windows);
    g_free(sweep->tasks);
    g_free(sweep->measures);
    g_free(sweep->checks);
    *sweep = (GsSweep){0};
}
