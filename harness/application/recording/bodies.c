// What a recorded task's runs did: how long they took, what they used and whom they started.
#include "harness/application/recording/overlay.h"

void count_runs(const Overlay *overlay, TaskFact *task, const json_t *seen) {
    SeenRuns *runs = &task->seen;
    const char *file = base_name(overlay->life->path);
    runs->files += runs->in != file;
    runs->in = file;
    // The agent timed only the assembly of its pipeline.
    if (flag_at(seen, "reactive"))
        return;
    int64_t count = number_at(seen, "runs");
    int64_t longest = number_at(seen, "longest_ms");
    int64_t unfinished = number_at(seen, "longest_unfinished_ms");
    // Work that the stop itself began, and that the halt cut off, may need any time at all.
    const json_t *stop = json_object_get(overlay->life->file, "stop");
    if (count == 0 && json_object_get(stop, "halted_ms") &&
        number_at(seen, "first_start_ms") >= number_at(stop, "began_ms"))
        unfinished = 0;
    if (task->is_loop) {
        count = longest = unfinished = 0;
        EACH_UNDER(flag, seen, "flags") {
            count = MAX(count, number_at(flag, "looks") - 1);
            longest = MAX(longest, number_at(flag, "longest_gap_ms"));
        }
    }
    runs->count = MIN(runs->count + count, INT32_MAX);
    runs->longest = MAX(runs->longest, longest);
    runs->longest_unfinished = MAX(runs->longest_unfinished, unfinished);
}

static bool lasted_the_life(const Overlay *overlay, const json_t *seen, const char *key) {
    return number_at(seen, key) >= life_length(overlay->life) - GS_SECOND;
}

// It has gone round on its flag from its start to the end of the life.
static bool is_endless(const Overlay *overlay, const Sighting *sighting) {
    const json_t *seen = sighting->seen;
    const RunBy by = sighting->task->run_by;
    bool goes_round = false;
    EACH_UNDER(flag, seen, "flags") { goes_round |= number_at(flag, "looks") > 1; }
    return goes_round && number_at(seen, "runs") == 0 &&
           (by <= RUN_BY_CALL_AT_START || by == RUN_AT_START) &&
           lasted_the_life(overlay, seen, "longest_unfinished_ms");
}

static void set_stop_flag(const Overlay *overlay, const Sighting *sighting) {
    StopFlag *known = &sighting->task->stop_flag;
    StopFlag first = {0};
    EACH_UNDER(flag, sighting->seen, "flags") {
        const Moment set = moment_seen(overlay, json_object_get(flag, "set"));
        if (set.kind != MOMENT_NONE && (!first.set_at.kind || set.kind < first.set_at.kind))
            first = (StopFlag){set, 0, MAX(number_at(flag, "longest_gap_ms"), 1)};
    }
    // Without a stop, the agent knows of no flag but the interrupt.
    if (!first.set_at.kind || (known->set_at.kind && first.set_at.kind == MOMENT_INTERRUPT))
        return;
    if (sighting->task->is_loop)
        first.period = 0;
    else if (known->checks || known->period)
        first = (StopFlag){first.set_at, known->checks, known->period};
    *known = first;
}

// A path that has not been taken yet may use whatever the sources show, or else whatever the bean
// has been given.
static void set_uses(const Overlay *overlay, const Sighting *sighting) {
    const Life *life = overlay->life;
    TaskFact *task = sighting->task;
    EACH_UNDER(name, sighting->seen, "uses") {
        BeanFact *bean = bean_named_in(overlay->facts, json_string_value(name));
        if (bean && !bean->resource)
            bean->resource = &LIBRARY_CLOSING_CLIENT;
        list_add_once(task->uses, bean);
    }
    if (!sighting->was_known || !overlay->around.sources)
        add_reachable_resources(overlay, life_bean_of_class(life, text_at(sighting->seen, "class")),
                                task->uses);
}

static TaskFact *handed_task(const Overlay *overlay, const json_t *id) {
    EACH(const Sighting, sighting, overlay->sightings) {
        if (json_equal(json_object_get(sighting->seen, "id"), id) &&
            text_is(sighting->way, "by", "hand-off"))
            return sighting->task;
    }
    return NULL;
}

