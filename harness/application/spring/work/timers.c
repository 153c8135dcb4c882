// Work that code schedules: once after a delay, again and again, or in a chain of retries.
#include "harness/application/spring/work/task.h"

enum { MAX_CHAIN = 30 };

// Of a Date or an Instant, how far off it is.
static Given time_given(Application *application, const Call *call, Value time, Value unit) {
    const Scope scope = scope_of(application, NULL);
    Value value =
        time.kind == VALUE_INSTANT ? duration_value(time.number) : as_duration(&scope, time, unit);
    value.number = MAX(value.number, 0);
    return given_value(value, call_place(call));
}

static void read_trigger(Application *application, const Call *call, const Object *trigger,
                         Given *timing);

static const Trace *ask_trigger(Application *application, const Object *trigger, Value last_run) {
    Object *context = object_new(application->machine, NULL);
    context->declared = "TriggerContext";
    context->count = 1;
    context->element = last_run;
    Value argument = object_value(context);
    const Declaration *method = trigger->type
                                    ? member_inherited(application->sources, trigger->type,
                                                       DECLARES_METHOD, "nextExecution", 1)
                                    : NULL;
    if (trigger->type && !method)
        method = member_inherited(application->sources, trigger->type, DECLARES_METHOD,
                                  "nextExecutionTime", 1);
    const Value function = object_value((Object *)trigger);
    return method ? trace_with(application->machine, (Object *)trigger, method, &argument, 1)
                  : trace_function(application->machine, function, argument);
}

// It is asked for the first run, and for the one after a run that has only just ended.
static void read_own_trigger(Application *application, const Call *call, const Object *trigger,
                             Given *timing) {
    const Trace *later = ask_trigger(application, trigger, (Value){.kind = VALUE_INSTANT});
    const Value first = ask_trigger(application, trigger, NULL_VALUE)->result;
    bool at_rate = false;
    EACH(const Call, each, later->calls) {
        const Object *inner = each->receiver.object;
        if (g_str_has_prefix(each->name, "nextExecution") && inner && inner->made_by &&
            inner->made_by->constructs && !inner->type) {
            read_trigger(application, call, inner, timing);
            return;
        }
        at_rate |= names_match(WORDS("lastScheduled*", "lastActual*"), each->name);
    }
    if (later->result.kind != VALUE_INSTANT || later->result.number <= 0 ||
        first.kind != VALUE_INSTANT) {
        timing[TIMING_CRON] = (Given){.kind = GIVEN_UNKNOWN, .text = "its trigger is code"};
        return;
    }
    timing[at_rate ? TIMING_FIXED_RATE : TIMING_FIXED_DELAY] =
        time_given(application, call, later->result, NULL_VALUE);
    timing[TIMING_INITIAL_DELAY] = time_given(application, call, first, NULL_VALUE);
}

static void read_trigger(Application *application, const Call *call, const Object *trigger,
                         Given *timing) {
    const Scope scope = scope_of(application, NULL);
    const Call *maker = trigger->made_by;
    if (maker && !trigger->type && strcmp(maker->name, "CronTrigger") == 0) {
        const Call *zone = maker->count > 1 && maker->arguments[1].object
                               ? maker->arguments[1].object->made_by
                               : NULL;
        timing[TIMING_CRON] =
            given_value(as_text(&scope, call_argument(maker, 0)), call_place(call));
        if (zone && zone->count == 1)
            timing[TIMING_ZONE] =
                given_value(as_text(&scope, zone->arguments[0]), call_place(call));
    } else if (maker && !trigger->type && strcmp(maker->name, "PeriodicTrigger") == 0) {
        const Value unit = maker->count > 1 ? maker->arguments[1] : UNIT("MILLIS");
        const Call *rate = call_made_on(trigger, WORDS("setFixedRate"));
        const Call *delay = call_made_on(trigger, WORDS("setInitialDelay"));
        timing[rate && may_hold(call_argument(rate, 0)) ? TIMING_FIXED_RATE : TIMING_FIXED_DELAY] =
            time_given(application, call, call_argument(maker, 0), unit);
        if (delay)
            timing[TIMING_INITIAL_DELAY] =
                time_given(application, call, call_argument(delay, 0), unit);
    } else if (trigger->function || trigger->type) {
        read_own_trigger(application, call, trigger, timing);
    } else {
        timing[TIMING_CRON] = (Given){.kind = GIVEN_UNKNOWN, .text = "its trigger is code"};
    }
}

static bool is_trigger(Application *application, const Call *call, Value value) {
    return value.object && (value.object->function || strstr(call->name, "Trigger") ||
                            value_is(application->machine, value, WORDS("*Trigger")));
}

