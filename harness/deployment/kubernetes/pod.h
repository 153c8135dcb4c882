// A container's grace, hook and command.
#pragma once

#include "harness/deployment/reading.h"

bool pod_read(Reading *reading, const Candidate *candidate);
