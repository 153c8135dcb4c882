// The keys of libraries' schedulers and consumers.
#pragma once

#include "harness/verify/soak/generate.h"

PoolUse library_scheduler(Draft *draft);
// The trigger of a task on that scheduler. False, and nothing, if there is none.
bool library_job(Draft *draft);
void library_consumer(Draft *draft);
