#include "sim/fleet/firings.h"

#include "sim/cron/cron.h"

typedef struct {
    GsInstant at; // a cron's instant, or else the first run's start
    int64_t starts;
    int64_t in_flight;
    bool finished;
} Firing;

static bool is_cron(const GsFirings *firings) { return firings->task->trigger == GS_CRON; }

// With @Async the delay follows the hand-over and not the run.
static bool counts_from_end(const GsFirings *firings) {
    return firings->task->trigger == GS_FIXED_DELAY && firings->task->async == GS_NONE;
}

static Firing *firing_at(const GsFirings *firings, guint index) {
    return &g_array_index(firings->open, Firing, index);
}

static GsInstant cron_instant_after(const GsFirings *firings, GsInstant after) {
    int64_t next =
        gs_cron_next(firings->task->cron, firings->task->zone, firings->clock_start + after);
    return next == GS_FOREVER ? GS_FOREVER : next - firings->clock_start;
}

GsFirings gs__firings_new(const GsScenario *scenario, int task, GsInstant first) {
    GsFirings firings = {
        .task = &scenario->tasks[task],
        .clock_start = scenario->clock_start,
        .open = g_array_new(false, false, sizeof(Firing)),
        .last = GS_FOREVER,
        .next_due = -GS_FOREVER,
        .quiet_until = scenario->tasks[task].first,
    };
    if (is_cron(&firings))
        firings.uncounted = cron_instant_after(&firings, first);
    return firings;
}

void gs__firings_resume(GsFirings *firings, GsInstant due) {
    firings->quiet_until = due;
    if (is_cron(firings))
        firings->uncounted = cron_instant_after(firings, due - 1);
}

void gs__firings_copy(GsFirings *copy, const GsFirings *firings) {
    GArray *open = g_array_set_size(copy->open, 0);
    *copy = *firings;
    copy->open = g_array_append_vals(open, firings->open->data, firings->open->len);
}

void gs__firings_clear(GsFirings *firings) { g_array_unref(firings->open); }

static void count_missed(GsFirings *firings, int64_t count) {
    firings->counts[GS_FIRINGS] += count;
    firings->counts[GS_MISSED] += count;
}

// A firing counts as missed from when it is due until a run opens it.
static void count_instants_through(GsFirings *firings, GsInstant instant) {
    while (firings->uncounted <= instant) {
        count_missed(firings, 1);
        firings->uncounted = cron_instant_after(firings, firings->uncounted);
    }
}

static void count_quiet_periods(GsFirings *firings, GsInstant now) {
    GsInstant from = MAX(firings->quiet_until, firings->next_due);
    count_missed(firings, now > from ? (now - from) / firings->task->period : 0);
}

// How many open firings are at or before the instant.
static guint firings_through(const GsFirings *firings, GsInstant instant) {
    guint count = firings->open->len;
    while (count > 0 && firing_at(firings, count - 1)->at > instant)
        count--;
    return count;
}

static Firing *open_firing(GsFirings *firings, guint index, GsInstant at) {
    Firing firing = {.at = at};
    g_array_insert_val(firings->open, index, firing);
    firings->counts[GS_MISSED]--;
    return firing_at(firings, index);
}

static Firing *cron_firing(GsFirings *firings, GsInstant instant) {
    count_instants_through(firings, instant);
    guint count = firings_through(firings, instant);
    bool is_open = count > 0 && firing_at(firings, count - 1)->at == instant;
    return is_open ? firing_at(firings, count - 1) : open_firing(firings, count, instant);
}

static Firing *interval_firing(GsFirings *firings, GsAttempt run) {
    GsDuration period = firings->task->period;
    if (run.due >= firings->next_due) {
        count_quiet_periods(firings, run.start);
        count_missed(firings, 1);
        gs__firings_forget(firings, run.start);
        open_firing(firings, firings->open->len, run.start);
        firings->next_due = counts_from_end(firings) ? GS_FOREVER : gs_add(run.due, period);
    }
    firings->quiet_until = gs_add(run.start, period);
    return firing_at(firings, firings->open->len - 1);
}

static GsInstant key_of(const GsFirings *firings, GsAttempt run) {
    return is_cron(firings) ? run.due + run.skew : run.start;
}

void gs__firings_begin(GsFirings *firings, GsAttempt run) {
    bool overlaps = firings->in_flight++ > 0;
    GsInstant key = key_of(firings, run);
    if (key > firings->last)
        return;
    Firing *firing = is_cron(firings) ? cron_firing(firings, key) : interval_firing(firings, run);
    firing->in_flight++;
    firings->counts[GS_OVERLAPPING] += overlaps;
    firings->counts[GS_DUPLICATED] += ++firing->starts == 2;
}

void gs__firings_end(GsFirings *firings, GsAttempt run, GsInstant now, bool finished) {
    firings->in_flight--;
    GsInstant key = key_of(firings, run);
    if (key > firings->last)
        return;
    guint index = firings_through(firings, key) - 1;
    // Runs that catch up can open several firings in one millisecond.
    while (firing_at(firings, index)->in_flight == 0)
        index--;
    Firing *firing = firing_at(firings, index);
    firing->in_flight--;
    firing->finished |= finished;
    if (counts_from_end(firings) && index == firings->open->len - 1)
        firings->next_due = MIN(firings->next_due, gs_add(now, firings->task->period));
}

void gs__firings_forget(GsFirings *firings, GsInstant before) {
    guint count = 0;
    while (count < firings->open->len && firing_at(firings, count)->at < before &&
           firing_at(firings, count)->in_flight == 0)
        firings->counts[GS_UNFINISHED] += !firing_at(firings, count++)->finished;
    g_array_remove_range(firings->open, 0, count);
}

void gs__firings_close(GsFirings *firings) {
    if (is_cron(firings))
        count_instants_through(firings, firings->last);
    else
        count_quiet_periods(firings, firings->last);
    for (guint i = 0; i < firings->open->len; i++) {
        const Firing *firing = firing_at(firings, i);
        firings->counts[GS_UNFINISHED] += !firing->finished && firing->in_flight == 0;
    }
}
