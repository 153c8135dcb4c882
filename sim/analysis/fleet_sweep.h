// The sampled sweep of one life with replicas. Pods that start at moments which move with the stop
// leave no slack to jump by, so each sampled instant stands for the time up to the next.
#pragma once

#include "sim/analysis/fold.h"

// Sets the fold's status, events and sample step too.
void gs__sweep_replicas(int64_t max_events, GsFold *fold);
