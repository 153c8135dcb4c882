#include "sim/analysis/sweep/exact.h"

#include "sim/analysis/sweep/known_stops.h"
#include "sim/engine/life.h"
#include "sim/engine/triggers.h"
#include "sim/lives/cycles.h"
#include "sim/model/replicas.h"

typedef struct {
    GsExactOptions options;
    GsFold *fold;
    GsWorld *steady;
    GsWorld *trial;
    GsPieces pieces;
    GsCycles *cycles;    // NULL in a plain sweep
    GsKnownStops *known; // NULL also where stops cannot be recalled
    bool times_matter;   // an expectation or a measure looks at how long work has been there
    bool skipped_hours;  // a long cycle has been found
    int64_t began_with;  // events
    int64_t piece_count; // as a plain sweep would have them
} Exact;

static bool times_matter(const GsFold *fold) {
    for (size_t i = 0; i < fold->check_count; i++)
        if (fold->checks[i].kind == GS_CHECK_LATE)
            return true;
    for (size_t i = 0; i < fold->scenario->measure_count; i++)
        if (gs_is_lock_measure(&fold->scenario->measures[i]))
            return true;
    return false;
}

// Of the stops in one cycle, counted from the one that begins at `at`.
static uint64_t digest_of_cycle(Exact *exact, const GsCycle *cycle, GsInstant at, int64_t number) {
    enum { MOST_EVENTS = 200000 };
    GsWorld *trial = exact->trial;
    gs__world_copy(trial, exact->steady);
    gs__cycle_shift(exact->cycles, trial, number);
    trial->max_events = MIN(trial->jvm.events + MOST_EVENTS, exact->steady->max_events);
    GsInstant from = at + number * cycle->period;
    uint64_t digest = gs__pieces_digest(&exact->pieces, trial, from, from + cycle->period);
    exact->steady->jvm.events = trial->jvm.events;
    return digest;
}

// Near a moment that stands still, stops reach it. From cycle to cycle each of their comparisons
// changes by a constant, so if two cycles' stops go alike, those between them do too. The last such
// cycle is left to be swept, since a time that rises is worst there.
static int64_t cycles_alike(Exact *exact, const GsCycle *cycle, GsInstant at, int64_t room) {
    enum { LEAST_ROOM = 24, LEAST_GAIN = 4 };
    if (room < LEAST_ROOM)
        return 0;
    uint64_t known = digest_of_cycle(exact, cycle, at, -1);
    if (known == 0 || digest_of_cycle(exact, cycle, at, LEAST_GAIN) != known)
        return 0;
    int64_t alike = LEAST_GAIN;
    for (int64_t unlike = room, next = room - 1; unlike - alike > 1; next = (alike + unlike) / 2)
        *(digest_of_cycle(exact, cycle, at, next) == known ? &alike : &unlike) = next;
    return alike;
}

// Returns how far it went.
static GsDuration skip_cycles(Exact *exact, const GsCycle *cycle, GsInstant at, GsInstant end) {
    if (at - cycle->period < exact->fold->span.from)
        return 0;
    GsDuration reach = exact->fold->longest_stop + 1;
    GsInstant limit = MIN(end, cycle->holds_until);
    GsInstant crons_hold = gs__cycle_crons_hold(exact->cycles, exact->steady, limit + reach);
    limit = MIN(limit, crons_hold - reach);
    int64_t times = (MIN(limit, cycle->holds_until - reach) - at) / cycle->period;
    // What has stood still for ever longer makes the window's last stops its worst.
    if (cycle->has_standing_work && exact->times_matter)
        times = 0;
    if (times <= 0)
        times = cycles_alike(exact, cycle, at, (limit - at) / cycle->period);
    if (times <= 0)
        return 0;
    gs__cycle_shift(exact->cycles, exact->steady, times);
    gs__cycle_used(exact->cycles);
    gs__fold_repeat(exact->fold, cycle->totals, (GsRepeat){at, cycle->period, times});
    exact->skipped_hours |= cycle->period >= GS_DAY;
    return times * cycle->period;
}

static GsDuration sweep_piece(Exact *exact, GsInstant at, GsInstant end) {
    exact->piece_count++;
    if (exact->known != NULL)
        return gs__known_stops_sweep(exact->known, &exact->pieces, exact->steady, at, end);
    GsDuration length = gs__piece_stop(&exact->pieces, exact->steady, at, (GsStopWatcher){0});
    length = MIN(length, end - at);
    if (length > 0)
        gs__piece_fold(&exact->pieces, exact->steady, length);
    return length;
}

