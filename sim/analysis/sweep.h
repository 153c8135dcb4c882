// Every millisecond of a window as the stop instant.
#pragma once

#include "sim/model/limits.h"
#include "sim/model/result.h"

enum { GS_DEFAULT_LIVES = 200, GS_MAX_WINDOWS = 1000, GS_STRIP_CELLS = 400 };

// A verdict without a window holds for a pod that lives at least this long.
#define GS_POD_LIFE (35 * GS_DAY)
// Stops before this instant are shown apart from steady state.
#define GS_STARTUP_SPAN (10 * GS_MINUTE)

typedef struct {
    GsInstant from; // GS_UNSET for stop.between, or else the default window
    GsInstant to;
    bool endless; // the window stands for a pod of any age; set with the default window
    int lives;    // scales the number of samples, where shares are estimated
    int workers;  // threads to use; the result does not depend on it
    int64_t max_events;
    // Spends little, for a search among settings. A failure is real, but a pass may not be.
    bool quick;
    const GsStopPoint *suspects; // stops that an estimate also tries
    size_t suspect_count;
    // Called on the caller's thread with the share done; may be NULL.
    void (*progress)(double done, void *context);
    void *progress_context;
} GsSweepOptions;

typedef struct {
    GsInstant from;
    GsInstant to;
    GsOutcome outcome;
} GsWindow;

// The stop that hurts a task most: harm first, then the worst outcome, then the most work lost.
typedef struct {
    GsInstant stop_at;
    GsLife life;
    GsTaskResult result;
} GsWorstCase;

typedef struct {
    double share[GS_OUTCOME_COUNT];
    double startup_share[GS_OUTCOME_COUNT]; // all 0 if the window holds no such instant
    double steady_share[GS_OUTCOME_COUNT];  // likewise
    double harmful_share;                   // neither completed nor idle
    double harmful_low;                     // its 95% interval; both equal it when exact
    double harmful_high;
    double harmed_share; // a run was cut short where that does harm
    bool estimated;
    bool at_risk; // if only at stops too rare for the estimate to show
    bool exercised;
    GsWorstCase worst;
    GsWindow *windows; // of the worst case's life, other than idle
    size_t window_count;
    bool windows_cut;
    // The window in equal cells, 1 << GsOutcome for each outcome in the cell, however brief.
    uint8_t strip[GS_STRIP_CELLS];         // from to to
    uint8_t startup_strip[GS_STRIP_CELLS]; // from to steady_from
} GsTaskSweep;

typedef struct {
    int64_t worst;
    GsInstant worst_at;
    GsLife worst_life;
    double mean;
} GsMeasureSweep;

typedef struct {
    GsInstant from;
    GsInstant to;
    GsInstant steady_from; // GS_STARTUP_SPAN, kept within the window
    bool exact;
    GsInstant exact_until;  // the shares of later instants are estimates
    int lives;              // the option's; 0 when durations are fixed
    int64_t sampled_stops;  // behind the estimates
    GsDuration sample_step; // the mean distance between those; 0 when exact
    double quantile;        // up to which unbounded durations were judged; 0 without any
    GsDuration longest_stop;
    GsInstant longest_stop_at;
    GsLife longest_stop_life;
    double sigkill_share;
    GsTaskSweep *tasks;
    size_t task_count;
    GsMeasureSweep *measures;
    GsCheck *checks;
    size_t check_count;
    bool passed;
    int64_t pieces; // stops simulated
    int64_t events;
} GsSweep;

// After a refusal there is nothing to clear.
GsStatus gs_sweep(const GsScenario *scenario, GsSweepOptions options, GsSweep *sweep);
void gs_sweep_clear(GsSweep *sweep);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GsSweep, gs_sweep_clear)

// Fills in options->from and options->to where unset, as gs_sweep() would: stop.between, or from 0
// for GS_POD_LIFE and until every task has ended two runs, its last, or its list of durations.
GsStatus gs_sweep_window(const GsScenario *scenario, GsSweepOptions *options);

// Sweeps one life of a scenario without replicas, with no shortcut and no estimate. It is what
// gs_sweep() is tested against.
GsStatus gs_sweep_plainly(const GsScenario *scenario, GsSweepOptions options, GsLife life,
                          GsSweep *sweep);
