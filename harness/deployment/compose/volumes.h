// Configuration files that a service mounts from the project.
#pragma once

#include "harness/deployment/compose/merge.h"

void service_read_volume(const Service *service, const Node *volume);
