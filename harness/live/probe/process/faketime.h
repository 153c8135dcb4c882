// A child's clock under libfaketime: faster, set to another date, or both.
#pragma once

#include <sys/types.h>

#include "harness/support/diagnostic.h"
#include "sim/gracesim.h"

typedef struct {
    int64_t speed; // 1 for real time
    int64_t start; // the clock at launch, in milliseconds since 1970; GS_UNSET for the real one
} FakeClock;

bool fake_clock_wanted(FakeClock clock);

// Our environment, with what a child that starts now needs. Free it with g_strfreev().
char **fake_clock_environment(FakeClock clock, Diagnostic **error);

// Fails if the process or one of its descendants runs without the library.
bool fake_clock_check(pid_t pid, Diagnostic **error);

// Removes what the library leaves in /dev/shm when a process does not reach exit().
void fake_clock_clean_up(pid_t pid);
