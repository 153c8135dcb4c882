// A release of Boot, and the version rules that hold in it.
#pragma once

#include <stdint.h>

typedef struct {
    int major;
    int minor;
    int patch;
} GsVersion;

static inline bool gs_is_at_least(GsVersion version, GsVersion release) {
    if (version.major != release.major)
        return version.major > release.major;
    return version.minor != release.minor ? version.minor > release.minor
                                          : version.patch >= release.patch;
}

// 1 << GsRule for each rule that holds.
typedef uint32_t GsRules;
