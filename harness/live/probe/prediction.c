#include "harness/live/probe/prediction.h"

#include "harness/support/zones/zone.h"

bool has_cron(const GsScenario *scenario) {
    for (size_t i = 0; i < scenario->task_count; i++)
        if (scenario->tasks[i].trigger == GS_CRON)
            return true;
    return false;
}

static void set_call(Arena *arena, GsTask *task, GsInstant call) {
    if (task->trigger != GS_CONSUME) {
        task->first = call;
        return;
    }
    GsConsumer *idle = arena_keep(arena, g_memdup2(task->consumer, sizeof *idle), g_free);
    idle->arrivals.backlog = idle->arrivals.messages = 0;
    task->consumer = idle;
}

static bool set_clock(GsScenario *scenario, GsTask *tasks, int64_t clock, Diagnostic **error) {
    scenario->clock_start = clock;
    for (size_t i = 0; i < scenario->task_count; i++)
        if (tasks[i].zone &&
            !(tasks[i].zone = zone_load(tasks[i].zone->name, clock, NOWHERE, error)))
            return false;
    return true;
}

static bool simulate(const GsScenario *scenario, GsRunOptions options, const char *file,
                     GsResult *result, Diagnostic **error) {
    GsStatus status = gs_run(scenario, options, result);
    g_autofree char *message =
        status == GS_OK ? NULL : gs_refusal_message(status, options.max_events);
    return status == GS_OK || fail_at(error, IN_FILE(file), "%s", message);
}

// Looks further and further ahead, so that a busy scenario's history stays short.
static bool find_first_run(const GsScenario *scenario, int task, GsRunOptions options,
                           const char *file, GsInstant *start, Diagnostic **error) {
    options.history = true;
    for (options.stop_at = GS_SECOND; options.stop_at < MAX_DURATION; options.stop_at *= 2) {
        GsResult life;
        if (!simulate(scenario, options, file, &life, error))
            return false;
        *start = GS_FOREVER;
        for (size_t i = 0; i < life.run_count; i++)
            if (life.runs[i].task == task)
                *start = MIN(*start, life.runs[i].start);
        gs_result_clear(&life);
        if (*start <= options.stop_at)
            return true;
    }
    return fail_at(error, IN_FILE(file), "--when waits for \"%s\", which never runs",
                   scenario->tasks[task].name);
}

bool predict(const Question *question, const char *file, GsResult *result, Diagnostic **error) {
    g_autoptr(Arena) arena = arena_new();
    GsScenario scenario = *question->scenario;
    GsRunOptions options = {
        .life = 1, .history = question->history, .max_events = question->max_events};
    int task = question->moment.task;
    GsInstant from = 0;
    GsTask *tasks =
        arena_keep(arena, g_memdup2(scenario.tasks, scenario.task_count * sizeof *tasks), g_free);
    scenario.tasks = tasks;
    for (size_t i = 0; question->calls && i < scenario.task_count; i++)
        if (question->calls[i] != GS_UNSET)
            set_call(arena, &tasks[i], question->calls[i]);
    if ((question->clock != GS_UNSET && !set_clock(&scenario, tasks, question->clock, error)) ||
        (task != GS_NONE && !find_first_run(&scenario, task, options, file, &from, error)))
        return false;
    options.stop_at = from + question->moment.after;
    return simulate(&scenario, options, file, result, error);
}
