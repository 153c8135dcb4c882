#include "sim/analysis/sweep/course.h"

#include "sim/engine/life.h"

enum { MOST_EVENTS = 256 };

// An event's time: that of a base, plus an offset.
typedef struct {
    int base;
    GsDuration offset;
} Moment;

typedef struct {
    const GsScene *scene;
    bool spoilt;
    int64_t first_sequence;
    int bases[MOST_EVENTS]; // of the events scheduled in the stop, by sequence
    Moment taken[MOST_EVENTS];
    size_t taken_count;
    Moment last_withdrawal;
    Moment firings_gone[GS_FIRST_PENDING_BASE]; // when the last of each base's was withdrawn
    bool are_gone[GS_FIRST_PENDING_BASE];
    GArray *conditions;
} Recording;

static GsInstant time_of(const Recording *recording, Moment moment) {
    return recording->scene->times[moment.base] + moment.offset;
}

static Moment moment_of(Recording *recording, GsEvent event) {
    const GsScene *scene = recording->scene;
    int64_t scheduled = gs__event_sequence(event) - recording->first_sequence;
    int base = scheduled >= 0 && scheduled < MOST_EVENTS ? recording->bases[scheduled] : GS_NONE;
    for (size_t i = 0; i < scene->pending_count; i++)
        if (scene->pending[i].rank == event.rank && scene->pending[i].at == event.at)
            base = GS_FIRST_PENDING_BASE + (int)i;
    recording->spoilt |= base == GS_NONE;
    base = MAX(base, 0);
    return (Moment){base, event.at - scene->times[base]};
}

static void require(Recording *recording, Moment earlier, Moment later, GsDuration gap) {
    GsCondition condition = {earlier.base, later.base, gap + earlier.offset - later.offset};
    // What never happens needs no place in the order.
    if (earlier.base == later.base ||
        (later.offset > GS_FOREVER / 2 && earlier.offset < GS_FOREVER / 2))
        return;
    for (guint i = 0; i < recording->conditions->len; i++) {
        GsCondition *known = &g_array_index(recording->conditions, GsCondition, i);
        if (known->earlier == condition.earlier && known->later == condition.later) {
            known->gap = MAX(known->gap, condition.gap);
            return;
        }
    }
    g_array_append_val(recording->conditions, condition);
}

// A tie stays a tie, because what was scheduled for that moment may come between the two.
static void keep_order(Recording *recording, Moment earlier, Moment later) {
    bool tie = time_of(recording, earlier) == time_of(recording, later);
    require(recording, earlier, later, !tie);
    if (tie)
        require(recording, later, earlier, 0); // NOLINT(readability-suspicious-call-argument)
}

static int64_t timer_entries(const GsWorld *world) {
    int64_t entries = 0;
    for (int pool = 0; pool < world->blueprint->pool_count; pool++)
        entries += world->pools[pool].delayed;
    return entries;
}

static void note_withdrawal(Recording *recording, const GsWorld *stopped, Moment now) {
    bool left[GS_FIRST_PENDING_BASE] = {false};
    for (size_t i = 0; i < stopped->clock.count; i++)
        left[MAX(0, gs__firing_base(recording->scene, stopped->clock.events[i]))] = true;
    for (int base = GS_BASE_NEXT_CRON; base <= GS_BASE_NEXT_INTERVAL; base++) {
        if (!recording->are_gone[base])
            recording->firings_gone[base] = now;
        recording->are_gone[base] = !left[base];
    }
    recording->last_withdrawal = now;
}

// When a fixed rate is next due follows from none of the bases.
static bool may_renew_a_fixed_rate(const GsWorld *stopped, GsEvent event) {
    const GsBlueprint *blueprint = stopped->blueprint;
    int pool = gs__event_kind(event) == GS_EVENT_STEP_END
                   ? stopped->threads[gs__event_subject(event)].pool
                   : GS_NONE;
    if (pool == GS_NONE ||
        (stopped->pools[pool].state != GS_POOL_OPEN && !blueprint->pools[pool].continue_periodic))
        return false;
    for (int task = 0; task < (int)blueprint->scenario->task_count; task++)
        if (gs__task(stopped, task)->trigger == GS_FIXED_RATE &&
            gs__route(stopped, task)->pools[0] == pool && !stopped->tallies[task].cancelled)
            return true;
    return false;
}

static void record_event(GsWorld *stopped, void *context) {
    Recording *recording = context;
    GsEvent event = stopped->clock.events[0];
    GsEventKind kind = gs__event_kind(event);
    recording->spoilt |= kind == GS_EVENT_DUE || kind == GS_EVENT_OFFER ||
                         recording->taken_count == MOST_EVENTS ||
                         may_renew_a_fixed_rate(stopped, event);
    if (recording->spoilt) {
        gs__life_advance(stopped, INT64_MAX);
        return;
    }
    Moment now = moment_of(recording, event);
    if (recording->taken_count > 0)
        keep_order(recording, recording->taken[recording->taken_count - 1], now);
    recording->taken[recording->taken_count++] = now;
    // Any of these can be the last, so what is still pending must stay behind it.
    bool may_halt = kind == GS_EVENT_STOP || kind == GS_EVENT_SIGTERM || kind == GS_EVENT_SIGKILL ||
                    kind == GS_EVENT_HALT;
    for (size_t i = 1; may_halt && i < stopped->clock.count; i++)
        if (gs__firing_base(recording->scene, stopped->clock.events[i]) == GS_NONE)
            keep_order(recording, now, moment_of(recording, stopped->clock.events[i]));
    int64_t entries = timer_entries(stopped);
    int64_t sequence = stopped->clock.next_sequence;
    gs__life_step(stopped);
    for (; sequence < stopped->clock.next_sequence; sequence++)
        if (sequence - recording->first_sequence < MOST_EVENTS)
            recording->bases[sequence - recording->first_sequence] = now.base;
    recording->spoilt |= timer_entries(stopped) > entries;
    if (timer_entries(stopped) < entries)
        note_withdrawal(recording, stopped, now);
}