static void add_hand_off(const Overlay *overlay, const Sighting *from, TaskFact *target,
                         const json_t *call) {
    const int64_t near = MAX(number_at(from->seen, "longest_ms") / 10, NOTICEABLE_MS / 5);
    const int64_t delay = number_at(call, "delay_ms");
    HandOff seen = {.task = target,
                    .origin = from->task->origin,
                    .at = number_at(call, "before_end_ms") <= near    ? HANDED_AT_END
                          : number_at(call, "after_start_ms") <= near ? HANDED_AT_START
                                                                      : HANDED_SOMETIME,
                    .count = number_at(call, "count"),
                    .waits = flag_at(call, "waits") && !delay,
                    .delay = {delay ? GIVEN_TIME : GIVEN_NOTHING, delay, .origin = overlay->place}};
    EACH_IN(HandOff, known, from->task->hand_offs) {
        if (known->task != target)
            continue;
        seen.count = MAX(seen.count, known->count);
        seen.waits |= known->waits;
        seen.at = known->at != HANDED_SOMETIME ? known->at : seen.at;
        seen.delay = known->delay.number >= delay - GS_SECOND && delay ? known->delay : seen.delay;
        *known = seen;
        return;
    }
    // The sources took it for a call at start-up, as they saw no work in its caller.
    if (target->run_by == RUN_BY_CALL_AT_START && from->task->run_by == RUN_AT_START)
        target->run_by = RUN_BY_HAND_OFF;
    g_array_append_val(from->task->hand_offs, seen);
}

// Nothing tells how many attempts there are.
static void add_repeat(TaskFact *task, int64_t delay) {
    if (task->repeats->len > 0 || delay == 0 ||
        (task->run_by != RUN_BY_HAND_OFF && task->timing[TIMING_ONCE].kind == GIVEN_NOTHING))
        return;
    g_array_append_val(task->repeats, delay);
    task->repeats_endlessly = true;
}

static void call_without_caller(TaskFact *target, const json_t *call, RunBy by) {
    const int64_t delay = number_at(call, "delay_ms");
    if (delay > 0 && target->timing[TIMING_ONCE].kind == GIVEN_NOTHING)
        target->timing[TIMING_ONCE] = (Given){.kind = GIVEN_TIME, .number = delay};
    target->run_by = MAX(target->run_by, delay > 0 ? RUN_BY_SCHEDULE : by);
    if (by == RUN_BY_CALL_AT_START)
        target->calls_at_start = MAX(target->calls_at_start, number_at(call, "count"));
}

static guint sightings_of(const Overlay *overlay, const TaskFact *task) {
    guint count = 0;
    EACH(const Sighting, sighting, overlay->sightings) { count += sighting->task == task; }
    return count;
}

static void set_hand_offs(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    EACH_UNDER(call, sighting->seen, "hands_off") {
        TaskFact *target = handed_task(overlay, json_object_get(call, "task"));
        if (!target)
            continue;
        if (target == task && !number_at(call, "delay_ms") && !sighting->was_known)
            remark_unresolved(overlay->facts, task->origin,
                              "%s starts itself again, and only its first run is judged",
                              task->name);
        else if (target == task)
            add_repeat(task, number_at(call, "delay_ms"));
        else if (!task)
            call_without_caller(target, call, RUN_BY_CALL_AT_START);
        // What one of several endpoints hands off is not what every request does.
        else if (task->absence.reason || sightings_of(overlay, task) > 1)
            call_without_caller(target, call, RUN_BY_UNSEEN_CALLER);
        else
            add_hand_off(overlay, sighting, target, call);
    }
}

static bool is_handed_to(const Facts *facts, const TaskFact *target) {
    EACH(const TaskFact, task, facts->tasks) {
        EACH_IN(const HandOff, hand_off, task->hand_offs) {
            if (hand_off->task == target && !task->absence.reason)
                return true;
        }
    }
    return false;
}

// The task that the sources have for the work which this stop hands over; else NULL.
static TaskFact *read_at_stop(const Overlay *overlay, const TaskFact *stop,
                              const TaskFact *worker) {
    EACH(TaskFact, task, overlay->facts->tasks) {
        if (task != stop && task != worker && task->run_by == RUN_AT_STOP &&
            task->moment.bean == stop->moment.bean && task->moment.kind == MOMENT_STOP &&
            g_strcmp0(task->method, worker->method) == 0)
            return task;
    }
    return NULL;
}

// Of its runs in this life, finished or not. The task may be NULL.
static int64_t longest_seen(const Overlay *overlay, const TaskFact *task) {
    EACH(const Sighting, sighting, overlay->sightings) {
        if (task && sighting->task == task)
            return MAX(number_at(sighting->seen, "longest_ms"),
                       number_at(sighting->seen, "longest_unfinished_ms"));
    }
    return 0;
}

