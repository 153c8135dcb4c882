// Virtual time: whole milliseconds that saturate instead of overflowing.
#pragma once

#include <stdint.h>

typedef int64_t GsDuration;
// Counted from the moment the context has started.
typedef int64_t GsInstant;

#define GS_SECOND INT64_C(1000)
#define GS_MINUTE (60 * GS_SECOND)
#define GS_HOUR (60 * GS_MINUTE)
#define GS_DAY (24 * GS_HOUR)
// No valid time exceeds this, so the sum of two never overflows.
#define GS_FOREVER (INT64_MAX / 4)
// A number, flag or duration that the scenario leaves to its default.
#define GS_UNSET INT64_MIN

static inline int64_t gs_add(int64_t time, GsDuration duration) {
    int64_t sum = time + duration;
    return sum < GS_FOREVER ? sum : GS_FOREVER;
}

static inline int64_t gs_or(int64_t value, int64_t fallback) {
    return value == GS_UNSET ? fallback : value;
}
