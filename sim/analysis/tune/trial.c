#include "sim/analysis/tune/trial.h"

#include "sim/model/readings.h"
#include "sim/platform/platform.h"

// A search may do the work of this many sweeps at their limit.
enum { SWEEPS_WITHIN_LIMIT = 10 };

static const GsScore refused = {G_MAXDOUBLE, 0, GS_FOREVER, GS_FOREVER, false, false, GS_NONE};

GsTrials gs__trials_new(GsKnobs *knobs, const GsTuneOptions *options) {
    return (GsTrials){
        .knobs = knobs,
        .options = options,
        .sweep = options->sweep,
        .scores = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                        g_free),
        .suspects = g_array_new(false, false, sizeof(GsStopPoint)),
    };
}

void gs__trials_clear(GsTrials *trials) {
    g_hash_table_unref(trials->scores);
    g_array_unref(trials->suspects);
}

void gs__trials_begin_round(GsTrials *trials, bool quick) {
    trials->quick = quick;
    g_hash_table_remove_all(trials->scores);
}

bool gs__trials_exhausted(const GsTrials *trials) {
    return trials->events / SWEEPS_WITHIN_LIMIT > trials->sweep.max_events;
}

int gs__task_of_check(const GsCheck *check) {
    if (check->kind == GS_CHECK_BACKLOG)
        return check->task;
    if (check->measure != NULL)
        return check->measure->task;
    return check->expectation != NULL ? check->expectation->task : GS_NONE;
}

GsDuration gs__shortfall(const GsTaskSweep *task) {
    const GsTaskResult *worst = &task->worst.result;
    return gs_outcome_harmful(worst->outcome) ? MAX(0, -gs_or(worst->cause.margin, 0)) : 0;
}

// The checks on the exit are the grace's business.
static bool is_tunable(const GsCheck *check) {
    return gs__task_of_check(check) != GS_NONE && check->kind != GS_CHECK_EXERCISED;
}

// Some waits are no setting, such as a web server's last one. They too must leave the headroom.
static bool lacks_headroom(const GsTrials *trials, const GsSweep *sweep, const GsCheck *check) {
    if (check->kind != GS_CHECK_OUTCOME)
        return false;
    const GsTaskResult *worst = &sweep->tasks[check->expectation->task].worst.result;
    return worst->outcome == GS_COMPLETED && worst->cause.margin != GS_UNSET &&
           worst->cause.margin < trials->options->headroom.least;
}

bool gs__is_on_endless_loop(const GsScenario *scenario, const GsCheck *check) {
    if (check->kind != GS_CHECK_OUTCOME)
        return false;
    const GsTask *task = &scenario->tasks[check->expectation->task];
    return task->loops && task->stop_flag.set_at.kind == GS_NO_POINT;
}

static void suspect(GsTrials *trials, GsInstant stop_at, GsLife life) {
    GsStopPoint stop = {stop_at, life};
    for (guint i = 0; i < trials->suspects->len; i++) {
        GsStopPoint known = g_array_index(trials->suspects, GsStopPoint, i);
        if (known.stop_at == stop_at && known.life == life)
            return;
    }
    if (stop_at != GS_UNSET)
        g_array_append_val(trials->suspects, stop);
}

static GsScore score_reading(GsTrials *trials, const GsScenario *scenario, GsHeadroom headroom) {
    if (gs__trials_exhausted(trials))
        return refused;
    GsSweep sweep;
    GsSweepOptions options = trials->sweep;
    options.quick = trials->quick;
    options.suspects = (GsStopPoint *)(void *)trials->suspects->data;
    options.suspect_count = trials->quick ? trials->suspects->len : 0;
    trials->sweeps++;
    if (gs_sweep(scenario, options, &sweep) != GS_OK) {
        trials->events += trials->sweep.max_events;
        return refused;
    }
    trials->events += sweep.events / MAX(1, sweep.lives);
    GsDuration sigterm = gs_platform_deadlines(&scenario->platform).sigterm;
    GsScore score = {
        .longest_stop = sweep.longest_stop,
        .padded_stop = gs_add(sigterm, gs__with_headroom(headroom, sweep.longest_stop - sigterm)),
        .worst_task = GS_NONE,
    };
    for (const GsCheck *check = sweep.checks; check < sweep.checks + sweep.check_count; check++) {
        bool too_close = !gs_is_headroom(headroom) && lacks_headroom(trials, &sweep, check);
        if ((check->passed && !too_close) || !is_tunable(check))
            continue;
        int task = gs__task_of_check(check);
        GsDuration shortfall = gs__shortfall(&sweep.tasks[task]);
        score.failing += 1 + check->failing_share;
        bool is_backlog = check->kind == GS_CHECK_BACKLOG;
        bool is_endless = gs__is_on_endless_loop(scenario, check);
        bool lacks_most = score.worst_task == GS_NONE || shortfall > score.shortfall || is_endless;
        if (!score.has_backlog && (is_backlog || (lacks_most && !score.cuts_endless_loop))) {
            score.has_backlog = is_backlog;
            score.cuts_endless_loop = is_endless;
            score.worst_task = task;
            score.shortfall = shortfall;
        }
    }
    if (!trials->quick)
        suspect(trials, sweep.longest_stop_at, sweep.longest_stop_life);
    if (!trials->quick && score.worst_task != GS_NONE) {
        const GsWorstCase *worst = &sweep.tasks[score.worst_task].worst;
        suspect(trials, worst->stop_at, worst->life);
    }
    gs_sweep_clear(&sweep);
    return score;
}

// That of the first reading that fails, or else the longest stops of all.
static GsScore sweep_with(GsTrials *trials, const int64_t *values, GsHeadroom headroom) {
    const GsScenario *scenario = gs__knobs_turn(trials->knobs, values, headroom, GS_FOREVER);
    GsScore all = {.worst_task = GS_NONE};
    for (int i = 0; i < gs_reading_count(scenario); i++) {
        GsScenario reading = gs_reading(scenario, i);
        GsScore score = score_reading(trials, &reading, headroom);
        if (!gs__passes(score))
            return score;
        all.longest_stop = MAX(all.longest_stop, score.longest_stop);
        all.padded_stop = MAX(all.padded_stop, score.padded_stop);
    }
    return all;
}

// A longer budget can let other work start, so the values must pass as they are too.
static GsScore score_afresh(GsTrials *trials, const int64_t *values) {
    GsHeadroom headroom = trials->options->headroom;
    GsScore tight = sweep_with(trials, values, headroom);
    if (!gs__passes(tight) || !gs_is_headroom(headroom))
        return tight;
    GsScore score = sweep_with(trials, values, (GsHeadroom){0});
    score.padded_stop = MAX(score.padded_stop, tight.padded_stop);
    return score;
}

GsScore gs__score(GsTrials *trials, const int64_t *values) {
    g_autoptr(GBytes) key = g_bytes_new(values, trials->knobs->count * sizeof *values);
    const GsScore *known = g_hash_table_lookup(trials->scores, key);
    if (known != NULL)
        return *known;
    GsScore score = score_afresh(trials, values);
    g_hash_table_insert(trials->scores, g_bytes_ref(key), g_memdup2(&score, sizeof score));
    return score;
}

int gs__objections(GsTrials *trials, const int64_t *values, GsDuration grace) {
    const GsTuneOptions *options = trials->options;
    if (options->count_objections == NULL)
        return 0;
    return options->count_objections(gs__knobs_turn(trials->knobs, values, (GsHeadroom){0}, grace),
                                     options->objection_context);
}
