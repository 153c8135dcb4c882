// Plays an episode: a life that is joined shortly before its anchor, at no cost for the time
// before.
//
// Each task begins one warm-up ahead of the anchor, in the phase that its trigger gives it there.
// Traffic begins later still, just ahead of the stop, so that a long run does not pay for it.
#pragma once

#include "sim/lives/pace.h"
#include "sim/lives/service.h"

// Sets the draws, and starts all but the traffic, in a service in which nothing is scheduled.
void gs__episode_begin(GsService service, const GsPaces *paces, GsLife life);
// When the traffic begins for a stop. Stops close together share it.
GsInstant gs__traffic_begins(const GsPaces *paces, GsInstant stop_at);
// The service must not have gone past that instant.
void gs__traffic_begin(GsService service, const GsPaces *paces, GsInstant stop_at);

// Begins any life in such a service, and takes it up to an instant that is not after the stop.
GsStatus gs__life_reach(GsService service, const GsPaces *paces, GsStopPoint stop,
                        GsInstant before);

// Whether the episode is played from time 0 and draws nothing, so that it is life 1.
bool gs__episode_is_first_life(const GsPaces *paces, GsLife life);
// Whether an episode sets the featured task's phase, so that it falls due in the anchor's second.
bool gs__episode_sets_phase(const GsPace *pace);
