#include "sim/analysis/tune/search.h"

#include <string.h>

#include "sim/analysis/tune/budgets.h"
#include "sim/analysis/tune/grace.h"
#include "sim/spring/beans.h"

enum { MOST_THREADS = 512, FRUITLESS_DOUBLINGS = 2, COST_OF_SETTING = 2, COST_OF_CODE = 3 };
enum { QUICK_ROUNDS = 8 };

// A stop that is longer than twice another's and this much is no fair price for fewer changes.
#define NOTICEABLE_STOP (30 * GS_SECOND)

typedef struct {
    int64_t *values;
    GsScore score;
    GsDuration excess; // over the longest grace that is allowed
    int objections;
    int cost; // of making its changes
} Candidate;

static void candidate_clear(Candidate *candidate) { g_free(candidate->values); }
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidate, candidate_clear)

static Candidate copy_of(const GsTrials *trials, const Candidate *candidate) {
    Candidate copy = *candidate;
    copy.values = g_memdup2(candidate->values, (trials->knobs->count + 1) * sizeof(int64_t));
    return copy;
}

static void swap(Candidate *a, Candidate *b) {
    Candidate kept = *a;
    *a = *b;
    *b = kept;
}

static bool is_answer(const Candidate *candidate) {
    return gs__passes(candidate->score) && candidate->excess == 0;
}

// A line of code is more to ask than a property.
static int cost_of(const GsTrials *trials, const GArray *changes) {
    int cost = 0;
    for (guint i = 0; i < changes->len; i++) {
        g_autofree char *key =
            gs_setting_key(&trials->knobs->original, g_array_index(changes, GsChange, i).setting);
        cost += g_str_has_prefix(key, "beans.") && !trials->options->tighten ? COST_OF_CODE
                                                                             : COST_OF_SETTING;
    }
    return cost;
}

static void assess(GsTrials *trials, Candidate *candidate) {
    candidate->score = gs__score(trials, candidate->values);
    if (!gs__passes(candidate->score))
        return;
    GsGrace grace = gs__grace_for(trials, candidate->score);
    g_autoptr(GArray) changes = gs__knobs_changes(trials->knobs, candidate->values);
    candidate->excess = MAX(0, grace.needed - grace.chosen);
    candidate->objections = gs__objections(trials, candidate->values, GS_FOREVER);
    candidate->cost = cost_of(trials, changes);
    if (!trials->options->tighten && grace.chosen != grace.before)
        candidate->cost += COST_OF_SETTING;
}

static bool is_better(const GsTrials *trials, const Candidate *a, const Candidate *b) {
    if (!gs__passes(a->score) || !gs__passes(b->score))
        return gs__misses_less(a->score, b->score);
    if (is_answer(a) != is_answer(b))
        return is_answer(a);
    if (a->objections != b->objections)
        return a->objections < b->objections;
    GsDuration stop_a = gs__whole_seconds(a->score.longest_stop);
    GsDuration stop_b = gs__whole_seconds(b->score.longest_stop);
    bool stop_decides = trials->options->tighten || !is_answer(a) || a->cost == b->cost ||
                        (MAX(stop_a, stop_b) - NOTICEABLE_STOP) / 2 > MIN(stop_a, stop_b);
    return stop_decides && stop_a != stop_b ? stop_a < stop_b : a->cost < b->cost;
}

// Gives the candidate the budgets that suit its choices and sizes, and keeps the better in best.
static bool improves(GsTrials *trials, Candidate *candidate, Candidate *best) {
    gs__fit_budgets(trials, candidate->values);
    assess(trials, candidate);
    bool better = is_better(trials, candidate, best);
    if (better)
        swap(candidate, best);
    return better;
}

static bool cannot_improve(const GsTrials *trials, const Candidate *best) {
    return gs__trials_exhausted(trials) ||
           (!trials->options->tighten && is_answer(best) && best->cost == 0);
}

// Every combination of these three is tried: awaits as written, on or off; delayed tasks kept or
// dropped; and the other choices all made, or none.
enum { UNIFORM_CHOICES = 3 * 2 * 2 };

static void choose_uniformly(const GsKnobs *knobs, int64_t *values, int combination) {
    static const int64_t awaits[] = {GS_UNSET, true, false};
    for (size_t i = 0; i < knobs->count; i++) {
        const GsKnob *knob = &knobs->knobs[i];
        GsSettingKind kind = knob->setting.kind;
        if (knob->role != GS_KNOB_CHOICE)
            continue;
        if (kind == GS_SETTING_AWAIT || kind == GS_SETTING_ON_DESTROY)
            values[i] = gs_or(awaits[combination % 3], knob->before);
        else if (kind == GS_SETTING_EXECUTE_DELAYED)
            values[i] = combination / 3 % 2 == 0;
        else
            values[i] = combination / 6;
    }
}

