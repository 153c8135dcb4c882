// A container's grace, hook and command.
#pragma once

#include "harness/deployment/common/reading.h"

bool pod_read(Reading *reading, const Candidate *candidate);

// How long another container's preStop hook takes; GS_UNSET if the files do not tell.
GsDuration container_hook_time(const Reading *reading, const Node *container);
