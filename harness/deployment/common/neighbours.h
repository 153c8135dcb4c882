// The other containers of a pod or task, and what is known of the common ones.
#pragma once

#include "harness/deployment/common/reading.h"

// Both take a container's name or image, or NULL.
bool is_known_sidecar(const char *text);
bool is_java_variable(const char *name);

// Fills in what the container carries, if it is a known proxy.
void neighbour_add(Reading *reading, Neighbour neighbour);
