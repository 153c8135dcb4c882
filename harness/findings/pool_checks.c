// The sizes of pools, and the beans that their work needs.
#include <inttypes.h>

#include "harness/findings/checks.h"
#include "reports/views/explain.h"

enum { MANY_TASKS = 3 };

static void check_shared_thread(const Scenario *scenario, int index, const GsBean *bean,
                                GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    bool is_virtual = gs_bean_is(bean, GS_THREAD_PER_TASK);
    int sharing = 0;
    for (const GsTask *task = model->tasks; task < model->tasks + model->task_count; task++)
        sharing += task->executor == index && task->async == GS_NONE &&
                   task->trigger != GS_SWITCHED_OFF &&
                   (!is_virtual || task->trigger == GS_FIXED_DELAY);
    if (sharing < MANY_TASKS || (!is_virtual && bean->pool.core_size > 1))
        return;
    GsSetting size = {GS_SETTING_POOL_SIZE, index};
    g_autofree char *key = gs_setting_key(model, size);
    Finding *finding =
        finding_add(findings, FINDING_SHARED_THREAD, bean->name, place_of_setting(scenario, size),
                    "%d %stasks share the one thread that %s has for them", sharing,
                    is_virtual ? "fixed-delay " : "", bean->name);
    if (is_virtual)
        finding_set_fix(finding,
                        "Use a fixed rate or a cron, whose runs each get a virtual thread.");
    else
        finding_set_fix(finding, "Raise %s.", key);
}

void check_pools(const Scenario *scenario, GPtrArray *findings) {
    for (int i = 0; i < (int)scenario->model.bean_count; i++) {
        GsBean bean = gs_bean_in_force(&scenario->model, i);
        if (!gs_bean_is(&bean, GS_HAS_POOL_SETTINGS))
            continue;
        if (gs_bean_is(&bean, GS_SCHEDULES))
            check_shared_thread(scenario, i, &bean, findings);
        bool grows = !gs_bean_is(&bean, GS_SCHEDULES | GS_THREAD_PER_TASK);
        int64_t threads = MAX(bean.pool.core_size, 1);
        const Entry *property =
            bean.role == GS_BOOT_EXECUTOR
                ? config_find(scenario->config, "spring.task.execution.pool.max-size")
                : NULL;
        if (grows && bean.pool.queue_capacity >= INT32_MAX && bean.pool.max_size > threads &&
            bean.pool.max_size < INT32_MAX)
            finding_add(findings, FINDING_MAX_SIZE_UNREACHABLE, bean.name,
                        property ? property->place : scenario->bean_places[i],
                        "%s stays at %s and never reaches %" PRId64 ", as its queue is unbounded",
                        bean.name, count_word(threads, "thread").text, bean.pool.max_size);
    }
}

static GsDuration allowance_without_beans(const GsScenario *model, int task) {
    g_autofree GsTask *tasks = g_memdup2(model->tasks, model->task_count * sizeof *tasks);
    g_autofree GsStep *steps = g_memdup2(tasks[task].steps, tasks[task].step_count * sizeof *steps);
    for (size_t i = 0; i < tasks[task].step_count; i++)
        steps[i].uses.count = 0;
    tasks[task].steps = steps;
    GsScenario independent = *model;
    independent.tasks = tasks;
    return gs_allowance(&independent, task).allowance;
}

static bool uses_beans(const GsTask *task) {
    for (size_t i = 0; i < task->step_count; i++)
        if (task->steps[i].uses.count > 0)
            return true;
    return false;
}

void check_resources(const Scenario *scenario, GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    for (int i = 0; i < (int)model->task_count; i++) {
        const GsTask *task = &model->tasks[i];
        GsAllowance allowance = uses_beans(task) ? gs_allowance(model, i) : (GsAllowance){0};
        GsDuration otherwise =
            allowance.cause.reason == GS_BEAN_CLOSED ? allowance_without_beans(model, i) : 0;
        if (otherwise <= allowance.allowance)
            continue;
        const char *resource = gs_bean_name(model, allowance.cause.bean);
        Finding *finding = finding_add(
            findings, FINDING_RESOURCE_CLOSED_EARLY, task->name, scenario->task_places[i],
            "%s is closed %s after SIGTERM, while %s, which uses it, may run for %s", resource,
            duration_word(allowance.allowance).text, task->name, duration_word(otherwise).text);
        if (model->beans[allowance.cause.bean].type == GS_RESOURCE)
            finding_set_fix(finding, "Make %s depend on %s, with @DependsOn.",
                            task_pool_name(model, task), resource);
        else
            finding_set_fix(finding, "Let %s wait in a stop phase above that of %s.",
                            task_pool_name(model, task), resource);
    }
}
