#include "sim/analysis/search.h"

#include <string.h>

#define LONGEST_BUDGET (30 * GS_DAY)

// A search may do the work of this many sweeps at their limit.
enum { SWEEPS_WITHIN_LIMIT = 10, FRUITLESS_RAISES = 3 };

typedef struct {
    double failing; // 0 when everything tunable holds
    GsDuration shortfall;
    GsDuration longest_stop;
} Score;

typedef struct {
    int64_t *values;
    Score score;
} Trial;

static const Score refused = {G_MAXDOUBLE, 0, GS_FOREVER};

bool gs__is_tunable(const GsCheck *check) {
    return check->kind != GS_CHECK_EXIT_CODE && check->kind != GS_CHECK_EXIT_WITHIN &&
           check->kind != GS_CHECK_EXERCISED;
}

GsDuration gs__shortfall(const GsTaskSweep *task) {
    const GsTaskResult *worst = &task->worst.result;
    return gs_outcome_harmful(worst->outcome) ? MAX(0, -gs_or(worst->cause.margin, 0)) : 0;
}

static bool exhausted(const GsSearch *search) {
    return search->events / SWEEPS_WITHIN_LIMIT > search->options.max_events;
}

static Score score_of(GsSearch *search, const int64_t *values) {
    if (exhausted(search))
        return refused;
    const GsScenario *scenario = gs__knobs_turn(search->knobs, values, GS_FOREVER);
    GsSweep sweep;
    GsStatus status =
        search->lives != NULL
            ? gs_sweep_lives(scenario, search->options, search->lives, search->life_count, &sweep)
            : gs_sweep(scenario, search->options, &sweep);
    search->sweeps++;
    if (status != GS_OK) {
        search->events += search->options.max_events;
        return refused;
    }
    search->events += sweep.events / MAX(1, sweep.lives);
    Score score = {.longest_stop = sweep.longest_stop};
    for (const GsCheck *check = sweep.checks; check < sweep.checks + sweep.check_count; check++) {
        if (!check->passed && gs__is_tunable(check)) {
            int task = check->measure != NULL ? check->measure->task : check->expectation->task;
            GsDuration shortfall = gs__shortfall(&sweep.tasks[task]);
            score.failing += 1 + check->failing_share;
            score.shortfall = MAX(score.shortfall, shortfall);
        }
    }
    gs_sweep_clear(&sweep);
    return score;
}

static bool passes(Score score) { return score.failing == 0; }

static bool misses_less(Score a, Score b) {
    return a.failing != b.failing ? a.failing < b.failing : a.shortfall < b.shortfall;
}

static GsDuration whole_seconds(GsDuration duration) {
    return (duration + GS_SECOND - 1) / GS_SECOND * GS_SECOND;
}

static void copy_trial(const GsSearch *search, Trial *copy, const Trial *trial) {
    memcpy(copy->values, trial->values, search->knobs->count * sizeof(int64_t));
    copy->score = trial->score;
}

static void raise_budgets(GsSearch *search, Trial *best) {
    const GsKnobs *knobs = search->knobs;
    g_autofree int64_t *values = g_memdup2(best->values, (knobs->count + 1) * sizeof(int64_t));
    Trial trial = {values, best->score};
    int fruitless = 0;
    for (GsDuration budget = GS_SECOND;
         !passes(best->score) && fruitless <= FRUITLESS_RAISES && budget <= LONGEST_BUDGET;) {
        for (size_t i = 0; i < knobs->count; i++) {
            const GsKnob *knob = &knobs->knobs[i];
            if (!knob->is_flag && (knob->flag == GS_NONE || values[knob->flag]))
                values[i] = MAX(budget, knob->least);
        }
        Score previous = trial.score;
        trial.score = score_of(search, values);
        if (misses_less(trial.score, best->score))
            copy_trial(search, best, &trial);
        // Work that is lost in a queue gives no measure of what it lacks, so take bolder steps.
        bool gained = misses_less(trial.score, previous);
        fruitless += !gained;
        budget = whole_seconds(
            gs_add(budget, MAX(trial.score.shortfall, gained ? budget : 15 * budget)));
    }
}

static bool try_value(GsSearch *search, Trial *trial, size_t knob, int64_t value) {
    int64_t kept = trial->values[knob];
    trial->values[knob] = value;
    Score score = score_of(search, trial->values);
    if (passes(score) && score.longest_stop <= trial->score.longest_stop) {
        trial->score = score;
        return true;
    }
    trial->values[knob] = kept;
    return false;
}

