// The variables and files that a container gets from its spec, ConfigMaps and Secrets.
#pragma once

#include "harness/deployment/kubernetes/objects.h"

bool container_read_environment(Reading *reading, const Container *container);
void container_read_mounts(Reading *reading, const Container *container);

// Replaces each $(NAME) that is defined so far. NULL if the files do not hold a value that it
// needs.
const char *expand_references(Reading *reading, const char *text);
