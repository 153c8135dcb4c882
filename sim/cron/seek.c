// One term's step of the search. Spring's firings around a daylight-saving change follow from the
// path its search takes over the wall clock (it can skip a whole day), so this takes the same path.
#include "sim/cron/expression.h"

enum { NONE = -1, MONTHS = 12, WEEK = 7 };

static int first_value_from(uint64_t values, int from) {
    return values >> from ? from + __builtin_ctzll(values >> from) : NONE;
}

// A goal that this month lacks leads to the first of the next.
static void head_for(GsWallTime *time, GsCronUnit unit, int goal) {
    int now = gs__wall_get(time, unit);
    int to_wrap = gs__wall_greatest(time, unit) - now + 1;
    if (goal <= now)
        gs__wall_add(time, unit, to_wrap + goal - gs__wall_least(unit));
    else if (goal - now < to_wrap)
        gs__wall_set(time, unit, goal);
    else
        gs__wall_add(time, unit, to_wrap);
}

// The next allowed value, wrapping to find it. A gap at midnight can swallow the first wrap.
static int choose_goal(uint64_t values, GsCronUnit unit, GsWallTime *time) {
    for (int wraps = 0; wraps < 2; wraps++) {
        int goal = first_value_from(values, gs__wall_get(time, unit));
        if (goal != NONE)
            return goal;
        gs__wall_wrap(time, unit);
    }
    return first_value_from(values, 0);
}

static bool seek_value(uint64_t values, GsCronUnit unit, GsWallTime *time) {
    if (values >> gs__wall_get(time, unit) & 1)
        return true;
    for (int step = 0; step < GS_CRON_PATIENCE; step++) {
        int goal = choose_goal(values, unit, time);
        if (goal == gs__wall_get(time, unit)) {
            gs__wall_clear_below(time, unit);
            return true;
        }
        head_for(time, unit, goal);
    }
    return false;
}

static int day_of(const GsWallTime *time) { return gs__wall_get(time, GS_CRON_DAY); }

static int weekday_of(const GsWallTime *time) { return gs__wall_get(time, GS_CRON_WEEKDAY); }

static int days_to_workday(int day, int weekday) {
    if (weekday == GS_SATURDAY)
        return day == 1 ? 2 : -1;
    return weekday == GS_SUNDAY;
}

static bool to_nearest_workday(int day, GsWallTime *time) {
    int ahead = day_of(time) - day;
    int weekday_then = (weekday_of(time) - 1 - ahead + 5 * WEEK) % WEEK + 1;
    if (ahead == days_to_workday(day, weekday_then))
        return true;
    for (int step = 0; day_of(time) != day; step++) {
        if (step == GS_CRON_PATIENCE)
            return false;
        head_for(time, GS_CRON_DAY, day);
    }
    gs__wall_add(time, GS_CRON_DAY, days_to_workday(day, weekday_of(time)));
    gs__wall_to_midnight(time);
    return true;
}

// Spring compares only the days' numbers to tell whether it is there already.
static void settle_on(GsWallTime *time, GsWallTime target) {
    if (day_of(&target) == day_of(time))
        return;
    gs__wall_to_midnight(&target);
    *time = target;
}

static bool to_nth_of_weekday(const GsCronTerm *term, GsWallTime *time) {
    for (int month = 0; month < MONTHS; month++) {
        GsWallTime target = *time;
        gs__wall_set(&target, GS_CRON_DAY, 1);
        int to_first = (term->weekday - weekday_of(&target) + WEEK) % WEEK;
        gs__wall_add(&target, GS_CRON_DAY, to_first + (term->number - INT64_C(1)) * WEEK);
        if (gs__wall_get(&target, GS_CRON_MONTH) == gs__wall_get(time, GS_CRON_MONTH)) {
            settle_on(time, target);
            return true;
        }
        *time = target;
    }
    return false;
}

static int days_from_last(const GsCronTerm *term, int last_weekday) {
    if (term->kind == GS_TERM_LAST_WORKDAY)
        return last_weekday > GS_FRIDAY ? GS_FRIDAY - last_weekday : 0;
    if (term->kind == GS_TERM_LAST_OF_WEEKDAY)
        return -((last_weekday - term->weekday + WEEK) % WEEK);
    return term->number;
}

// To the term's day in this month, which may lie behind.
static bool to_named_day(const GsCronTerm *term, GsWallTime *time) {
    if (term->kind == GS_TERM_NEAREST_WORKDAY)
        return to_nearest_workday(term->number, time);
    if (term->kind == GS_TERM_NTH_OF_WEEKDAY)
        return to_nth_of_weekday(term, time);
    GsWallTime target = *time;
    gs__wall_set(&target, GS_CRON_DAY, gs__wall_greatest(time, GS_CRON_DAY));
    gs__wall_add(&target, GS_CRON_DAY, days_from_last(term, weekday_of(&target)));
    settle_on(time, target);
    return true;
}

bool gs__cron_seek(const GsCronTerm *term, GsCronUnit unit, GsWallTime *time) {
    if (term->kind == GS_TERM_VALUES)
        return seek_value(term->values, unit, time);
    GsWallTime start = *time;
    if (!to_named_day(term, time))
        return false;
    if (!gs__wall_before(time, &start))
        return true;
    *time = start;
    gs__wall_wrap(time, GS_CRON_DAY);
    if (!to_named_day(term, time))
        return false;
    gs__wall_clear_below(time, unit);
    return true;
}
