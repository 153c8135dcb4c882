// A place in the shutdown at which the application's own code runs.
#pragma once

#include <stdbool.h>

typedef enum {
    GS_NO_POINT,
    GS_AT_CLOSED_FIRST, // a listener of the ContextClosedEvent that comes before the pools' own
    GS_AT_CLOSED,       // one that comes after them
    GS_AT_JVM_HOOK,
    GS_AT_INTERRUPT, // of the run's own thread; only for a stop flag
    GS_AT_STOP_OF,   // bean, in its phase
    GS_AT_DESTROY_OF,
} GsPointKind;

typedef struct {
    GsPointKind kind;
    int bean; // for the last two kinds, and else 0
} GsShutdownPoint;

static inline bool gs_same_point(GsShutdownPoint a, GsShutdownPoint b) {
    return a.kind == b.kind && a.bean == b.bean;
}
