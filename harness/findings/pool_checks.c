// The sizes of pools.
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
