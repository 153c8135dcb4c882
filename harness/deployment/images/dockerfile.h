// The image that a Dockerfile builds, as far as it bears on the start and the stop.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_dockerfile_name(const char *name);

// Any field may be NULL.
typedef struct {
    const char *context;   // the folder that COPY reads; default the file's own
    const char *target;    // the stage; default the last
    GHashTable *arguments; // a name to the text that replaces an ARG's default
} ImageBuild;

// Sets reading->start and the image's variables.
bool dockerfile_read(Reading *reading, const char *path, ImageBuild image);