// A stop(Runnable) that hands its work to a thread runs beside the phase, which waits for it.
static void fold_callback(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *stop = sighting->task;
    BeanFact *bean = bean_named_in(overlay->facts, stop->moment.bean->name);
    TaskFact *worker =
        stop->hand_offs->len == 1 ? g_array_index(stop->hand_offs, HandOff, 0).task : NULL;
    TaskFact *read =
        worker && worker->run_by == RUN_BY_HAND_OFF ? read_at_stop(overlay, stop, worker) : NULL;
    if (read) {
        read->seen = worker->seen;
        g_ptr_array_remove(overlay->facts->tasks, worker);
        g_ptr_array_remove(overlay->facts->tasks, stop);
        return;
    }
    const int64_t worked = longest_seen(overlay, worker);
    int64_t stopped = 0;
    bool is_awaited = false;
    EACH_UNDER(run, sighting->seen, "last_runs") { stopped = number_at(run, "end_ms"); }
    EACH_UNDER(step, overlay->life->context, "steps") {
        is_awaited |= text_is(step, "step", "phase") && number_at(step, "start_ms") <= stopped &&
                      worked >= NOTICEABLE_MS &&
                      number_at(step, "end_ms") + NOTICEABLE_MS / 2 >= stopped + worked;
    }
    bean->stop_blocks = !worker || !is_awaited || worker->run_by != RUN_BY_HAND_OFF ||
                        stop->seen.longest >= NOTICEABLE_MS;
    if (bean->stop_blocks)
        return;
    worker->run_by = RUN_AT_STOP;
    worker->moment = stop->moment;
    worker->pool = (Given){0};
    g_ptr_array_remove(overlay->facts->tasks, stop);
}

static void set_body(const Overlay *overlay, const Sighting *sighting) {
    TaskFact *task = sighting->task;
    const json_t *seen = sighting->seen;
    // A loop whose flag the agent did not see ends in the stop, as one long run.
    task->is_loop &= number_at(seen, "runs") == 0 || lasted_the_life(overlay, seen, "longest_ms");
    task->is_loop |= is_endless(overlay, sighting);
    count_runs(overlay, task, seen);
    task->is_instant &= task->awaits->len > 0 || task->seen.longest < NOTICEABLE_MS;
    set_uses(overlay, sighting);
    // Without a database, a job leaves no record that could be stuck.
    if (flag_at(seen, "batch") && json_object_get(seen, "uses"))
        task->library = &LIBRARY_BATCH;
    if (task->run_by == RUN_BY_REQUESTS && sightings_of(overlay, task) > 1)
        return;
    set_stop_flag(overlay, sighting);
    const json_t *cancelled = json_object_get(seen, "cancelled");
    if (cancelled) {
        task->cancelled_at = moment_seen(overlay, cancelled);
        task->cancel_interrupts = flag_at(cancelled, "interrupts");
    }
    task->ignores_interrupts |= flag_at(seen, "swallows_interrupts");
}

// Boot makes its resources as it starts, so one that the life lacks is not configured.
static void drop_absent_resources(const Overlay *overlay, TaskFact *task) {
    for (guint i = task->uses->len; i-- > 0;) {
        const BeanFact *bean = task->uses->pdata[i];
        if (bean->created != CREATED_LAST && !life_bean(overlay->life, bean->name))
            g_ptr_array_remove_index(task->uses, i);
    }
}

void overlay_bodies(const Overlay *overlay) {
    Facts *facts = overlay->facts;
    EACH(const Sighting, sighting, overlay->sightings) {
        if (sighting->task)
            set_body(overlay, sighting);
        set_hand_offs(overlay, sighting);
    }
    EACH(const Sighting, sighting, overlay->sightings) {
        const TaskFact *task = sighting->task;
        if (!sighting->was_known && task && text_is(sighting->way, "by", "stop") &&
            task->moment.kind == MOMENT_STOP)
            fold_callback(overlay, sighting);
    }
    EACH(TaskFact, task, facts->tasks) {
        if (task->run_by == RUN_BY_HAND_OFF && !is_handed_to(facts, task))
            task->run_by = RUN_BY_UNSEEN_CALLER;
        if (!overlay->around.is_elsewhere &&
            !life_property_is(overlay->life, LAZY_INITIALIZATION, "true"))
            drop_absent_resources(overlay, task);
    }
}
