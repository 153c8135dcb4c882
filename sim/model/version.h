// A release of Boot, and the version rules that hold in it.
#pragma once

#include <stdint.h>

typedef struct {
    int major;
    int minor;
    int patch;
} GsVersion;

// 1 << GsRule for each rule that holds.
typedef uint32_t GsRules;
