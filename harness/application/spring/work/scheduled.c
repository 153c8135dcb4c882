// @Scheduled methods and their triggers.
#include "harness/application/spring/work/task.h"

typedef struct {
    Application *application;
    Annotation annotation;
    Item *task;
} Schedule;

// False if it is absent or empty.
static bool read_argument(Schedule *schedule, const char *name, Value *value) {
    *value = annotation_setting(schedule->application, schedule->annotation, WORDS(name));
    return value->kind != VALUE_TEXT || *value->text;
}

static void set_key(Schedule *schedule, const char *key, const char *argument, Value value) {
    Application *application = schedule->application;
    Arena *arena = application->arena;
    const Span span = annotation_argument(schedule->annotation, argument);
    const char *written = span_text(arena, span);
    if (!is_known(value))
        item_unresolved(application->inventory, schedule->task,
                        arena_printf(arena, "%s = %s: %s", argument, written, value.text));
    const Datum *datum = !is_known(value)           ? NULL
                         : value.kind == VALUE_TEXT ? datum_text(arena, value.text)
                                                    : datum_duration(arena, value.number);
    Key *set = key_set(application->inventory, schedule->task, key, datum);
    if (strstr(written, "${"))
        set->comment = written;
}

static bool read_time(Schedule *schedule, const char *name, const char *key) {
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
    set_key(schedule, key, name, as_duration(&scope, value, unit));
    return true;
}

static bool read_cron(Schedule *schedule) {
    const Scope scope = scope_of(schedule->application, schedule->annotation.on);
    Value cron;
    if (!read_argument(schedule, "cron", &cron))
        return false;
    cron = as_text(&scope, cron);
    if (is_known(cron) && strcmp(cron.text, "-") == 0 && !schedule->task->left_out)
        schedule->task->left_out = "its cron is \"-\"";
    set_key(schedule, "cron", "cron", cron);
    Value zone;
    if (read_argument(schedule, "zone", &zone))
        set_key(schedule, "zone", "zone", as_text(&scope, zone));
    return true;
}

static void read_trigger(Schedule *schedule) {
    const int triggers = read_cron(schedule) + read_time(schedule, "fixedDelay", "fixed-delay") +
                         read_time(schedule, "fixedRate", "fixed-rate");
    const bool delayed = read_time(schedule, "initialDelay", triggers ? "initial-delay" : "once");
    if (triggers > 1 || (triggers == 0 && !delayed))
        item_unresolved(schedule->application->inventory, schedule->task,
                        "Spring wants exactly one trigger, and takes a negative time for none");
}

static void read_scheduler(Schedule *schedule) {
    Application *application = schedule->application;
    Value name;
    const char *pool = NULL;
    if (!read_argument(schedule, "scheduler", &name))
        pool = schedule->task->left_out && !schedule->task->unresolved
                   ? BOOT_SCHEDULER
                   : default_scheduler(application);
    else if (name.kind == VALUE_TEXT)
        pool = executor_named(application, name.text);
    if (!pool)
        item_unresolved(application->inventory, schedule->task, "its scheduler is no known bean");
    else if (strcmp(pool, BOOT_SCHEDULER) != 0 || pool_named(application, pool))
        key_set(application->inventory, schedule->task, "executor",
                datum_text(application->arena, pool));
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
        if (!schedule.task->left_out)
            schedule.task->left_out = disabled;
        read_trigger(&schedule);
        read_scheduler(&schedule);
        task_set_async(application, schedule.task, "async", bean, method);
        task_set_lock(application, schedule.task, method);
    }
}

void read_scheduled_methods(Application *application) {
    const char *const *names = WORDS("Scheduled", "Schedules");
    const GPtrArray *methods = annotated_with(application->sources, names);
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
    const GPtrArray *tasks = application->inventory->tasks;
    if (!enabled && tasks->len > 0)
        note_add(application->inventory, FINDING_SCHEDULING_NOT_ENABLED,
                 ((const Item *)tasks->pdata[0])->place, "no @Scheduled method runs: %s",
                 disabled ? disabled
                          : "these sources have no @EnableScheduling. The tasks are kept, in case "
                            "a library has it");
}
