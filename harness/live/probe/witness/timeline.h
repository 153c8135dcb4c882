// Where the stop's time went: the steps of the real close, each beside its predicted one.
#pragma once

#include "harness/live/probe/witness/fates.h"

// For a probe that has its prediction.
void testimony_add_timeline(const Testimony *testimony, Probe *probe);
