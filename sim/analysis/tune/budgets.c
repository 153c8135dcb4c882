#include "sim/analysis/tune/budgets.h"

#include <string.h>

#include "sim/spring/beans.h"

#define LONGEST_BUDGET (30 * GS_DAY)

enum { FRUITLESS_RAISES = 3 };

bool gs__misses_less(GsScore a, GsScore b) {
    return a.failing != b.failing ? a.failing < b.failing : a.shortfall < b.shortfall;
}

static bool counts(const GsKnob *knob, const int64_t *values) {
    return knob->role == GS_KNOB_BUDGET && (knob->choice == GS_NONE || values[knob->choice]);
}

static int64_t *copy_of(const GsTrials *trials, const int64_t *values) {
    return g_memdup2(values, (trials->knobs->count + 1) * sizeof *values);
}

static void raise_budgets(GsTrials *trials, int64_t *best) {
    const GsKnobs *knobs = trials->knobs;
    g_autofree int64_t *values = copy_of(trials, best);
    GsScore best_score = gs__score(trials, best);
    GsScore score = best_score;
    int fruitless = 0;
    for (GsDuration wait = GS_SECOND; !gs__passes(best_score) && !score.has_backlog &&
                                      !score.cuts_endless_loop && fruitless <= FRUITLESS_RAISES &&
                                      wait <= LONGEST_BUDGET;) {
        GsDuration budget = gs__whole_seconds(gs__with_headroom(trials->options->headroom, wait));
        for (size_t i = 0; i < knobs->count; i++)
            if (counts(&knobs->knobs[i], values))
                values[i] = MAX(budget, knobs->knobs[i].least);
        GsScore previous = score;
        score = gs__score(trials, values);
        if (gs__misses_less(score, best_score)) {
            memcpy(best, values, knobs->count * sizeof *values);
            best_score = score;
        }
        // No wait ran out, so longer ones would change nothing.
        if (score.longest_stop < wait)
            break;
        // Work that is lost in a queue gives no measure of what it lacks, so take bolder steps.
        bool gained = gs__misses_less(score, previous);
        fruitless += !gained;
        wait = gs__whole_seconds(gs_add(wait, MAX(score.shortfall, gained ? wait : 15 * wait)));
    }
}

static bool try_value(GsTrials *trials, int64_t *values, size_t knob, int64_t value) {
    GsScore before = gs__score(trials, values);
    int64_t kept = values[knob];
    values[knob] = value;
    GsScore score = gs__score(trials, values);
    bool holds = !gs__misses_less(before, score) && score.longest_stop <= before.longest_stop;
    values[knob] = holds ? value : kept;
    return holds;
}

// Returns whether it came down.
static bool lower_budget(GsTrials *trials, int64_t *values, size_t index) {
    const GsKnob *knob = &trials->knobs->knobs[index];
    GsDuration before = values[index];
    GsDuration low =
        MIN(before, knob->least == knob->before ? knob->least : gs__whole_seconds(knob->least));
    if (low == before || try_value(trials, values, index, low))
        return low != before;
    // It is often tight already.
    GsDuration next = gs__whole_seconds(before) - GS_SECOND;
    if (next <= low || !try_value(trials, values, index, next))
        return false;
    for (low -= low % GS_SECOND; values[index] - low > GS_SECOND;) {
        GsDuration middle = low + (values[index] - low) / GS_SECOND / 2 * GS_SECOND;
        if (!try_value(trials, values, index, middle))
            low = middle;
    }
    return true;
}

void gs__lower_budgets(GsTrials *trials, int64_t *values) {
    const GsKnobs *knobs = trials->knobs;
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (size_t i = 0; i < knobs->count; i++)
            lowered |= knobs->knobs[i].role == GS_KNOB_BUDGET && lower_budget(trials, values, i);
    }
    // A budget that nothing here needs may still serve work that the scenario leaves out.
    for (size_t i = 0; i < knobs->count; i++) {
        const GsKnob *knob = &knobs->knobs[i];
        if (knob->role == GS_KNOB_BUDGET && values[i] <= gs__whole_seconds(knob->least) &&
            values[i] != knob->before)
            try_value(trials, values, i, knob->before);
    }
}

// An await that gives less than the stop phase that it replaces can draw an objection.
static void lift_awaits_to_phase(GsTrials *trials, int64_t *values) {
    const GsKnobs *knobs = trials->knobs;
    int objections = gs__objections(trials, values, GS_FOREVER);
    if (objections == 0)
        return;
    GsDuration phase =
        gs_phase_timeout(gs__knobs_turn(trials->knobs, values, (GsHeadroom){0}, GS_FOREVER));
    for (size_t i = 0; i < knobs->count; i++) {
        int64_t kept = values[i];
        if (!counts(&knobs->knobs[i], values) || kept >= phase)
            continue;
        values[i] = phase;
        int left = gs__objections(trials, values, GS_FOREVER);
        if (left < objections && gs__passes(gs__score(trials, values)))
            objections = left;
        else
            values[i] = kept;
    }
}

void gs__fit_budgets(GsTrials *trials, int64_t *values) {
    const GsKnobs *knobs = trials->knobs;
    for (size_t i = 0; i < knobs->count; i++)
        if (knobs->knobs[i].role == GS_KNOB_BUDGET)
            values[i] = knobs->knobs[i].before;
    raise_budgets(trials, values);
    if (!gs__passes(gs__score(trials, values)))
        return;
    gs__lower_budgets(trials, values);
    lift_awaits_to_phase(trials, values);
}
