// Adds up a sweep, stop by stop: the time that each outcome takes up, and the worst of everything.
#pragma once

#include "sim/analysis/sweep/timeline.h"

typedef struct {
    int task;
    GsOutcome outcome;
    bool harmed;
} GsAffected;

// What a stop adds to the sums. It leaves out the tasks that were idle, which are usually most.
typedef struct {
    GsAffected *affected;
    size_t affected_count;
    size_t *failed; // checks
    size_t failed_count;
    const int64_t *measures; // NULL if all are 0
    bool sigkilled;
} GsEnding;

typedef struct {
    unsigned risks; // 1 << GsOutcome for each that counts against the task
    bool exercised;
    GsWorstCase worst;
    GsDuration worst_margin; // what ranked it; worst's own may have been refined since
    GsTimeline timeline;
} GsTaskFold;

typedef struct {
    const GsScenario *scenario;
    GsSweepSpan span;
    GsTaskFold *tasks;
    GsMeasureSweep *measures; // without their means
    GsCheck *checks;          // without their failing shares
    size_t check_count;
    GsDuration longest_stop; // below 0 until a stop has been noted
    GsStopPoint longest_stop_at;
    // In milliseconds of stop instants, which doubles hold exactly. See the functions below.
    double *sums;
    double *startup_sums; // the part before span.steady_from
    size_t sum_count;
    int64_t stops;
    GsEnding ending;
} GsFold;

// A task has a sum for each outcome but idle, in whose place stands the time with a cut that harms.
static inline size_t gs__outcome_sum(int task, GsOutcome outcome) {
    return (size_t)task * GS_OUTCOME_COUNT + outcome;
}

static inline size_t gs__harmed_sum(int task) { return gs__outcome_sum(task, GS_IDLE); }

static inline size_t gs__check_sum(const GsFold *fold, size_t check) {
    return fold->scenario->task_count * GS_OUTCOME_COUNT + check;
}

static inline size_t gs__measure_sum(const GsFold *fold, size_t measure) {
    return gs__check_sum(fold, fold->check_count) + measure;
}

static inline size_t gs__sigkill_sum(const GsFold *fold) { return fold->sum_count - 2; }

static inline size_t gs__total_sum(const GsFold *fold) { return fold->sum_count - 1; }

// The time in such sums at which a task is at risk.
double gs__time_at_risk(const GsFold *fold, const double *sums, int task);

GsFold *gs__fold_new(const GsScenario *scenario, GsSweepSpan span);
// One with no sums that knows the other's worst cases, and so looks only at worse ones.
GsFold *gs__fold_branch(const GsFold *fold);
void gs__fold_free(GsFold *fold);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsFold, gs__fold_free)

// Judges a stop. The ending holds until the fold's next stop, and while the result does.
const GsEnding *gs__fold_judge(GsFold *fold, const GsResult *result);
// The same, and keeps what is worse than anything before. It adds nothing to the sums.
const GsEnding *gs__fold_note(GsFold *fold, const GsResult *result, GsStopPoint stop);
// Margins rank equal outcomes: the smaller is worse.
bool gs__fold_is_worse(const GsFold *fold, GsAffected task, GsDuration margin);

// The ending holds for `length` instants from `at`. Pieces come in time order, leave no gap and do
// not cross steady_from.
void gs__fold_piece(GsFold *fold, const GsEnding *ending, GsInstant at, GsDuration length);
// The period up to `at`, before which the sums were as given, comes so many times more.
void gs__fold_repeat(GsFold *fold, const double *sums_before, GsRepeat repeat);
// The ending stands for so many milliseconds, which need not be around it.
void gs__fold_sample(GsFold *fold, const GsEnding *ending, GsInstant at, double weight);

// Takes in a branch, with the sums of its start-up and of the rest each scaled.
void gs__fold_merge(GsFold *fold, const GsFold *branch, double startup_scale, double steady_scale);
