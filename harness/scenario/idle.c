// An override that changes nothing makes a comparison look like an answer.
#include "harness/application/config/binding.h"
#include "harness/scenario/overrides.h"
#include "harness/scenario/sections/reader.h"

static bool is(const char *key, const char *name) { return g_strcmp0(key, name) == 0; }

static bool any_task(const GsScenario *model, bool (*has)(const GsTask *task, int bean), int bean) {
    for (size_t i = 0; i < model->task_count; i++)
        if (model->tasks[i].trigger != GS_SWITCHED_OFF && has(&model->tasks[i], bean))
            return true;
    return false;
}

static bool runs_on(const GsTask *task, int bean) {
    return task->executor == bean || task->async == bean;
}

static bool has_cron(const GsTask *task, G_GNUC_UNUSED int bean) { return task->cron; }

static bool is_drawn(const GsTakes *takes) {
    for (size_t i = 0; takes->kind == GS_TAKES_BY_RUN && i < takes->item_count; i++)
        if (is_drawn(&takes->items[i]))
            return true;
    return takes->kind != GS_TAKES_FIXED && takes->kind != GS_TAKES_BY_RUN;
}

static bool draws(const GsTask *task, G_GNUC_UNUSED int bean) {
    for (size_t i = 0; i < task->step_count; i++)
        if (is_drawn(&task->steps[i].takes))
            return true;
    return false;
}

static const char *why_bean_is_idle(const GsScenario *model, const char *name, const char *key) {
    for (int bean = 0; key && bean < (int)model->bean_count; bean++)
        if (is(name, model->beans[bean].name) && gs_bean_is(&model->beans[bean], GS_RUNS_WORK) &&
            !is(key, "depends-on") && !is(key, "type") && !any_task(model, runs_on, bean))
            return "no task runs on that pool";
    return NULL;
}

static const char *why_task_is_idle(const Node *task, const char *key) {
    if (!key || is(key, "cron"))
        return NULL;
    if (is(node_text(node_get(task, "cron")), "-"))
        return "the task is switched off";
    const Node *steps = node_given(task, "steps");
    for (size_t i = 0; i < list_count(steps); i++)
        if (!node_given(steps->items[i], key))
            return NULL;
    return steps ? "each of the task's steps has its own" : NULL;
}

static const char *why_platform_is_idle(const GsScenario *model, const char *key) {
    if (model->stop.kill && !is(key, "from") && !is(key, "workload"))
        return "with stop.signal kill the platform sends nothing else";
    if (is(key, "version") && model->platform.kind->hook_timing != GS_HOOK_SHARES_GRACE)
        return "this platform has no kubelet";
    return NULL;
}

static const char *why_property_is_idle(const Scenario *scenario, const char *name) {
    const ModelProperty *property = model_property(name);
    if (property)
        return why_property_governs_nothing(&scenario->model, property);
    // A placeholder in the application's own files may refer to any name.
    bool has_files = scenario->deployment || node_at(scenario->tree, "spring", "config", NULL);
    return has_files ? NULL : "the model does not read that property";
}

static const char *why_idle(const Scenario *scenario, const Landing *landing) {
    const GsScenario *model = &scenario->model;
    const char *const *keys = landing->keys;
    if (landing->removed)
        return landing->was_absent ? "the scenario has no such key to remove" : NULL;
    if (is(keys[0], "spring") && is(keys[1], "properties") && keys[2])
        return why_property_is_idle(scenario, keys[2]);
    if (is(keys[0], "beans"))
        return why_bean_is_idle(model, keys[1], keys[2]);
    if (is(keys[0], "tasks") && keys[1])
        return why_task_is_idle(node_at(scenario->tree, "tasks", keys[1], NULL), keys[2]);
    if (is(keys[0], "platform"))
        return why_platform_is_idle(model, keys[1]);
    if (is(keys[0], "clock") && !any_task(model, has_cron, GS_NONE))
        return "no task has a cron";
    if (is(keys[0], "seed") && !any_task(model, draws, GS_NONE))
        return "no duration is drawn";
    return NULL;
}

void override_warn_if_idle(Scenario *scenario, const Landing *landing) {
    const char *why = why_idle(scenario, landing);
    Place place = landing->place.line > 0 ? landing->place : IN_FILE(scenario->path);
    if (why)
        warn_at(scenario->warnings, place, "%s governs nothing in this scenario: %s",
                landing->written, why);
}
