// The libraries that the model knows. Each is a GsBeanKind in a file of its own, and a row here.
#pragma once

#include "sim/spring/kind.h"

#define GS_LIBRARIES(X)                                                                            \
    X(kafka)                                                                                       \
    X(tomcat)

#define GS_DECLARE_LIBRARY(name) extern const GsBeanKind gs_##name;
GS_LIBRARIES(GS_DECLARE_LIBRARY)
#undef GS_DECLARE_LIBRARY

// By its name, such as "kafka"; NULL if there is none.
const GsBeanKind *gs_library(const char *name);
