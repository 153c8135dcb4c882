// Stops an episode at chosen instants, and tells a fold of each.
#pragma once

#include "sim/analysis/sweep/fold.h"
#include "sim/lives/episode.h"

typedef struct {
    const GsPaces *paces;
    GsLeads leads;
    GsFold *fold;
    GsLife life;
    GsService blank;
    GsService core; // without the traffic
    GsService whole;
    GsService stopped;
    GsService scratch;
    GsInstant reached;
    GsInstant traffic_began; // in `whole`, or GS_UNSET
    GsResult result;
    int64_t work; // in events
    GsStatus status;
} GsProber;

GsProber gs__prober_new(const GsPaces *paces, GsFold *fold, int64_t max_events);
void gs__prober_clear(GsProber *prober);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GsProber, gs__prober_clear)

void gs__prober_begin(GsProber *prober, GsLife life);
// With fixed durations and no replicas: life 1, taken up to a stop at which the prober must begin.
// Where that is too far to play, an episode stands in.
void gs__prober_begin_first_life(GsProber *prober, GsInstant stop_at);
// Steady state before an instant. One that lies behind the last has the episode played again.
GsService gs__prober_reach(GsProber *prober, GsInstant at);
// Fills in the prober's result. False after a refusal, which stays in its status.
bool gs__prober_try(GsProber *prober, GsInstant at);
// The same, and notes the stop in the fold. NULL after a refusal.
const GsEnding *gs__prober_stop(GsProber *prober, GsInstant at);
// Sorts the instants, and stops once at each that lies in the fold's window.
void gs__prober_stop_at_all(GsProber *prober, GArray *instants);

// A copy of the episode as it begins, without its traffic, to look ahead in.
GsService gs__prober_preview(GsProber *prober);
// Charges the prober for the work in one of its services. False after a refusal.
bool gs__prober_charge(GsProber *prober, GsService service, GsStatus status);

typedef struct {
    GsInstant start;
    GsDuration takes;
    const GsWorld *world; // that it began in, until the next preview or stop
    int64_t number;
} GsFoundRun;

// The episode's featured run, if it starts before the deadline and within so many events.
bool gs__prober_find_run(GsProber *prober, GsInstant deadline, int64_t most_events,
                         GsFoundRun *run);
GsDuration gs__run_takes(const GsWorld *world, int task, int64_t number);
