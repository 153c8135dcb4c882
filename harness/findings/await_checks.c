// How pools wait for their work at the stop.
#include "harness/application/config/binding.h"
#include "harness/findings/checks.h"
#include "reports/views/words.h"

typedef struct {
    const Scenario *scenario;
    int index;
    GsBean bean; // in force
    GPtrArray *findings;
} Pool;

static Finding *report(const Pool *pool, FindingKind kind, GsSettingKind setting, char *message) {
    Place place = place_of_setting(pool->scenario, (GsSetting){setting, pool->index});
    Finding *finding = finding_add(pool->findings, kind, pool->bean.name, place, "%s %s",
                                   pool->bean.name, message);
    g_free(message);
    return finding;
}

#define REPORT(pool, kind, setting, ...)                                                           \
    report(pool, FINDING_##kind, GS_SETTING_##setting, g_strdup_printf(__VA_ARGS__))

static char *key_of(const Pool *pool, GsSettingKind setting) {
    return gs_setting_key(&pool->scenario->model, (GsSetting){setting, pool->index});
}

// A virtual-thread executor has no flag of its own: Boot's only passes the period on.
static bool asks_to_wait(const Pool *pool) {
    const GsProperties *set = &pool->scenario->model.spring.properties;
    if (gs_bean_is(&pool->bean, GS_SPRING_POOL) || pool->bean.role == GS_APPLICATION_BEAN)
        return pool->bean.pool.wait_for_tasks;
    return gs_or(pool->bean.role == GS_BOOT_SCHEDULER ? set->scheduler_await : set->executor_await,
                 false);
}

static void check_spring_await(const Pool *pool) {
    const GsScenario *model = &pool->scenario->model;
    GsDuration period = pool->bean.pool.await_period;
    GsDuration phase = gs_phase_timeout(model);
    bool pooled = gs_bean_is(&pool->bean, GS_SPRING_POOL);
    bool has_phase = pooled && gs_rule_holds(model->spring.rules, GS_RULE_POOLS_JOIN_PHASES);
    g_autofree char *period_key = key_of(pool, GS_SETTING_AWAIT_PERIOD);
    Finding *finding = NULL;
    if (asks_to_wait(pool) && period == 0) {
        finding = REPORT(pool, AWAIT_WITHOUT_PERIOD, AWAIT,
                         "is told to await its tasks, but the period in force is 0");
        finding_set_fix(finding, "Set %s, to a second or more.", period_key);
    } else if (asks_to_wait(pool) && has_phase && period < phase) {
        finding = REPORT(pool, AWAIT_SHORTER_THAN_PHASE, AWAIT_PERIOD,
                         "awaits for %s, and would get a stop phase of %s without the await",
                         duration_word(period).text, duration_word(phase).text);
        finding_set_fix(finding, "Set %s to %s or more, or switch the await off.", period_key,
                        setting_word(phase).text);
    } else if (!asks_to_wait(pool) && pooled && period > 0) {
        finding =
            REPORT(pool, PERIOD_WITHOUT_AWAIT, AWAIT_PERIOD,
                   "interrupts its tasks before it waits %s for them", duration_word(period).text);
    }
    if (finding && has_phase && pool_needs_resources(model, pool->index))
        finding_set_fix(finding, "Leave the await off. The stop phase comes before resources "
                                 "close, and an await may come after.");
}

static bool is_or_includes(GsActionKind action, GsActionKind kind) {
    return action == kind || (action == GS_DO_CLOSE && kind != GS_DO_SHUTDOWN_NOW);
}

static bool does(const Pool *pool, GsActionKind kind) {
    const GsBean *bean = &pool->bean;
    const GsActions lists[] = {bean->pool.on_destroy, bean->pool.on_shutdown_hook};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (size_t k = 0; k < lists[i].count; k++)
            if (is_or_includes(gs_action_in_force(&pool->scenario->model, lists[i].items[k].kind),
                               kind))
                return true;
    return false;
}

// In any reading, as the Java release may be unknown.
static bool may_be_closed(const Pool *pool) {
    const GsActions actions = pool->bean.pool.on_destroy;
    for (int number = 0; number < gs_reading_count(&pool->scenario->model); number++) {
        const GsScenario reading = gs_reading(&pool->scenario->model, number);
        for (size_t i = 0; i < actions.count; i++)
            if (gs_action_in_force(&reading, actions.items[i].kind) == GS_DO_CLOSE)
                return true;
    }
    return false;
}

static void check_jdk_stop(const Pool *pool) {
    if (!does(pool, GS_DO_SHUTDOWN) && !does(pool, GS_DO_SHUTDOWN_NOW))
        REPORT(pool, POOL_NEVER_STOPPED, ON_DESTROY,
               "is no Spring bean, and nothing shuts it down");
    else if (may_be_closed(pool))
        REPORT(pool, UNBOUNDED_CLOSE, ON_DESTROY, "gets close(), which can wait until SIGKILL");
    else if (!does(pool, GS_DO_AWAIT) && !does(pool, GS_DO_SHUTDOWN_NOW))
        REPORT(pool, SHUTDOWN_WITHOUT_AWAIT, ON_DESTROY, "is shut down, and nothing waits for it");
}

static void check_one_shots(const Pool *pool) {
    const GsScenario *model = &pool->scenario->model;
    const GsBean *bean = &pool->bean;
    bool awaits = gs_bean_is(bean, GS_JDK_EXECUTOR)
                      ? does(pool, GS_DO_SHUTDOWN) && does(pool, GS_DO_AWAIT)
                      : bean->pool.wait_for_tasks && bean->pool.await_period > 0;
    g_autoptr(GString) names = g_string_new(NULL);
    for (const GsTask *task = model->tasks; task < model->tasks + model->task_count; task++)
        if (task->trigger == GS_ONCE && task->executor == pool->index &&
            (task->first > 0 || task->retry.attempts > 1))
            append_item(names, ", ", "%s", task->name);
    if (!awaits || !bean->pool.execute_delayed || names->len == 0)
        return;
    Finding *finding =
        REPORT(pool, PENDING_ONE_SHOT, EXECUTE_DELAYED,
               "can spend its whole await on work that is not yet due: %s", names->str);
    // Spring's scheduler has had the setter since Framework 5.3.9.
    if (gs_bean_is(bean, GS_SPRING_POOL) &&
        !gs_is_at_least(model->spring.boot, (GsVersion){2, 5, 3}))
        finding_set_fix(finding, "Call setExecuteExistingDelayedTasksAfterShutdownPolicy(false) on "
                                 "its getScheduledThreadPoolExecutor(), once it is initialized.");
}

void check_awaits(const Scenario *scenario, GPtrArray *findings) {
    for (int i = 0; i < (int)scenario->model.bean_count; i++) {
        const Pool pool = {scenario, i, gs_bean_in_force(&scenario->model, i), findings};
        if (gs_bean_is(&pool.bean, GS_JDK_EXECUTOR))
            check_jdk_stop(&pool);
        else if (gs_bean_is(&pool.bean, GS_HAS_POOL_SETTINGS))
            check_spring_await(&pool);
        if (gs_bean_is(&pool.bean, GS_SCHEDULES) &&
            gs_bean_is(&pool.bean, GS_SPRING_POOL | GS_JDK_EXECUTOR))
            check_one_shots(&pool);
    }
}
