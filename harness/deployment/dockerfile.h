// The image that a Dockerfile builds, as far as it bears on the start and the stop.
#pragma once

#include "harness/deployment/reading.h"

bool is_dockerfile_name(const char *name);

// Sets reading->start and the image's variables from one stage, the last if the target is NULL. The
// context is the folder that COPY reads; NULL for the file's own.
bool dockerfile_read(Reading *reading, const char *path, const char *context, const char *target);
