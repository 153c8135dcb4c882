// @Scheduled methods and their triggers.
#include "harness/application/spring/work/task.h"

typedef struct {
    Application *application;
    Annotation annotation;
    TaskFact *task;
} Schedule;

// False if it is absent or empty.
static bool read_argument(Schedule *schedule, const char *name, Value *value) {
    *value = annotation_setting(schedule->application, schedule->annotation, WORDS(name));
    return value->kind != VALUE_TEXT || *value->text;
}

static void set_key(Schedule *schedule, Timing timing, const char *argument, Value value) {
    Arena *arena = schedule->application->arena;
    const char *written = span_text(arena, annotation_argument(schedule->annotation, argument));
    if (!is_known(value))
        task_unresolved(schedule->task,
                        arena_printf(arena, "%s = %s: %s", argument, written, value.text));
    schedule->task->timing[timing] = given_value(value, schedule->task->origin);
    schedule->task->timing[timing].written = strstr(written, "${") ? written : NULL;
}

static bool read_time(Schedule *schedule, const char *name, Timing timing) {
    Application *application = schedule->application;
    const Scope scope = scope_of(application, schedule->annotation.on);
    Value value;
    // A negative number is the same as none.
    if (!read_argument(schedule, name, &value) ||
        (value.kind == VALUE_NUMBER && value.number < 0)) {
        name = arena_printf(application->arena, "%sString", name);
        if (!read_argument(schedule, name, &value))
            return false;
    }
    Value unit;
    if (!read_argument(schedule, "timeUnit", &unit))
        unit = UNIT("MILLISECONDS");
    set_key(schedule, timing, name, as_duration(&scope, value, unit));
    return true;
}

static bool read_cron(Schedule *schedule) {
    const Scope scope = scope_of(schedule->application, schedule->annotation.on);
    Value cron;
    if (!read_argument(schedule, "cron", &cron))
        return false;
    cron = as_text(&scope, cron);
    if (is_known(cron) && strcmp(cron.text, "-") == 0 && !schedule->task->absence.reason)
        schedule->task->absence.reason = "its cron is \"-\"";
    set_key(schedule, TIMING_CRON, "cron", cron);
    Value zone;
    if (read_argument(schedule, "zone", &zone))
        set_key(schedule, TIMING_ZONE, "zone", as_text(&scope, zone));
    return true;
}

static void read_trigger(Schedule *schedule) {
    const int triggers = read_cron(schedule) +
                         read_time(schedule, "fixedDelay", TIMING_FIXED_DELAY) +
                         read_time(schedule, "fixedRate", TIMING_FIXED_RATE);
    const bool delayed =
        read_time(schedule, "initialDelay", triggers ? TIMING_INITIAL_DELAY : TIMING_ONCE);
    if (triggers > 1 || (triggers == 0 && !delayed))
        task_unresolved(schedule->task,
                        "Spring wants exactly one trigger, and takes a negative time for none");
}

static void read_scheduler(Schedule *schedule) {
    Application *application = schedule->application;
    Value name;
    const char *pool = NULL;
    if (!read_argument(schedule, "scheduler", &name))
        pool = task_is_off(schedule->task) ? BOOT_SCHEDULER : default_scheduler(application);
    else if (name.kind == VALUE_TEXT)
        pool = executor_named(application, name.text);
    if (!pool)
        task_unresolved(schedule->task, "its scheduler is no known bean");
    else if (strcmp(pool, BOOT_SCHEDULER) != 0 || pool_named(application, pool))
        schedule->task->pool = given_text(pool);
}

// Spring only subscribes to these, unless it must know when a run ends.
static bool is_reactive(const Schedule *schedule, const Declaration *method) {
    const bool publishes =
        g_strv_contains(WORDS("Mono", "Flux", "Publisher", "Flow"), type_name_of(method)) ||
        (span_empty(method->type) && !method->has_block &&
         span_mentions(method->body, WORDS("Mono", "Flux")) &&
         !span_mentions(method->body, WORDS("block", "blockLast", "subscribe")));
    return (publishes || has_modifier(method, "suspend")) &&
           schedule->task->timing[TIMING_FIXED_DELAY].kind == GIVEN_NOTHING;
}

static void read_body(const Schedule *schedule, const Bean *bean, const Declaration *method) {
    Application *application = schedule->application;
    TaskFact *task = schedule->task;
    const Value result =
        task_is_off(task) ? NULL_VALUE : trace_in_bean(application, bean, method)->result;
    if (!task_set_async(application, task, &task->async_pool, bean, method) &&
        is_reactive(schedule, method) &&
        (has_modifier(method, "suspend") || pipeline_changes_thread(result.object)))
        task->async_pool = given_text(REACTOR_THREADS);
    const Pool *pool = task->pool.text ? pool_named(application, task->pool.text) : NULL;
    if (application->scheduler_is_configured && pool && pool->factory && is_jdk_pool(pool->class) &&
        bean->type && !task_is_off(task))
        task->cancelled_with = bean_fact(application, bean);
    task_follow(application, task, bean, method);
    if (result.object && result.object->made_by && result.object->made_by->role == ROLE_KEEP)
        work_add(application,
                 (Work){task, task->run_by, trace_work(application->machine, &result, 1, result),
                        NULL, NULL});
}

static void add_tasks(Application *application, const Declaration *method, Annotation annotation,
                      const char *disabled) {
    const GPtrArray *beans = beans_running(application, method);
    EACH(const Bean, bean, beans) {
        // An override does not inherit the schedule.
        if (method_in_bean(application, bean, method) != method)
            continue;
        const Place place =
            annotation.on == method ? place_in(method, annotation.name) : declared_at(method);
        Schedule schedule = {application, annotation, task_add(application, bean, method, place)};
        if (!schedule.task->absence.reason)
            schedule.task->absence.reason = disabled;
        schedule.task->run_by = RUN_BY_SCHEDULE;
        schedule.task->is_registered = true;
        read_trigger(&schedule);
        read_scheduler(&schedule);
        task_set_lock(application, schedule.task, method);
        read_body(&schedule, bean, method);
    }
}

void read_scheduled_methods(Application *application) {
    const char *const *names = WORDS("Scheduled", "Schedules");
    const GPtrArray *methods = annotated_with(application->sources, names);
    const guint first = application->facts->tasks->len;
    const char *disabled = NULL;
    const bool enabled =
        methods->len == 0 || find_enabler(application, "EnableScheduling", &disabled).name;
    EACH(const Declaration, method, methods) {
        const GPtrArray *annotations = annotations_repeated(application->sources, method, names);
        EACH(const Annotation, annotation, annotations) {
            if (method->kind == DECLARES_METHOD && is_from_spring(*annotation))
                add_tasks(application, method, *annotation, disabled);
        }
    }
    const GPtrArray *tasks = application->facts->tasks;
    if (!enabled && tasks->len > first)
        remark_add(application->facts, FINDING_SCHEDULING_NOT_ENABLED,
                   ((const TaskFact *)tasks->pdata[first])->origin, "no @Scheduled method runs: %s",
                   disabled
                       ? disabled
                       : "these sources have no @EnableScheduling. The tasks are kept, in case "
                         "a library has it");
}