static int base_at(const Recording *recording, GsInstant time) {
    size_t i = recording->taken_count - 1;
    while (i > 0 && time_of(recording, recording->taken[i]) > time)
        i--;
    return recording->taken[i].base;
}

static GsDifference difference(const GsScene *scene, int plus, int minus, GsDuration value) {
    return (GsDifference){plus, minus,
                          value == GS_UNSET ? GS_UNSET
                                            : value - scene->times[plus] + scene->times[minus]};
}

// The task's pending event that lies furthest ahead, or else the latest of all, behind which its
// queued work began.
static int own_base(const GsScene *scene, const GsWorld *steady, int task) {
    for (size_t i = scene->pending_count; i-- > 0;) {
        int subject = gs__event_subject(scene->pending[i]);
        bool runs = gs__event_kind(scene->pending[i]) == GS_EVENT_STEP_END;
        if ((runs ? steady->threads[subject].work.task : subject) == task)
            return GS_FIRST_PENDING_BASE + (int)i;
    }
    return GS_NONE;
}

static GsDifference margin_of(Recording *recording, const GsPieces *pieces, const GsWorld *steady,
                              int task) {
    const GsTaskResult *result = &pieces->result.tasks[task];
    int befell = base_at(recording, pieces->stopped->tallies[task].completed_at);
    if (result->outcome == GS_COMPLETED || result->cause.margin == GS_UNSET)
        return difference(recording->scene, GS_BASE_STOP, befell, result->cause.margin);
    int own = own_base(recording->scene, steady, task);
    recording->spoilt |= own == GS_NONE ||
                         pieces->stopped->tallies[task].started > steady->tallies[task].started ||
                         result->outcome == GS_FAILED;
    return difference(recording->scene, befell, MAX(own, 0), result->cause.margin);
}

static void finish_conditions(Recording *recording, const GsPieces *pieces) {
    const GsScene *scene = recording->scene;
    const GsFold *fold = pieces->fold;
    Moment exit = recording->taken[recording->taken_count - 1];
    for (int base = GS_BASE_NEXT_CRON; base <= GS_BASE_NEXT_INTERVAL; base++)
        require(recording, recording->firings_gone[base], (Moment){base, 0}, 1);
    for (size_t i = 0; i < scene->pending_count; i++)
        if (gs__event_kind(scene->pending[i]) == GS_EVENT_DUE)
            require(recording, recording->last_withdrawal,
                    (Moment){GS_FIRST_PENDING_BASE + (int)i, 0}, 1);
    for (const GsCheck *check = fold->checks; check < fold->checks + fold->check_count; check++) {
        Moment bound = {GS_BASE_STOP, check->expected};
        if (check->kind == GS_CHECK_EXIT_WITHIN &&
            time_of(recording, exit) <= time_of(recording, bound))
            require(recording, exit, bound, 0);
        else if (check->kind == GS_CHECK_EXIT_WITHIN)
            require(recording, bound, exit, 1);
    }
    for (size_t task = 0; task < fold->scenario->task_count; task++) {
        const GsTally *tally = &pieces->stopped->tallies[task];
        recording->spoilt |= tally->lock.abandoned_until.ms > 0 ||
                             (scene->is_intricate[task] && tally->stop.runs > 0);
    }
}

static GsCourse *course_of(Recording *recording, const GsPieces *pieces, const GsWorld *steady,
                           const GsEnding *ending) {
    finish_conditions(recording, pieces);
    GsCourse *course = g_new(GsCourse, 1);
    *course = (GsCourse){
        .conditions = g_memdup2(recording->conditions->data,
                                recording->conditions->len * sizeof(GsCondition)),
        .condition_count = recording->conditions->len,
        .ending = *ending,
        .margins = g_new(GsDifference, ending->affected_count),
        .length = difference(recording->scene, recording->taken[recording->taken_count - 1].base,
                             GS_BASE_STOP, pieces->result.exit_at - pieces->result.stop_at),
    };
    course->ending.affected =
        g_memdup2(ending->affected, ending->affected_count * sizeof(GsAffected));
    course->ending.failed = g_memdup2(ending->failed, ending->failed_count * sizeof(size_t));
    course->ending.measures = NULL;
    for (size_t i = 0; i < ending->affected_count; i++)
        course->margins[i] = margin_of(recording, pieces, steady, ending->affected[i].task);
    if (recording->spoilt)
        g_clear_pointer(&course, gs__course_free);
    return course;
}

GsDuration gs__course_record(const GsScene *scene, GsPieces *pieces, GsWorld *steady, GsInstant end,
                             GsCourse **course) {
    g_autoptr(GArray) conditions = g_array_new(false, false, sizeof(GsCondition));
    Recording recording = {
        .scene = scene, .first_sequence = steady->clock.next_sequence, .conditions = conditions};
    GsInstant at = scene->times[GS_BASE_STOP];
    GsDuration length =
        gs__piece_stop(pieces, steady, at, (GsStopWatcher){record_event, &recording});
    *course = NULL;
    if (length == 0)
        return 0;
    length = MIN(length, end - at);
    const GsEnding *ending = gs__piece_fold(pieces, steady, length);
    if (!recording.spoilt)
        *course = course_of(&recording, pieces, steady, ending);
    return length;
}

void gs__course_free(GsCourse *course) {
    g_free(course->conditions);
    g_free(course->ending.affected);
    g_free(course->ending.failed);
    g_free(course->margins);
    g_free(course);
}