static void search_choices(GsTrials *trials, Candidate *best) {
    const GsKnobs *knobs = trials->knobs;
    gs__fit_budgets(trials, best->values);
    assess(trials, best);
    for (int i = 0; i < UNIFORM_CHOICES && !cannot_improve(trials, best); i++) {
        g_auto(Candidate) candidate = copy_of(trials, best);
        choose_uniformly(knobs, candidate.values, i);
        improves(trials, &candidate, best);
    }
    // The order of candidates is not transitive, so the rounds are counted.
    bool improved = true;
    for (size_t round = 0; improved && round < knobs->count; round++) {
        improved = false;
        for (size_t i = 0; i < knobs->count && !cannot_improve(trials, best); i++) {
            if (knobs->knobs[i].role != GS_KNOB_CHOICE)
                continue;
            g_auto(Candidate) candidate = copy_of(trials, best);
            candidate.values[i] = !candidate.values[i];
            improved |= improves(trials, &candidate, best);
        }
    }
}

// Doubles the pools of the task that fails; of a stop that is too long, every pool.
static bool add_threads(const GsTrials *trials, Candidate *candidate) {
    const GsKnobs *knobs = trials->knobs;
    int task = candidate->score.worst_task;
    bool added = false;
    for (size_t i = 0; i < knobs->count; i++) {
        const GsKnob *knob = &knobs->knobs[i];
        if (knob->role == GS_KNOB_SIZE && candidate->values[i] < MOST_THREADS &&
            (task == GS_NONE || gs__runs_on(&knobs->original, task, knob->setting.bean))) {
            candidate->values[i] = MAX(2, 2 * candidate->values[i]);
            added = true;
        }
    }
    return added;
}

static void remove_spare_threads(GsTrials *trials, Candidate *answer, size_t knob) {
    int64_t too_few = trials->knobs->knobs[knob].before - 1;
    while (answer->values[knob] - too_few > 1) {
        g_auto(Candidate) candidate = copy_of(trials, answer);
        int64_t threads = too_few + (answer->values[knob] - too_few) / 2;
        candidate.values[knob] = threads;
        gs__fit_budgets(trials, candidate.values);
        assess(trials, &candidate);
        if (is_answer(&candidate))
            swap(&candidate, answer);
        else
            too_few = threads;
    }
}

static void search_sizes(GsTrials *trials, Candidate *best) {
    g_auto(Candidate) wider = copy_of(trials, best);
    for (int fruitless = 0; !is_answer(&wider);) {
        Candidate before = wider;
        if (fruitless > FRUITLESS_DOUBLINGS || !add_threads(trials, &wider))
            return;
        gs__fit_budgets(trials, wider.values);
        assess(trials, &wider);
        // Under a backlog all choices failed alike.
        if (before.score.has_backlog && !wider.score.has_backlog && !is_answer(&wider))
            search_choices(trials, &wider);
        bool gained = gs__passes(before.score) ? wider.excess < before.excess
                                               : gs__misses_less(wider.score, before.score);
        fruitless = gained || before.score.has_backlog ? 0 : fruitless + 1;
    }
    for (size_t i = 0; i < trials->knobs->count; i++)
        if (trials->knobs->knobs[i].role == GS_KNOB_SIZE)
            remove_spare_threads(trials, &wider, i);
    search_choices(trials, &wider);
    swap(&wider, best);
}

static GsScore search_once(GsTrials *trials, int64_t *values) {
    const GsKnobs *knobs = trials->knobs;
    g_auto(Candidate) best = {.values = g_new0(int64_t, knobs->count + 1)};
    for (size_t i = 0; i < knobs->count; i++)
        best.values[i] = knobs->knobs[i].before;
    search_choices(trials, &best);
    if (!is_answer(&best))
        search_sizes(trials, &best);
    if (!gs__passes(best.score))
        gs__lower_budgets(trials, best.values);
    memcpy(values, best.values, knobs->count * sizeof *values);
    return best.score;
}

static bool fits_grace(const GsTrials *trials, GsScore score) {
    GsGrace grace = gs__grace_for(trials, score);
    return grace.needed <= grace.chosen;
}

GsScore gs__search(GsTrials *trials, int64_t *values) {
    for (int round = 0; round < QUICK_ROUNDS; round++) {
        gs__trials_begin_round(trials, true);
        GsScore hoped = search_once(trials, values);
        gs__trials_begin_round(trials, false);
        if (!gs__passes(hoped))
            return hoped;
        GsScore score = gs__score(trials, values);
        if (gs__passes(score) && fits_grace(trials, score) == fits_grace(trials, hoped))
            return score;
    }
    return search_once(trials, values);
}
