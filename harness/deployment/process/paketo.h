// What Paketo's launcher does before it starts the JVM.
#pragma once

#include "harness/deployment/common/reading.h"

// The program is the container's first; "" if the files name none.
bool paketo_launches(const Reading *reading, const char *program);
// Applies the build's BPE_ settings, and hands JAVA_OPTS to the JVM.
void paketo_set_variables(Reading *reading);
