#include "sim/locks/tally.h"

typedef struct {
    GsInstant at; // a cron's instant, or else the first run's start
    int64_t starts;
    int64_t in_flight;
    bool finished;
} Firing;

static bool is_cron(const GsTally *tally) { return tally->task->trigger == GS_CRON; }

// With @Async the delay follows the hand-over and not the run.
static bool counts_from_end(const GsTally *tally) {
    return tally->task->trigger == GS_FIXED_DELAY && tally->task->async == GS_NONE;
}

static Firing *firing_at(const GsTally *tally, guint index) {
    return &g_array_index(tally->open, Firing, index);
}

static GsInstant cron_instant_after(const GsTally *tally, GsInstant after) {
    int64_t next = gs_cron_next(tally->task->cron, tally->task->zone, tally->clock_start + after);
    return next == GS_FOREVER ? GS_FOREVER : next - tally->clock_start;
}

GsTally gs__tally_new(const GsScenario *scenario, int task, GsInstant first) {
    GsTally tally = {
        .task = &scenario->tasks[task],
        .clock_start = scenario->clock_start,
        .open = g_array_new(false, false, sizeof(Firing)),
        .last = GS_FOREVER,
        .next_due = -GS_FOREVER,
        .quiet_until = scenario->tasks[task].first,
    };
    if (is_cron(&tally)) {
        tally.uncounted = cron_instant_after(&tally, first);
    }
    return tally;
}

GsTally gs__tally_copy(const GsTally *tally) {
    GsTally copy = *tally;
    copy.open = g_array_copy(tally->open);
    return copy;
}

void gs__tally_clear(GsTally *tally) { g_array_unref(tally->open); }

static void count_missed(GsTally *tally, int64_t firings) {
    tally->counts[GS_FIRINGS] += firings;
    tally->counts[GS_MISSED] += firings;
}

// A firing counts as missed from when it is due until a run opens it.
static void count_instants_through(GsTally *tally, GsInstant instant) {
    while (tally->uncounted <= instant) {
        count_missed(tally, 1);
        tally->uncounted = cron_instant_after(tally, tally->uncounted);
    }
}

static void count_quiet_periods(GsTally *tally, GsInstant now) {
    GsInstant from = MAX(tally->quiet_until, tally->next_due);
    count_missed(tally, now > from ? (now - from) / tally->task->period : 0);
}

// How many open firings are at or before the instant.
static guint firings_through(const GsTally *tally, GsInstant instant) {
    guint count = tally->open->len;
    while (count > 0 && firing_at(tally, count - 1)->at > instant) {
        count--;
    }
    return count;
}

static Firing *open_firing(GsTally *tally, guint index, GsInstant at) {
    Firing firing = {.at = at};
    g_array_insert_val(tally->open, index, firing);
    tally->counts[GS_MISSED]--;
    return firing_at(tally, index);
}

static Firing *cron_firing(GsTally *tally, GsInstant instant) {
    count_instants_through(tally, instant);
    guint count = firings_through(tally, instant);
    bool is_open = count > 0 && firing_at(tally, count - 1)->at == instant;
    return is_open ? firing_at(tally, count - 1) : open_firing(tally, count, instant);
}

static Firing *interval_firing(GsTally *tally, GsAttempt run) {
    GsDuration period = tally->task->period;
    if (run.due >= tally->next_due) {
        count_quiet_periods(tally, run.start);
        count_missed(tally, 1);
        gs__tally_forget(tally, run.start);
        open_firing(tally, tally->open->len, run.start);
        tally->next_due = counts_from_end(tally) ? GS_FOREVER : gs_add(run.due, period);
    }
    tally->quiet_until = gs_add(run.start, period);
    return firing_at(tally, tally->open->len - 1);
}

bool gs__tally_begin(GsTally *tally, GsAttempt run) {
    bool overlaps = tally->in_flight++ > 0;
    GsInstant instant = run.due + run.skew;
    if (is_cron(tally) && instant > tally->last) {
        return false;
    }
    Firing *firing = is_cron(tally) ? cron_firing(tally, instant) : interval_firing(tally, run);
    firing->in_flight++;
    tally->counts[GS_OVERLAPPING] += overlaps;
    tally->counts[GS_DUPLICATED] += ++firing->starts == 2;
    return firing->starts > 1;
}

void gs__tally_end(GsTally *tally, GsAttempt run, GsInstant now, bool finished) {
    tally->in_flight--;
    GsInstant key = is_cron(tally) ? run.due + run.skew : run.start;
    if (is_cron(tally) && key > tally->last) {
        return;
    }
    guint index = firings_through(tally, key) - 1;
    // Runs that catch up can open several firings in one millisecond.
    while (firing_at(tally, index)->in_flight == 0) {
        index--;
    }
    Firing *firing = firing_at(tally, index);
    firing->in_flight--;
    firing->finished |= finished;
    if (counts_from_end(tally) && index == tally->open->len - 1) {
        tally->next_due = MIN(tally->next_due, gs_add(now, tally->task->period));
    }
}

void gs__tally_forget(GsTally *tally, GsInstant before) {
    guint count = 0;
    while (count < tally->open->len && firing_at(tally, count)->at < before &&
           firing_at(tally, count)->in_flight == 0) {
        tally->counts[GS_UNFINISHED] += !firing_at(tally, count++)->finished;
    }
    g_array_remove_range(tally->open, 0, count);
}

void gs__tally_close(GsTally *tally, GsInstant now) {
    if (is_cron(tally)) {
        count_instants_through(tally, tally->last);
    } else {
        count_quiet_periods(tally, now);
    }
    for (guint i = 0; i < tally->open->len; i++) {
        const Firing *firing = firing_at(tally, i);
        tally->counts[GS_UNFINISHED] += !firing->finished && firing->in_flight == 0;
    }
}
