// The keys for hand-offs, work at start and stop, and loops.
#pragma once

#include "harness/verify/soak/generate.h"

// Which earlier task hands off to each, or -1, and whether it does so with a delay.
typedef struct {
    int giver[MOST_TASKS];
    bool delayed[MOST_TASKS];
    int task_count;
} HandOffs;

HandOffs plan_hand_offs(Draft *draft, int task_count);
// Each writes "key: value, ", the first only if that task hands off.
void say_hand_offs(Draft *draft, const HandOffs *plan, int task);
void say_point(Draft *draft, const char *key);
void maybe_stop_flag(Draft *draft, int percent);
void maybe_cancel(Draft *draft, int percent);
void maybe_awaits(Draft *draft, int percent, int task, int task_count);
void maybe_repeats(Draft *draft, int percent);
