// Resources that close under work which still has time. A fix is offered only after the model has
// shown that it works, on this Boot and in this order of beans.
#include "harness/findings/checks.h"
#include "reports/views/explain.h"

typedef struct {
    const GsScenario *model; // one reading of the scenario
    int task;
    int resource;
    int owner; // the bean whose stop the task's time depends on, or GS_NONE
    GsDuration allowance;
} Clash;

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

static int owner_of(const GsScenario *model, const GsTask *task) {
    if (task->trigger == GS_AT_STOP)
        return task->at_stop.kind >= GS_AT_STOP_OF ? task->at_stop.bean : GS_NONE;
    int pool = task->async != GS_NONE ? task->async : task->executor;
    return pool < 0 || gs_bean_is(&model->beans[pool], GS_UNMANAGED) ? GS_NONE : pool;
}

static bool runs_in_a_jvm_hook(const Clash *clash) {
    const GsTask *task = &clash->model->tasks[clash->task];
    if (task->trigger == GS_AT_STOP)
        return task->at_stop.kind == GS_AT_JVM_HOOK;
    if (clash->owner == GS_NONE)
        return false;
    GsBean pool = gs_bean_in_force(clash->model, clash->owner);
    return gs_bean_is(&pool, GS_HAS_POOL_SETTINGS) && pool.pool.on_destroy.count == 0 &&
           (pool.pool.on_shutdown_hook.count > 0 || pool.pool.stopped_at.kind == GS_AT_JVM_HOOK);
}

// Whether the task gets more time with its owner so changed, or another resource is the limit.
static bool helps(const Clash *clash, GsBean owner) {
    const GsScenario *model = clash->model;
    g_autofree GsBean *beans = g_memdup2(model->beans, model->bean_count * sizeof *beans);
    beans[clash->owner] = owner;
    GsScenario changed = *model;
    changed.beans = beans;
    GsAllowance after = gs_allowance(&changed, clash->task);
    return after.allowance > clash->allowance ||
           (after.allowance == clash->allowance && after.cause.reason == GS_BEAN_CLOSED &&
            after.cause.bean != clash->resource);
}

static bool reaches(const GsScenario *model, int from, int to, bool *seen) {
    if (from == to || seen[from])
        return from == to;
    seen[from] = true;
    GsIndexes needs = model->beans[from].depends_on;
    for (size_t i = 0; i < needs.count; i++)
        if (reaches(model, needs.items[i], to, seen))
            return true;
    return false;
}

static bool depending_helps(const Clash *clash) {
    g_autofree bool *seen = g_new0(bool, clash->model->bean_count);
    if (reaches(clash->model, clash->resource, clash->owner, seen))
        return false;
    GsBean owner = clash->model->beans[clash->owner];
    g_autoptr(GArray) needs = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_vals(needs, owner.depends_on.items, (guint)owner.depends_on.count);
    g_array_append_val(needs, clash->resource);
    owner.depends_on = (GsIndexes){(const int *)needs->data, needs->len};
    return helps(clash, owner);
}

static bool not_awaiting_helps(const Clash *clash) {
    GsBean in_force = gs_bean_in_force(clash->model, clash->owner);
    if (!gs_bean_is(&in_force, GS_SPRING_POOL) || !in_force.pool.wait_for_tasks)
        return false;
    GsBean owner = clash->model->beans[clash->owner];
    owner.pool.wait_for_tasks = false;
    return helps(clash, owner);
}

static char *await_switch(const GsScenario *model, int pool) {
    g_autofree char *key = gs_setting_key(model, (GsSetting){GS_SETTING_AWAIT, pool});
    return g_str_has_prefix(key, "beans.") ? g_strconcat("setWaitForTasksToCompleteOnShutdown on ",
                                                         gs_bean_name(model, pool), NULL)
                                           : g_steal_pointer(&key);
}

