// Draws stops at random, for the shares.
//
// Stops spread evenly would seldom meet a daily job, and never its slowest runs. So a round also
// has stops within chosen runs, some of them from the tail. Each stop weighs the inverse of its
// chance under all these ways together, which leaves the shares without bias.
#pragma once

#include "sim/analysis/sweep/prober.h"
#include "sim/analysis/sweep/timetable.h"

typedef struct GsSampling GsSampling;

// For the part of the span from `from` on.
GsSampling *gs__sampling_new(const GsPaces *paces, const GsTimetable *tables, GsSweepSpan span,
                             GsInstant from);
void gs__sampling_free(GsSampling *sampling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsSampling, gs__sampling_free)

enum { GS_EVEN_EPISODES = 8 }; // in a round

// Adds a round to the prober's fold. Its weights add up to about the length that is sampled.
void gs__sample_round(const GsSampling *sampling, GsProber *prober, int64_t round);