// Returns whether it came down.
static bool lower_budget(GsSearch *search, Trial *trial, size_t knob) {
    GsDuration before = trial->values[knob];
    GsDuration low = MIN(before, whole_seconds(search->knobs->knobs[knob].least));
    if (low == before || try_value(search, trial, knob, low))
        return low != before;
    // It is often tight already.
    GsDuration next = whole_seconds(before) - GS_SECOND;
    if (next <= low || !try_value(search, trial, knob, next))
        return false;
    while (trial->values[knob] - low > GS_SECOND) {
        GsDuration middle = low + (trial->values[knob] - low) / GS_SECOND / 2 * GS_SECOND;
        if (!try_value(search, trial, knob, middle))
            low = middle;
    }
    return true;
}

static void lower_budgets(GsSearch *search, Trial *trial) {
    const GsKnobs *knobs = search->knobs;
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (size_t i = 0; i < knobs->count; i++)
            lowered |= !knobs->knobs[i].is_flag && lower_budget(search, trial, i);
    }
    // A budget that nothing here needs may still serve work that the scenario leaves out.
    for (size_t i = 0; i < knobs->count; i++) {
        const GsKnob *knob = &knobs->knobs[i];
        if (!knob->is_flag && trial->values[i] <= whole_seconds(knob->least) &&
            trial->values[i] != knob->before)
            try_value(search, trial, i, knob->before);
    }
}

static size_t change_count(const GsSearch *search, const Trial *trial) {
    size_t count = 0;
    g_free(gs__knobs_changes(search->knobs, trial->values, &count));
    return count;
}

static bool is_better(const GsSearch *search, const Trial *a, const Trial *b) {
    if (!passes(a->score) || !passes(b->score))
        return misses_less(a->score, b->score);
    GsDuration gain = whole_seconds(b->score.longest_stop) - whole_seconds(a->score.longest_stop);
    return gain != 0 ? gain > 0 : change_count(search, a) < change_count(search, b);
}

static void reset_budgets(const GsKnobs *knobs, int64_t *values) {
    for (size_t i = 0; i < knobs->count; i++)
        values[i] = knobs->knobs[i].is_flag ? values[i] : knobs->knobs[i].before;
}

static void fit_budgets(GsSearch *search, Trial *trial) {
    trial->score = score_of(search, trial->values);
    raise_budgets(search, trial);
    if (passes(trial->score))
        lower_budgets(search, trial);
}

GsStatus gs__search_budgets(GsSearch *search, int64_t *values) {
    reset_budgets(search->knobs, values);
    fit_budgets(search, &(Trial){.values = values});
    return exhausted(search) ? GS_TOO_MUCH_WORK : GS_OK;
}

// Returns whether the trial's flags, with the budgets that suit them, beat the best so far.
static bool try_flags(GsSearch *search, GHashTable *tried, Trial *trial, Trial *best) {
    const GsKnobs *knobs = search->knobs;
    reset_budgets(knobs, trial->values);
    if (!g_hash_table_add(tried, g_bytes_new(trial->values, knobs->count * sizeof(int64_t))))
        return false;
    fit_budgets(search, trial);
    bool better = is_better(search, trial, best);
    if (better)
        copy_trial(search, best, trial);
    return better;
}

static void set_flags(const GsKnobs *knobs, int64_t *values, int64_t await, bool drop_delayed) {
    for (size_t i = 0; i < knobs->count; i++) {
        const GsKnob *knob = &knobs->knobs[i];
        if (knob->setting.kind == GS_SETTING_EXECUTE_DELAYED)
            values[i] = !drop_delayed;
        else
            values[i] = knob->is_flag ? gs_or(await, knob->before) : knob->before;
    }
}

GsStatus gs__search(GsSearch *search, int64_t *values) {
    static const int64_t awaits[] = {GS_UNSET, true, false};
    const GsKnobs *knobs = search->knobs;
    g_autoptr(GHashTable) tried =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autofree int64_t *scratch = g_new0(int64_t, knobs->count + 1);
    Trial trial = {.values = scratch};
    Trial best = {values, refused};
    set_flags(knobs, values, GS_UNSET, false);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(awaits); i++) {
        set_flags(knobs, scratch, awaits[i % G_N_ELEMENTS(awaits)], i >= G_N_ELEMENTS(awaits));
        try_flags(search, tried, &trial, &best);
    }
    for (bool improved = true; improved && !exhausted(search);) {
        improved = false;
        for (size_t i = 0; i < knobs->count; i++) {
            copy_trial(search, &trial, &best);
            scratch[i] = !scratch[i];
            improved |= knobs->knobs[i].is_flag && try_flags(search, tried, &trial, &best);
        }
    }
    return exhausted(search) ? GS_TOO_MUCH_WORK : GS_OK;
}