// The call that gives the times; NULL if there is none.
static const Call *clock_of(const Call *call) {
    if (g_strv_contains(WORDS("fixedRateTimer", "timer"), call->name))
        return call;
    const Object *source = call->role == ROLE_SUBSCRIBE ? call->receiver.object
                           : call->method               ? NULL
                                                        : call_argument(call, 1).object;
    for (; source && source->made_by; source = source->made_by->receiver.object)
        if (g_strv_contains(WORDS("interval", "delayedExecutor"), source->made_by->name) &&
            source->made_by->count > 0)
            return source->made_by;
    return NULL;
}

bool is_timed_by_library(const Call *call) { return clock_of(call) != NULL; }

// Kotlin's timer(name, daemon, initialDelay, period) { }.
static void read_kotlin_timer(Application *application, const Call *clock, Given *timing) {
    const Value delay = call_argument_named(clock, "initialDelay", 2);
    timing[clock->role == ROLE_SCHEDULE_AT_RATE ? TIMING_FIXED_RATE : TIMING_FIXED_DELAY] =
        time_given(application, clock, call_argument_named(clock, "period", 3), UNIT("MILLIS"));
    if (delay.kind != VALUE_NULL && !delay.object)
        timing[TIMING_INITIAL_DELAY] = time_given(application, clock, delay, UNIT("MILLIS"));
}

static void read_clock(Application *application, const Call *clock, Given *timing) {
    const Given first =
        time_given(application, clock, clock->arguments[0], call_argument(clock, 1));
    const Value second = call_argument(clock, 1);
    timing[*clock->name == 'i' ? TIMING_INITIAL_DELAY : TIMING_ONCE] = first;
    if (*clock->name == 'i')
        timing[TIMING_FIXED_RATE] = second.kind == VALUE_DURATION
                                        ? time_given(application, clock, second, NULL_VALUE)
                                        : first;
}

static Pool *library_timer(Application *application, const Call *clock) {
    const char *owner = default_bean_name(
        application->arena, enclosing_type(named_member_around(clock->code->in))->name);
    const char *name = arena_printf(application->arena, "%s.%s", owner, clock->name);
    Pool *pool = pool_named(application, name);
    if (pool)
        return pool;
    pool = pool_new(application, name, call_place(clock));
    pool->class = CLASS_JDK_TIMER;
    pool->fact->home = POOL_IS_THREAD;
    pool->fact->constructed = "Timer";
    pool->fact->remark = "it stands for a library's own timer";
    pool_add(pool, NULL);
    return pool;
}

// Kotlin's own forms take their lambda last, where the JDK's take it first.
static const Call *with_work_first(Application *application, const Call *call) {
    const Value last = call_argument(call, call->count - 1);
    if (call->count < 2 || call->arguments[0].object || !last.object || !last.object->function)
        return call;
    Call *turned = ARENA_NEW(application->arena, Call, 1);
    *turned = *call;
    turned->arguments = ARENA_NEW(application->arena, Value, call->count);
    for (int i = 0; i < call->count; i++)
        turned->arguments[(i + 1) % call->count] = call->arguments[i];
    return turned;
}

// The JDK gives the first delay, the period and a unit. Spring gives an optional start and a
// period.
static void read_timing(Application *application, const Call *call, Given *timing) {
    const Scope scope = scope_of(application, NULL);
    call = with_work_first(application, call);
    const Object *boxed = call->count == 1 ? call->arguments[0].object : NULL;
    const Call *times = boxed && boxed->made_by ? boxed->made_by : call;
    const Value last = call_argument(times, times->count - 1);
    const bool has_unit =
        last.kind == VALUE_SYMBOL && is_known(as_duration(&scope, number_value(1, false), last));
    const Value unit = has_unit ? last : UNIT("MILLIS");
    const int count = times->count - 1 - (has_unit || times->count == 4);
    const Value first = call_argument(times, 1);
    const Timing period =
        call->role == ROLE_SCHEDULE_AT_RATE ? TIMING_FIXED_RATE : TIMING_FIXED_DELAY;
    if (is_trigger(application, call, first)) {
        read_trigger(application, call, first.object, timing);
    } else if (strstr(call->name, "Cron")) {
        timing[TIMING_CRON] = given_value(as_text(&scope, first), call_place(call));
    } else if (count <= 1) {
        timing[call->role == ROLE_SCHEDULE ? TIMING_ONCE : period] =
            time_given(application, call, first, unit);
    } else {
        // A registrar's task has its interval first.
        const bool swapped = times != call;
        timing[TIMING_INITIAL_DELAY] =
            time_given(application, call, call_argument(times, swapped ? 2 : 1), unit);
        timing[period] = time_given(application, call, call_argument(times, swapped ? 1 : 2), unit);
    }
}

