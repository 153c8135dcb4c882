// What stops the process, and when its signals come.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "sim/model/duration.h"

typedef enum {
    GS_HOOK_SHARES_GRACE,  // Kubernetes
    GS_HOOK_HAS_OWN_GRACE, // systemd, where a grace of 0 also means none
    GS_HOOK_COMES_FIRST,   // the grace starts at the signal
} GsHookTiming;

typedef struct {
    const char *name;
    GsHookTiming hook_timing;
    GsDuration default_grace;  // GS_FOREVER for none
    GsDuration max_grace;      // a longer grace is cut to this; GS_FOREVER for no cap
    const char *grace_key;     // what the platform calls it; NULL if it cannot be set
    const char *grace_line;    // as its file writes that, with {} for the seconds
    const char *pre_stop_line; // likewise for a hook that only waits; NULL if it has none
    GsDuration usual_cap;      // a cap that is only the operator's default; 0 for none
    const char *cap_key;
} GsPlatformKind;

typedef enum {
    GS_SIGNAL_DELIVERED,
    GS_SIGNAL_SWALLOWED, // work goes on until SIGKILL
    GS_SIGNAL_FATAL,     // a wrapper dies of it and takes the JVM along, without hooks
} GsSignalFate;

typedef struct {
    const GsPlatformKind *kind;
    GsDuration grace; // GS_UNSET for the kind's; GS_FOREVER for none
    GsDuration pre_stop;
    int kubelet_minor; // 28 for 1.28; 0 for a current one
    GsSignalFate signal_fate;
    int signal_number;       // 0 for SIGTERM; the exit code is 128 more
    bool withdraws;          // otherwise requests keep coming for as long as the JVM lives
    GsDuration endpoint_lag; // from the beginning of the stop until it is sent no more
} GsPlatform;

// Counted from the beginning of the stop.
typedef struct {
    GsDuration grace; // as in force
    GsDuration sigterm;
    GsDuration sigkill; // GS_FOREVER for never
} GsDeadlines;