static char *fix_for(const Clash *clash) {
    const GsScenario *model = clash->model;
    const char *resource = gs_bean_name(model, clash->resource);
    const GsBean *owner = clash->owner == GS_NONE ? NULL : &model->beans[clash->owner];
    bool is_boots = owner && owner->role != GS_APPLICATION_BEAN;
    bool depend = owner && depending_helps(clash);
    if (owner && (is_boots || !depend) && not_awaiting_helps(clash)) {
        g_autofree char *how = await_switch(model, clash->owner);
        return g_strdup_printf("Switch off %s. %s then waits in its stop phase, up to %s, while %s "
                               "is still open.",
                               how, owner->name, duration_word(gs_phase_timeout(model)).text,
                               resource);
    }
    if (depend && is_boots)
        return g_strdup_printf("Declare %s as a @Bean of your own, with @DependsOn(\"%s\"); "
                               "gracesim tune prints the code.",
                               owner->name, resource);
    if (depend && owner->type == GS_LIBRARY_BEAN &&
        gs_bean_is(&model->beans[clash->resource], GS_IS_RESOURCE))
        return g_strdup_printf("Make %s depend on %s; gracesim tune prints the code.", owner->name,
                               resource);
    if (depend)
        return g_strdup_printf("Put @DependsOn(\"%s\") on the bean that is, or that stops, %s.",
                               resource, owner->name);
    return g_strdup_printf("%s in the stop() of a SmartLifecycle bean, which by default comes "
                           "before %s closes.",
                           model->tasks[clash->task].trigger == GS_AT_STOP
                               ? "Do this work"
                               : "Stop this work and wait for it",
                           resource);
}

static void report(const Scenario *scenario, const Clash *clash, GsDuration otherwise,
                   const char *condition, GPtrArray *findings) {
    const GsTask *task = &clash->model->tasks[clash->task];
    const char *resource = gs_bean_name(clash->model, clash->resource);
    Place place = scenario->task_places[clash->task];
    if (runs_in_a_jvm_hook(clash)) {
        finding_add(findings, FINDING_HOOK_RACES_SPRING, task->name, place,
                    "only a JVM hook waits for %s, while Spring's hook closes %s, which it uses",
                    task->name, resource);
        return;
    }
    finding_add(findings, FINDING_RESOURCE_CLOSED_EARLY, task->name, place,
                "%s%s is closed %s after SIGTERM, while %s, which uses it, may run for %s",
                condition, resource, duration_word(clash->allowance).text, task->name,
                duration_word(otherwise).text)
        ->fix = fix_for(clash);
}

static bool check_task(const Scenario *scenario, int reading, int task, GPtrArray *findings) {
    const GsScenario model = gs_reading(&scenario->model, reading);
    GsAllowance allowance = gs_allowance(&model, task);
    // A sidecar has a finding of its own, and no order of beans keeps it up.
    if (allowance.cause.reason != GS_BEAN_CLOSED ||
        allowance.cause.setting.kind == GS_SETTING_GONE_AFTER)
        return false;
    GsDuration otherwise = allowance_without_beans(&model, task);
    const Clash clash = {&model, task, allowance.cause.bean, owner_of(&model, &model.tasks[task]),
                         allowance.allowance};
    // Work that nothing waits for has a finding of its own, too.
    if (otherwise <= allowance.allowance ||
        (clash.owner == GS_NONE && model.tasks[task].trigger != GS_AT_STOP))
        return false;
    report(scenario, &clash, otherwise, reading > 0 ? "in one possible order of the beans, " : "",
           findings);
    return true;
}

bool task_uses_beans(const GsTask *task) {
    for (size_t i = 0; i < task->step_count; i++)
        if (task->steps[i].uses.count > 0)
            return true;
    return false;
}

bool pool_needs_resources(const GsScenario *model, int pool) {
    for (const GsTask *task = model->tasks; task < model->tasks + model->task_count; task++)
        if (task_uses_beans(task) && owner_of(model, task) == pool)
            return true;
    return false;
}

void check_resources(const Scenario *scenario, GPtrArray *findings) {
    int readings = gs_reading_count(&scenario->model);
    for (int task = 0; task < (int)scenario->model.task_count; task++)
        for (int i = 0; i < readings && task_uses_beans(&scenario->model.tasks[task]); i++)
            if (check_task(scenario, i, task, findings))
                break;
}