static const Trace *trace_scheduled(Application *application, const Call *call) {
    Value work = call_argument(call, 0);
    // Kotlin's own forms take their lambda last.
    if (!work.object)
        work = call_argument(call, call->count - 1);
    return trace_work(application->machine, &work, 1, NULL_VALUE);
}

// The call with which the trace schedules that same work again, and what then runs.
static const Call *next_in_chain(Application *application, const void *identity,
                                 const Trace **trace) {
    const Call *found = NULL;
    const Trace *current = *trace;
    EACH(const Call, call, current->calls) {
        const Trace *next = call->role == ROLE_SCHEDULE ? trace_scheduled(application, call) : NULL;
        if (!next || work_identity(application, call, next) != identity)
            continue;
        g_hash_table_add(application->works->consumed, (void *)call);
        *trace = found ? *trace : next;
        found = found ? found : call;
    }
    return found;
}

// Every attempt is taken to fail, as that is when a restart loses one.
static void read_chain(Application *application, TaskFact *task, const Call *first,
                       const Trace *trace) {
    const void *identity = work_identity(application, first, trace);
    for (const Call *call; (call = next_in_chain(application, identity, &trace));) {
        Given timing[TIMING_COUNT] = {0};
        read_timing(application, call, timing);
        if (timing[TIMING_ONCE].kind != GIVEN_TIME) {
            remark_unresolved(application->facts, call_place(call),
                              "%s schedules itself again after a time that is not known; give it "
                              "`repeats`",
                              task->name);
            return;
        }
        g_array_append_val(task->repeats, timing[TIMING_ONCE].number);
        task->repeats_endlessly = task->repeats->len == MAX_CHAIN;
        if (task->repeats_endlessly)
            return;
    }
}

static const char *scheduler_of(Application *application, const Call *call) {
    const bool registers = g_str_has_suffix(call->name, "Task");
    return registers ? default_scheduler(application)
                     : pool_name_of(application, call, call->receiver);
}

static bool is_unknown(const Given *timing, Timing which) {
    return timing[which].kind == GIVEN_UNKNOWN;
}

static void set_timing(Application *application, TaskFact *task, const Given *timing) {
    // A periodic firing may be dropped, so only what a stop does to one run matters.
    if (is_unknown(timing, TIMING_FIXED_DELAY) || is_unknown(timing, TIMING_FIXED_RATE)) {
        task->run_by = RUN_BY_UNSEEN_CALLER;
        return;
    }
    task->run_by = RUN_BY_SCHEDULE;
    for (Timing each = 0; each < TIMING_COUNT; each++) {
        const bool needless =
            each == TIMING_INITIAL_DELAY && (is_unknown(timing, each) || !timing[each].number);
        task->timing[each] = needless ? (Given){0} : timing[each];
        if (is_unknown(task->timing, each))
            task_unresolved(task, arena_printf(application->arena, "when it runs is not known: %s",
                                               timing[each].text));
    }
}

void read_schedule_call(Application *application, const Work *work, const Call *call) {
    Given timing[TIMING_COUNT] = {0};
    const Call *clock = clock_of(call);
    const bool is_reactors = value_is(application->machine, call->receiver, WORDS("Schedulers"));
    Pool *timer = clock || is_reactors ? library_timer(application, clock ? clock : call) : NULL;
    if (clock == call)
        read_kotlin_timer(application, clock, timing);
    else if (clock)
        read_clock(application, clock, timing);
    else
        read_timing(application, call, timing);
    const Trace *trace = clock && clock != call ? trace_handed(application, call)
                                                : trace_scheduled(application, call);
    const bool is_handed =
        work->task && !work->task->absence.reason && timing[TIMING_ONCE].kind == GIVEN_TIME;
    const char *manner =
        is_handed ? "delayed" : arena_printf(application->arena, "%p", (const void *)call->code);
    bool is_new;
    TaskFact *task =
        handed_task(application, call, trace,
                    timer ? timer->fact->name : scheduler_of(application, call), manner, &is_new);
    if (is_handed) {
        HandOff hand_off = {.task = task, .delay = timing[TIMING_ONCE]};
        place_hand_off(application, call, trace, &hand_off);
        hand_off.waits = false;
        connect_hand_off(application, work, call, hand_off);
    }
    Kept *kept = ARENA_NEW(application->arena, Kept, 1);
    *kept = (Kept){call->result.object, task, timer};
    g_ptr_array_add(application->works->kept, kept);
    if (!is_new)
        return;
    if (!is_handed)
        set_timing(application, task, timing);
    if (timing[TIMING_ONCE].kind != GIVEN_NOTHING)
        read_chain(application, task, call, trace);
    work_add(application, (Work){task, RUN_BY_SCHEDULE, trace, NULL, NULL});
}
