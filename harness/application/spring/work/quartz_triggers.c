#include "harness/application/spring/work/quartz_triggers.h"

static const char *const INTERVALS[] = {"withIntervalInMilliseconds",
                                        "withIntervalInSeconds",
                                        "withIntervalInMinutes",
                                        "withIntervalInHours",
                                        "withIntervalInDays",
                                        "setRepeatInterval",
                                        "repeatSecondlyForever",
                                        "repeatMinutelyForever",
                                        "repeatHourlyForever",
                                        "repeatSecondlyForTotalCount",
                                        "repeatMinutelyForTotalCount",
                                        "repeatHourlyForTotalCount",
                                        NULL};

// A statically imported method is recorded on the class around it, with those of other builders.
const Call *building_call(const Object *object, const char *const *names) {
    const Call *call = call_made_on(object, names);
    for (; call && object && !object->type; object = object->made_by->receiver.object) {
        if (object->made_by == call || call->receiver.object == object)
            return call;
        if (!object->made_by)
            break;
    }
    return NULL;
}

// Of a method or a constant that is named after it.
static Value unit_in(const char *name) {
    static const char *const UNITS[][2] = {{"millis", "MILLIS"},  {"second", "SECONDS"},
                                           {"minute", "MINUTES"}, {"hour", "HOURS"},
                                           {"day", "DAYS"},       {"repeatinterval", "MILLIS"}};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++)
        if (strstr(lower, UNITS[i][0]))
            return UNIT(UNITS[i][1]);
    return NULL_VALUE;
}

static Value period_of(const Scope *scope, const Call *interval) {
    const int position = g_str_has_suffix(interval->name, "TotalCount");
    return as_duration(
        scope, position < interval->count ? interval->arguments[position] : number_value(1, false),
        unit_in(interval->name));
}

static Value cron_of(const Scope *scope, const Call *call) {
    if (strcmp(call->name, "dailyAtHourAndMinute") != 0)
        return as_text(scope, call_argument(call, 0));
    const Value minute = joined(scope, text_value("0 "), call_argument(call, 1));
    const Value hour = joined(scope, text_value(" "), call_argument(call, 0));
    return joined(scope, joined(scope, minute, hour), text_value(" ? * *"));
}

static bool read_cron(const Scope *scope, const Object *schedule, const Call *call, Given *timing) {
    const Value cron = cron_of(scope, call);
    g_autofree char *why = NULL;
    g_autofree char *translated =
        is_known(cron) ? gs_library(LIBRARY_QUARTZ.model)->translate_cron(cron.text, &why) : NULL;
    timing[TIMING_CRON] = given_value(cron, call_place(call));
    const Call *zoned = building_call(schedule, WORDS("inTimeZone", "setTimeZone"));
    const Object *zone = zoned ? call_argument(zoned, 0).object : NULL;
    while (zone && zone->made_by && call_argument(zone->made_by, 0).object)
        zone = zone->made_by->arguments[0].object;
    if (zone && zone->made_by && zone->made_by->count == 1)
        timing[TIMING_ZONE] =
            given_value(as_text(scope, zone->made_by->arguments[0]), call_place(zoned));
    return translated && timing[TIMING_ZONE].kind != GIVEN_UNKNOWN;
}

// How far off its start is.
static Value delay_of(const Scope *scope, const Object *trigger) {
    const Call *start = building_call(trigger, WORDS("startAt", "setStartDelay", "setStartTime"));
    const Value time = start ? call_argument(start, 0) : duration_value(0);
    const Call *future = time.object ? time.object->made_by : NULL;
    if (future && strcmp(future->name, "futureDate") == 0)
        return as_duration(scope, call_argument(future, 0),
                           unit_in(symbol_name(call_argument(future, 1))));
    return time.kind == VALUE_INSTANT ? duration_value(time.number)
                                      : as_duration(scope, time, UNIT("MILLIS"));
}

// Spring's factory bean and the calendar schedules repeat unless they are told not to.
static bool repeats(const Object *schedule, const Call *interval) {
    const Call *count =
        building_call(schedule, WORDS("repeatForever", "withRepeatCount", "setRepeatCount"));
    if (count)
        return call_argument(count, 0).kind != VALUE_NUMBER || count->arguments[0].number != 0;
    return g_str_has_prefix(interval->name, "repeat") ||
           !building_call(schedule, WORDS("simpleSchedule"));
}

bool read_quartz_trigger(Application *application, const Object *trigger, int64_t not_before,
                         Given *timing) {
    const Scope scope = scope_of(application, NULL);
    const Call *with = building_call(trigger, WORDS("withSchedule"));
    const Object *schedule = with ? call_argument(with, 0).object : trigger;
    if (!schedule || schedule->choices || (with && with->guard))
        return false;
    const Call *cron =
        building_call(schedule, WORDS("cronSchedule", "setCronExpression", "dailyAtHourAndMinute"));
    if (cron)
        return read_cron(&scope, schedule, cron, timing);
    const Call *interval = building_call(schedule, INTERVALS);
    const Value delay = delay_of(&scope, trigger);
    const Given first =
        given_value(duration_value(MAX(is_known(delay) ? delay.number : 0, not_before)), NOWHERE);
    if (interval && repeats(schedule, interval)) {
        const Value period = period_of(&scope, interval);
        timing[TIMING_FIXED_RATE] = given_value(period, call_place(interval));
        timing[TIMING_INITIAL_DELAY] = first.number > 0 ? first : (Given){0};
        return is_known(period) && period.number > 0;
    }
    timing[TIMING_ONCE] = first;
    const Object *root = with ? schedule : trigger;
    return is_known(delay) &&
           building_call(root, with ? WORDS("simpleSchedule") : WORDS("newTrigger"));
}
