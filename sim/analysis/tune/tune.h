// Settings under which a scenario meets its expectations at every instant.
#pragma once

#include "sim/analysis/sweep.h"
#include "sim/analysis/tune/headroom.h"
#include "sim/model/setting.h"

typedef struct {
    GsSweepOptions sweep;
    bool tighten; // the smallest settings; otherwise the fewest changes, and nothing is lowered
    GsHeadroom headroom;
    GsDuration margin;    // between the latest exit and SIGKILL
    GsDuration max_grace; // GS_FOREVER for no bound but the platform's
    bool hidden_requests; // the web drain waits for requests that the scenario does not describe
    // Keys, as gs_setting_key() gives them, to leave alone.
    const char *const *keep;
    size_t keep_count;
    // Counts what is wrong with a candidate besides its outcomes; may be NULL.
    int (*count_objections)(const GsScenario *candidate, void *context);
    void *objection_context;
} GsTuneOptions;

typedef enum {
    GS_CHANGE_FLAG,
    GS_CHANGE_DURATION, // for GS_SETTING_ON_DESTROY, of an await after a shutdown
    GS_CHANGE_SIZE,
    GS_CHANGE_OF_BEAN, // its type or its dependencies, as the tuned scenario has them
} GsChangeKind;

typedef struct {
    GsSetting setting;
    GsChangeKind kind;
    int64_t value;
    int64_t before; // as in force
} GsChange;

typedef struct {
    bool found;
    bool passes_as_is; // though perhaps without the headroom
    GsChange *changes; // the answer, or else the nearest miss; the platform's come last
    size_t change_count;
    const GsScenario *tuned; // under those changes
    GsSweep sweep;           // likewise
    bool endless;            // the window was the default one
    bool implied; // the scenario expects nothing, so the goal was that no run is cut short
    // When not found: the task that no budget fits (GS_NONE if the exit itself is at fault), and
    // how much more time it needs (GS_UNSET if time would not help).
    int unfit_task;
    GsDuration shortfall;
    int sweeps;
    struct GsKnobs *knobs; // owns the tuned scenario
    GsTask *tasks;         // those of `tuned`
} GsTuning;

// The scenario must have no replicas, and outlive the tuning. After a refusal there is nothing to
// clear.
GsStatus gs_tune(const GsScenario *scenario, GsTuneOptions options, GsTuning *tuning);
void gs_tuning_clear(GsTuning *tuning);