static bool plain_sweep_would_finish(const Exact *exact, double growth) {
    const GsBlueprint *blueprint = exact->steady->blueprint;
    double least_stop =
        (double)(blueprint->scenario->task_count + (size_t)blueprint->plan.step_count) / 2;
    double plain = MAX((double)(exact->steady->jvm.events - exact->began_with),
                       exact->known != NULL ? 2 * least_stop * (double)exact->piece_count : 0);
    return plain * growth <= (double)exact->options.max_events;
}

// Most rare tasks come round within a day, so it takes two to tell whether the whole repeats.
static bool is_out_of_reach(const Exact *exact, GsInstant at) {
    enum { TRIAL_SHARE = 8 };
    const GsDuration first_repeat = 2 * GS_DAY + GS_HOUR;
    GsSweepSpan span = exact->fold->span;
    double spent = (double)(exact->steady->jvm.events - exact->began_with);
    double budget = (double)exact->options.budget;
    if (spent < budget / TRIAL_SHARE)
        return false;
    double done = (double)MAX(1, at - span.from);
    double window = (double)(span.to - span.from);
    if (exact->options.persists && plain_sweep_would_finish(exact, window / done))
        return false;
    bool may_yet_repeat = at - span.from < first_repeat || exact->skipped_hours;
    double needed = may_yet_repeat ? MIN(window, (double)first_repeat) : window;
    // The first hours cost most: tasks start together, and no stop is known yet.
    return spent > budget || spent * needed / done > 2 * budget;
}

static GsInstant sweep_span(Exact *exact) {
    enum { PIECES_BETWEEN_LOOKS = 16 };
    GsSweepSpan span = exact->fold->span;
    GsInstant at = span.from;
    while (gs__life_advance(exact->steady, at) == GS_OK && at < span.to) {
        if (exact->piece_count % PIECES_BETWEEN_LOOKS == 0 && !exact->options.plain &&
            is_out_of_reach(exact, at))
            break;
        GsInstant end = at < span.steady_from ? span.steady_from : span.to;
        const GsCycle *cycle =
            exact->cycles != NULL ? gs__cycles_look(exact->cycles, exact->steady, at) : NULL;
        GsDuration skipped = cycle != NULL ? skip_cycles(exact, cycle, at, end) : 0;
        at += skipped > 0 ? skipped : sweep_piece(exact, at, end);
    }
    return at;
}

static void reach_window(GsWorld *steady, const GsPaces *paces, GsExactOptions options,
                         GsInstant from) {
    gs__triggers_start(steady);
    if (options.plain) {
        gs__life_advance(steady, from);
        return;
    }
    bool affordable =
        options.persists && (double)from * paces->event_rate < (double)options.max_events;
    int64_t limit = steady->max_events;
    steady->max_events = affordable ? limit : MIN(limit, options.budget);
    gs__skip_ahead(steady, paces, from);
    steady->max_events = limit;
}

GsExactReach gs__sweep_exactly(const GsPaces *paces, GsExactOptions options, GsFold *fold) {
    size_t task_count = fold->scenario->task_count;
    g_autoptr(GsWorld) steady = gs__world_new(paces->blueprint, options.life, options.max_events);
    g_autoptr(GsWorld) trial = gs__world_new(paces->blueprint, options.life, options.max_events);
    g_autoptr(GsCycles) cycles =
        options.plain ? NULL : gs__cycles_new(paces, fold->sums, fold->sum_count);
    g_autoptr(GsKnownStops) known = options.plain ? NULL : gs__known_stops_new(paces, fold);
    g_autofree int64_t *started_before = g_new(int64_t, task_count + 1);

    reach_window(steady, paces, options, fold->span.from);
    for (size_t task = 0; task < task_count; task++)
        started_before[task] = steady->tallies[task].started;
    Exact exact = {.options = options,
                   .fold = fold,
                   .steady = steady,
                   .trial = trial,
                   .pieces = gs__pieces_new(steady, fold),
                   .cycles = cycles,
                   .known = known,
                   .times_matter = times_matter(fold),
                   .began_with = steady->jvm.events};
    GsInstant until = sweep_span(&exact);
    gs__pieces_clear(&exact.pieces);
    // A run that takes no time is never in flight at a stop.
    for (size_t task = 0; task < task_count; task++)
        fold->tasks[task].exercised |= steady->tallies[task].started > started_before[task];
    return (GsExactReach){until, steady->jvm.status, steady->jvm.events};
}
