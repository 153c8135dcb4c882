// What starts a recorded task, and on which threads.
#include "harness/application/recording/overlay.h"

static Given time_seen(const Overlay *overlay, int64_t milliseconds) {
    return milliseconds > 0
               ? (Given){.kind = GIVEN_TIME, .number = milliseconds, .origin = overlay->place}
               : (Given){0};
}

// What was read keeps its comment. A delay is counted from a clock, so it is only near.
static void take_time(const Overlay *overlay, Given *known, int64_t seen, int64_t slack) {
    if (known->kind != GIVEN_TIME || ABS(known->number - seen) > slack)
        *known = time_seen(overlay, seen);
}

static void take_text(Given *known, const char *seen) {
    if (known->kind != GIVEN_TEXT || g_strcmp0(known->text, seen) != 0)
        *known = seen ? given_text(seen) : (Given){0};
}

static void set_pool(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    const Given seen =
        text_at(sighting->way, "library")
            ? library_scheduler(overlay, task, text_at(sighting->way, "library"))
            : pool_for(overlay, json_object_get(sighting->way, "pool"), task, task->pool);
    if (task->pool.kind != GIVEN_NOTHING || task->run_by != RUN_BY_SCHEDULE ||
        !sighting->was_known || g_strcmp0(seen.text, BOOT_SCHEDULER) != 0)
        task->pool = seen;
}

// A trigger of the application's own shows its rule only in the pauses that it leaves.
static int64_t shortest_pause(const json_t *seen) {
    int64_t shortest = 0;
    const json_t *before = NULL;
    EACH_UNDER(run, seen, "last_runs") {
        const int64_t pause = MAX(number_at(run, "start_ms") - number_at(before, "end_ms"), 1);
        if (json_object_get(before, "end_ms") && (!shortest || pause < shortest))
            shortest = pause;
        before = run;
    }
    return shortest;
}

static void set_timing(const Overlay *overlay, const Sighting *sighting) {
    const json_t *timing = json_object_get(sighting->way, "timing");
    const int64_t pause = text_at(timing, "trigger") ? shortest_pause(sighting->seen) : 0;
    Given *known = sighting->task->timing;
    take_text(&known[TIMING_CRON], text_at(timing, "cron"));
    // The agent leaves out a zone that is the JVM's own.
    if (text_at(timing, "zone") || !text_at(timing, "cron") ||
        known[TIMING_ZONE].kind != GIVEN_TEXT)
        take_text(&known[TIMING_ZONE], text_at(timing, "zone"));
    take_time(overlay, &known[TIMING_FIXED_RATE], number_at(timing, "fixed_rate_ms"), 0);
    take_time(overlay, &known[TIMING_FIXED_DELAY], number_at(timing, "fixed_delay_ms") + pause, 0);
    take_time(overlay, &known[TIMING_INITIAL_DELAY],
              number_at(timing, "initial_delay_ms") + number_at(sighting->way, "delay_ms"),
              GS_SECOND);
    known[TIMING_ONCE] = (Given){0};
    if (pause)
        known[TIMING_FIXED_DELAY].written = "the shortest pause that its own trigger left";
    const bool is_timed = pause || (timing && !text_at(timing, "trigger"));
    sighting->task->run_by = is_timed ? RUN_BY_SCHEDULE : RUN_BY_UNSEEN_CALLER;
}

static void set_schedule(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    const json_t *seen = sighting->seen;
    const bool is_read = sighting->was_known && !task->absence.reason;
    if (!is_read || !text_at(json_object_get(sighting->way, "timing"), "trigger"))
        set_timing(overlay, sighting);
    set_pool(overlay, sighting);
    if (task->scheduler && task->run_by == RUN_BY_SCHEDULE)
        task->is_exclusive |= flag_at(sighting->way, "exclusive");
    // Whatever the sources say of @Async, it ran on its scheduler's thread.
    const bool ran_in_place = number_at(seen, "runs") > 0 && !json_object_get(seen, "async_pool") &&
                              !flag_at(seen, "reactive") && !task->scheduler;
    if (task->run_by != RUN_BY_SCHEDULE || ran_in_place)
        task->async_pool = (Given){0};
    else if (json_object_get(seen, "async_pool"))
        task->async_pool =
            pool_for(overlay, json_object_get(seen, "async_pool"), task, task->async_pool);
    else if (!is_read && flag_at(seen, "reactive") && !task->timing[TIMING_FIXED_DELAY].kind)
        task->async_pool = given_text(REACTOR_THREADS);
}

