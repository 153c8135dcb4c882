// The mistakes that libraries' defaults invite.
#include "harness/findings/checks.h"
#include "harness/libraries/table.h"
#include "reports/views/words.h"

static void check_scheduler(const Scenario *scenario, int index, GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    const GsBean bean = gs_bean_in_force(model, index);
    for (size_t i = 0; !bean.library.waits && i < model->task_count; i++) {
        const GsTask *task = &model->tasks[i];
        if (task->executor != index || task->async != GS_NONE || task->trigger == GS_SWITCHED_OFF ||
            gs_allowance(model, (int)i).cause.setting.kind != GS_SETTING_AWAIT)
            continue;
        const GsSetting setting = {GS_SETTING_AWAIT, index};
        g_autofree char *key = gs_setting_key(model, setting);
        Finding *finding = finding_add(
            findings, FINDING_JOBS_NOT_AWAITED, bean.name, place_of_setting(scenario, setting),
            "%s does not wait for its jobs, such as %s", bean.name, task->name);
        if (!bean.library.own_settings)
            finding_set_fix(finding, "Set %s=true.", key);
        return;
    }
}

static void check_job(const Scenario *scenario, int index, GPtrArray *findings) {
    const GsTask *task = &scenario->model.tasks[index];
    const GsDuration allowance = gs_allowance(&scenario->model, index).allowance;
    const double work = gs_usual_work(task);
    if (task->trigger != GS_SWITCHED_OFF && (work == 0 || work > (double)allowance))
        finding_add(findings, FINDING_EXECUTION_LEFT_STARTED, task->name,
                    scenario->task_places[index], "a stop gives %s %s; if it needs more, %s",
                    task->name, duration_word(allowance).text, library_named(task->library)->harm);
}

static bool acknowledges_before_work(const GsConsumer *consumer) {
    return consumer->commit == GS_COMMIT_BEFORE_WORK ||
           (consumer->acknowledges_first && consumer->commit >= GS_COMMIT_MANUAL);
}

static bool batches_acknowledgements(const GsTask *task) {
    const GsConsumer *consumer = task->consumer;
    return (consumer->ack_threshold > 1 || consumer->ack_interval > 0) && !consumer->ordered &&
           !consumer->batch && task->executor == GS_NONE;
}

void check_libraries(const Scenario *scenario, GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    for (int i = 0; i < (int)model->bean_count; i++)
        if (model->beans[i].type == GS_LIBRARY_BEAN && gs_bean_is(&model->beans[i], GS_SCHEDULES))
            check_scheduler(scenario, i, findings);
    for (int i = 0; i < (int)model->task_count; i++) {
        const GsTask *task = &model->tasks[i];
        if (task->library)
            check_job(scenario, i, findings);
        if (task->consumer && batches_acknowledgements(task))
            finding_add(findings, FINDING_ACKNOWLEDGEMENTS_PENDING, task->name,
                        scenario->task_places[i], "%s sends its acknowledgements in batches",
                        task->name);
        if (task->consumer && acknowledges_before_work(task->consumer))
            finding_add(findings, FINDING_ACKNOWLEDGED_BEFORE_WORK, task->name,
                        scenario->task_places[i], "%s acknowledges each message before its work",
                        task->name);
    }
}
