// Finds out what each file is, and lists the workloads in them.
#pragma once

#include "harness/deployment/common/reading.h"

// Fills the reading's candidates, objects and dockerfiles from the request's paths.
bool inventory_take(Reading *reading);
