// How long a run may go on after SIGTERM, which needs no durations.
#pragma once

#include "sim/model/result.h"

typedef struct {
    GsDuration allowance; // the most work a run can have left at SIGTERM when it alone is running
    GsOutcome outcome;    // of a run that needs more
    GsCause cause;        // what limits it
} GsAllowance;

GsAllowance gs_allowance(const GsScenario *scenario, int task);

// The shutdown's whole budget: a stop at time 0 with an endless run of every task in flight. With
// ignore_grace no SIGKILL cuts it short, so exit_at is what the budgets add up to.
void gs_budget(const GsScenario *scenario, bool ignore_grace, GsResult *result);
