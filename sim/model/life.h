// A life names one history of a pod, so that any stop can be replayed.
//
// Lives from 1 up begin at time 0 and draw their durations from the scenario's seed. An episode is
// a sweep's own life: it joins the pod shortly before an instant, and does not depend on the seed.
#pragma once

#include <stdbool.h>

#include "sim/model/scenario.h"

typedef int64_t GsLife;

// In this one every bounded duration is at its maximum.
enum { GS_LIFE_MAX = 0 };

typedef struct {
    GsInstant stop_at;
    GsLife life;
} GsStopPoint;

// What an episode does to the first run of its featured task from the anchor on.
typedef enum {
    GS_AS_DRAWN, // nothing, or with a level it takes one step's duration from the tail
    GS_LONGEST,  // every step takes its longest
    GS_CROWDED,  // so does every run with a bounded duration on the same pool
} GsEmphasis;

enum { GS_TOP_LEVEL = 127, GS_VARIATIONS = 128 };

typedef struct {
    GsInstant anchor; // in whole seconds
    int task;         // the featured one, or GS_NONE
    GsEmphasis emphasis;
    int level;     // 0, or how far out in the tail, up to GS_TOP_LEVEL
    int variation; // tells otherwise equal episodes' draws apart
} GsEpisode;

GsLife gs__episode_life(GsEpisode episode);
GsEpisode gs__life_episode(GsLife life);

#define GS_FIRST_EPISODE (INT64_C(1) << 61)

static inline bool gs_life_is_episode(GsLife life) { return life >= GS_FIRST_EPISODE; }

// An episode draws no unbounded duration beyond this quantile.
double gs_judged_quantile(const GsScenario *scenario);

enum { GS_LIFE_NAME_SIZE = 20 };

// "max", a number, or for an episode "e" and hexadecimal digits.
void gs_life_name(GsLife life, char name[GS_LIFE_NAME_SIZE]);
bool gs_life_parse(const char *name, GsLife *life);
