// One set of values for the knobs, scored with no SIGKILL in the way.
//
// Headroom is taken off the budgets and not added to the runs: longer runs would be another
// schedule, in which a busy poller falls behind for ever.
#pragma once

#include "sim/analysis/tune/knobs.h"

typedef struct {
    double failing; // 0 when everything that a knob can affect holds
    GsDuration shortfall;
    GsDuration longest_stop;
    GsDuration padded_stop; // the longest stop with headroom, and no shorter than that stop
    bool has_backlog;       // that grows without bound, which no budget mends
    bool cuts_endless_loop; // one that nothing tells to leave, so no budget is long enough
    int worst_task;         // the failing task that lacks most; GS_NONE if there is none
} GsScore;

typedef struct {
    GsKnobs *knobs;
    const GsTuneOptions *options;
    GsSweepOptions sweep;
    GHashTable *scores; // by the bytes of the values
    bool quick;         // so a pass is only a hope
    GArray *suspects; // of GsStopPoint: the worst that thorough sweeps found, for quick ones to try
    int sweeps;
    int64_t events;
} GsTrials;

GsTrials gs__trials_new(GsKnobs *knobs, const GsTuneOptions *options);
void gs__trials_clear(GsTrials *trials);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GsTrials, gs__trials_clear)

// Forgets the scores so far.
void gs__trials_begin_round(GsTrials *trials, bool quick);
GsScore gs__score(GsTrials *trials, const int64_t *values);
// Once it is, every further trial fails.
bool gs__trials_exhausted(const GsTrials *trials);
// The options' count of objections to these values under that grace.
int gs__objections(GsTrials *trials, const int64_t *values, GsDuration grace);

static inline bool gs__passes(GsScore score) { return score.failing == 0; }
// The task that a check is about, or GS_NONE.
int gs__task_of_check(const GsCheck *check);
// Whether it is on the outcome of a loop that has no stop flag.
bool gs__is_on_endless_loop(const GsScenario *scenario, const GsCheck *check);
// How much more time the task needs at its worst, or 0 if its outcome does not say.
GsDuration gs__shortfall(const GsTaskSweep *task);
