// Work that no part of the shutdown waits for.
#include "harness/findings/checks.h"

static const char *pool_that_waits(const GsScenario *model, const GsTask *task) {
    if (gs_rule_holds(model->spring.rules, GS_RULE_POOLS_JOIN_PHASES))
        return "a ThreadPoolTaskExecutor bean, for which a stop phase waits";
    return task_uses_beans(task)
               ? "a ThreadPoolTaskExecutor bean with setWaitForTasksToCompleteOnShutdown(true), "
                 "setAwaitTerminationSeconds(...) and @DependsOn for what the work uses"
               : "a ThreadPoolTaskExecutor bean with setWaitForTasksToCompleteOnShutdown(true) and "
                 "setAwaitTerminationSeconds(...)";
}

// A caller that waits for the work keeps the shutdown waiting too, as far as anything waits for it.
static bool *awaited_by_callers(const GsScenario *model) {
    bool *awaited = g_new0(bool, model->task_count);
    for (const GsTask *task = model->tasks; task < model->tasks + model->task_count; task++)
        for (const GsStep *step = task->steps; step < task->steps + task->step_count; step++)
            for (size_t i = 0; i < step->hand_off_count; i++)
                awaited[step->hand_offs[i].task] |= step->hand_offs[i].waits;
    return awaited;
}

static void check_task(const Scenario *scenario, int index, GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    const GsTask *task = &model->tasks[index];
    int pool = task->async != GS_NONE ? task->async : task->executor;
    if (pool < 0 || task->trigger == GS_SWITCHED_OFF || task->trigger == GS_AT_STOP)
        return;
    GsBean bean = gs_bean_in_force(model, pool);
    bool is_simple = bean.type == GS_SIMPLE_EXECUTOR && bean.role == GS_APPLICATION_BEAN &&
                     bean.pool.await_period == 0;
    if (!is_simple && !gs_bean_is(&bean, GS_UNMANAGED))
        return;
    Finding *finding =
        finding_add(findings, FINDING_WORK_NEVER_AWAITED, task->name, scenario->task_places[index],
                    "%s runs on \"%s\", and nothing waits for it", task->name, bean.name);
    finding_set_fix(finding, "Run it on %s.", pool_that_waits(model, task));
}

static bool takes_no_time(const GsTask *task) {
    const GsTakes *takes = &task->steps[0].takes;
    return task->step_count == 1 && takes->kind == GS_TAKES_FIXED && takes->low == 0;
}

static void check_web_drain(const Scenario *scenario, GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    for (size_t i = 0; !gs_web_is_graceful(model) && i < model->task_count; i++) {
        if (model->tasks[i].trigger != GS_REQUEST || takes_no_time(&model->tasks[i]))
            continue;
        const Entry *entry = config_find(scenario->config, "server.shutdown");
        finding_add(findings, FINDING_NO_WEB_DRAIN, "server.shutdown",
                    entry ? entry->place : NOWHERE, "server.shutdown is immediate%s",
                    entry ? "" : ", the default of this Boot");
        return;
    }
}

void check_unawaited(const Scenario *scenario, GPtrArray *findings) {
    g_autofree bool *awaited = awaited_by_callers(&scenario->model);
    for (int task = 0; task < (int)scenario->model.task_count; task++)
        if (!awaited[task])
            check_task(scenario, task, findings);
    check_web_drain(scenario, findings);
}