// Runs that hand it over are added with their bodies. Callers that were read and not seen stay.
static void set_callers(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    const json_t *way = sighting->way;
    const int64_t at_start = number_at(way, "calls_at_start");
    const bool from_outside = number_at(way, "calls_from_outside") > 0;
    if (number_at(way, "delay_ms") > 0) {
        task->run_by = RUN_BY_SCHEDULE;
        take_time(overlay, &task->timing[TIMING_ONCE], number_at(way, "delay_ms"), GS_SECOND);
    } else {
        task->run_by = MAX(task->run_by, from_outside ? RUN_BY_UNSEEN_CALLER
                                         : at_start   ? RUN_BY_CALL_AT_START
                                                      : RUN_BY_HAND_OFF);
        task->calls_at_start = MAX(task->calls_at_start, at_start);
    }
    set_pool(overlay, sighting);
}

// Nothing was seen to hand it over, so a library calls it, or a thread that the agent did not see
// start. Only the first can be stopped in ways that the recording does not show.
static void set_unknown_caller(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    const json_t *way = sighting->way;
    const Library *library = library_below(way, LIBRARY_RUNS_WORK);
    const json_t *pool = life_pool(overlay->life, json_object_get(way, "pool"));
    const char *package = json_string_value(json_array_get(json_object_get(way, "via"), 0));
    task->run_by = RUN_BY_UNSEEN_CALLER;
    if (g_strcmp0(package, "java.util.concurrent") == 0)
        task_unresolved(task, "it is a later stage of a future, and the stage before is not known");
    else if (package && !text_at(pool, "bean"))
        task_unresolved(task,
                        arena_printf(overlay->arena,
                                     "%s runs it on threads of its own, which are not modelled",
                                     library ? library->title : package));
    else
        set_pool(overlay, sighting);
}

static void set_uncalled(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    task->run_by = MAX(task->run_by, sighting->was_known ? 0 : RUN_BY_UNSEEN_CALLER);
    const Given pool = text_is(sighting->seen, "annotation", QUARTZ_JOB)
                           ? library_scheduler(overlay, task, LIBRARY_QUARTZ.name)
                           : pool_by_qualifier(overlay, task, text_at(sighting->seen, "qualifier"));
    if (pool.kind == GIVEN_UNKNOWN) {
        task_unresolved(task, "it has not run yet, so its pool is not known");
    } else {
        task->pool = pool;
        task->absence = task->absence.unresolved ? (Absence){0} : task->absence;
    }
}

void set_trigger(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    const json_t *way = sighting->way;
    if (sighting->was_known && overlay->around.is_elsewhere &&
        (task_is_off(task) || (!task->absence.reason && !sighting->container)))
        return;
    if (sighting->container) {
        set_consumer(overlay, sighting);
    } else if (!way) {
        if (!sighting->was_known || task->absence.unresolved)
            set_uncalled(overlay, sighting);
    } else if (text_is(way, "by", "other")) {
        if (task_is_off(task))
            task->absence = (Absence){0};
        if (!sighting->was_known)
            set_unknown_caller(overlay, sighting);
    } else {
        if (text_is(way, "by", "schedule"))
            set_schedule(overlay, sighting);
        else if (text_is(way, "by", "hand-off"))
            set_callers(overlay, sighting);
        else
            task->run_by = text_is(way, "by", "stop") ? RUN_AT_STOP : RUN_AT_START;
        if (task->run_by == RUN_AT_STOP)
            task->moment = moment_seen(overlay, json_object_get(way, "moment"));
        if (task->run_by == RUN_AT_STOP && task->moment.kind == MOMENT_NONE)
            task->moment.kind = MOMENT_CLOSED;
        task->absence = (Absence){0};
    }
}
