// What happens around the application's container: the Service that sends it requests, and the
// pod's other containers.
#pragma once

#include "harness/deployment/kubernetes/objects.h"

void pod_read_surroundings(Reading *reading, const Container *container);
