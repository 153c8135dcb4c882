// NAIS applications and jobs, as the Kubernetes objects that its operator makes of them.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_nais(const Node *object);
// The Deployment or Job, which keeps the apiVersion. Any other kind comes back as it is.
const Node *nais_workload(Arena *arena, const Node *object);
