// Drawn durations. A draw is a pure function of the seed, the life, the task's name, the run and
// the step, so two settings face the same workload however their runs interleave.
//
// A score is a position in the standard normal distribution, which a log-normal duration follows.
#pragma once

#include "sim/engine/work.h"
#include "sim/model/life.h"
#include "sim/model/scenario.h"

uint64_t gs__mix(uint64_t state, uint64_t value);
uint64_t gs__stream(uint64_t seed, const char *task_name);

// In a life that is no episode.
GsDuration gs__draw(const GsTakes *takes, uint64_t stream, GsLife life, int64_t run, size_t step);

// Whether any duration depends on the life.
bool gs__has_draws(const GsScenario *scenario);

// How an episode draws. It knows no seed, and nothing in it exceeds the judged quantile.
typedef struct {
    uint64_t key;
    double top_score;
    // The featured run.
    int task; // or GS_NONE
    int64_t run;
    GsEmphasis emphasis;
    int level;
    int tail_step;    // that the level applies to
    int crowded_pool; // or GS_NONE
} GsDraws;

typedef struct {
    const GsRoute *route;
    int task;
    int64_t run;
    size_t step;
} GsDrawn;

GsDuration gs__draw_in_episode(const GsDraws *draws, const GsTakes *takes, GsDrawn drawn);
// The score behind that draw, for a step that is log-normal.
double gs__score_in_episode(const GsDraws *draws, GsDrawn drawn);
// The same draws, made apart for one of several pods.
GsDraws gs__draws_of_pod(GsDraws draws, int pod);

// An episode's levels are spread evenly over the scores from this one up to the top.
double gs__tail_begins(double top_score);
// The score below which this share of the draws falls.
double gs__normal_score(double quantile);
double gs__log_normal_sigma(const GsTakes *takes);
GsDuration gs__log_normal_at(const GsTakes *takes, double score);
