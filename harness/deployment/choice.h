// Which workload the scenario means. A name can be narrowed as far as
// namespace/Kind/name/container.
#pragma once

#include "harness/deployment/common/reading.h"

// Gives each candidate's workload the shortest name that chooses it alone.
void name_candidates(Reading *reading);

// Fails, listing the workloads, unless the request leaves exactly one.
const Candidate *choose_candidate(Reading *reading);
