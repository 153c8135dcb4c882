// The image that a Maven or Gradle build makes without a Dockerfile, with Jib or with Boot's own
// Paketo buildpacks. The build is not run, so only values that are written out count.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_build_file_name(const char *name);
bool builds_an_image(const char *text);

// Sets reading->start and the image's variables.
bool image_build_read(Reading *reading, const char *path);

// By its name: a Dockerfile or a build file.
bool describes_an_image(const char *path);
