// The smallest settings under which a scenario meets its expectations at every instant.
#pragma once

#include "sim/analysis/sweep.h"

typedef struct {
    GsSweepOptions sweep;
    GsDuration margin;    // between the latest exit and SIGKILL
    GsDuration max_grace; // GS_FOREVER for no bound but the platform's
    // Keys, as gs_setting_key() gives them, to leave alone.
    const char *const *keep;
    size_t keep_count;
} GsTuneOptions;

typedef struct {
    GsSetting setting;
    bool is_flag; // else a duration; for GS_SETTING_ON_DESTROY, of an await after a shutdown
    int64_t value;
    int64_t before; // as in force
} GsChange;

typedef struct {
    bool found;
    GsChange *changes; // the answer, or else the nearest miss; the grace, unless kept, is last
    size_t change_count;
    GsSweep sweep; // under those changes
    // When not found: the task that no budget fits (GS_NONE if the exit itself is at fault), and
    // how much more time it needs (GS_UNSET if time would not help).
    int unfit_task;
    GsDuration shortfall;
    int sweeps;
    GsTaskExpectation *implied; // what the checks point to when the scenario expects nothing
} GsTuning;

// The scenario must have no replicas. After a refusal there is nothing to clear.
GsStatus gs_tune(const GsScenario *scenario, GsTuneOptions options, GsTuning *tuning);
void gs_tuning_clear(GsTuning *tuning);
