// Every millisecond of a window as the stop instant.
#pragma once

#include "sim/model/limits.h"
#include "sim/model/result.h"

enum { GS_DEFAULT_LIVES = 200, GS_MAX_WINDOWS = 1000, GS_STRIP_CELLS = 400 };

// Stops before this instant are shown apart from steady state.
#define GS_STARTUP_SPAN (10 * GS_MINUTE)

typedef struct {
    GsInstant from; // GS_UNSET for stop.between, or else the default window
    GsInstant to;
    int lives;   // with drawn durations
    int workers; // threads to use; the result does not depend on it
    int64_t max_events;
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
    bool exercised;
    GsWorstCase worst;
    GsWindow *windows; // of the worst case's life, other than idle
    size_t window_count;
    bool windows_cut;
    // That life in equal cells, 1 << GsOutcome for each outcome in the cell, however brief.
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
    int lives;              // drawn lives behind the shares; 0 when durations are fixed
    GsDuration sample_step; // 0 unless instants were sampled, as with replicas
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
// until every task has ended two runs or its last.
GsStatus gs_sweep_window(const GsScenario *scenario, GsSweepOptions *options);

// A sweep of just these lives over a window that is set, all counted but GS_LIFE_MAX among several.
GsStatus gs_sweep_lives(const GsScenario *scenario, GsSweepOptions options, const int *lives,
                        size_t count, GsSweep *sweep);
