// The keys by which users know the settings.
#include <glib.h>

#include "sim/spring/beans.h"
#include "sim/spring/rules.h"

// A bean's setting is a property on Boot's own pools, where there is one, and else a key.
static const struct {
    const char *key;
    const char *on_boot_scheduler;
    const char *on_boot_executor;
} names[] = {
    [GS_SETTING_GRACE] = {.key = "platform.grace"},
    [GS_SETTING_SIGNAL] = {.key = "stop.signal"},
    [GS_SETTING_SIGNAL_REACHES_JVM] = {.key = "platform.signal-reaches-jvm"},
    [GS_SETTING_BOOT] = {.key = "spring.boot"},
    [GS_SETTING_EXIT_TAKES] = {.key = "spring.exit-takes"},
    [GS_SETTING_SHUTDOWN_HOOK] = {.key = "spring.main.register-shutdown-hook"},
    [GS_SETTING_PHASE_TIMEOUT] = {.key = "spring.lifecycle.timeout-per-shutdown-phase"},
    [GS_SETTING_WEB_SHUTDOWN] = {.key = "server.shutdown"},
    [GS_SETTING_AWAIT] = {"wait-for-tasks-to-complete-on-shutdown",
                          "spring.task.scheduling.shutdown.await-termination",
                          "spring.task.execution.shutdown.await-termination"},
    [GS_SETTING_AWAIT_PERIOD] = {"await-termination-period",
                                 "spring.task.scheduling.shutdown.await-termination-period",
                                 "spring.task.execution.shutdown.await-termination-period"},
    [GS_SETTING_POOL_SIZE] = {"core-pool-size", "spring.task.scheduling.pool.size",
                              "spring.task.execution.pool.core-size"},
    [GS_SETTING_MAX_POOL_SIZE] = {"max-pool-size", NULL, "spring.task.execution.pool.max-size"},
    [GS_SETTING_BEAN_TYPE] = {.key = "type"},
    [GS_SETTING_QUEUE_CAPACITY] = {"queue-capacity", NULL,
                                   "spring.task.execution.pool.queue-capacity"},
    [GS_SETTING_EXECUTE_DELAYED] = {.key = "execute-existing-delayed-tasks"},
    [GS_SETTING_ACCEPT_AFTER_CLOSE] =
        {"accept-tasks-after-context-close", NULL,
         "spring.task.execution.pool.shutdown.accept-tasks-after-context-close"},
    [GS_SETTING_DEPENDS_ON] = {.key = "depends-on"},
    [GS_SETTING_PRE_STOP] = {.key = "platform.pre-stop"},
    [GS_SETTING_THREAD] = {.key = "executor"},
    [GS_SETTING_AWAITS] = {.key = "awaits.at-most"},
    [GS_SETTING_CANCEL] = {.key = "cancel"},
    [GS_SETTING_GONE_AFTER] = {.key = "gone-after"},
    [GS_SETTING_ON_DESTROY] = {.key = "on-destroy"},
    [GS_SETTING_ON_SHUTDOWN_HOOK] = {.key = "on-shutdown-hook"},
};

static bool customized(const GsBean *bean, GsSettingKind kind) {
    return (kind == GS_SETTING_AWAIT && bean->pool.wait_for_tasks != GS_UNSET) ||
           (kind == GS_SETTING_AWAIT_PERIOD && bean->pool.await_period != GS_UNSET) ||
           (kind == GS_SETTING_POOL_SIZE && bean->pool.core_size != GS_UNSET) ||
           (kind == GS_SETTING_MAX_POOL_SIZE && bean->pool.max_size != GS_UNSET) ||
           (kind == GS_SETTING_QUEUE_CAPACITY && bean->pool.queue_capacity != GS_UNSET) ||
           (kind == GS_SETTING_ACCEPT_AFTER_CLOSE && bean->pool.accept_after_close != GS_UNSET);
}

static const char *property_of(const GsBean *bean, GsSettingKind kind) {
    if (bean->role == GS_APPLICATION_BEAN || customized(bean, kind))
        return NULL;
    return bean->role == GS_BOOT_SCHEDULER ? names[kind].on_boot_scheduler
                                           : names[kind].on_boot_executor;
}

static const char *key_of(const GsScenario *scenario, const GsBean *bean, GsSettingKind kind) {
    bool simple = gs_bean_is(bean, GS_THREAD_PER_TASK);
    if (simple && (kind == GS_SETTING_AWAIT || kind == GS_SETTING_AWAIT_PERIOD))
        // Where the class has no such setting yet, only another class can wait.
        return gs_rule_holds(scenario->spring.rules, GS_RULE_VIRTUAL_THREADS)
                   ? "task-termination-timeout"
                   : names[GS_SETTING_BEAN_TYPE].key;
    if (kind == GS_SETTING_POOL_SIZE && (simple || bean->type == GS_TASK_SCHEDULER))
        return simple ? "concurrency-limit" : "pool-size";
    return names[kind].key;
}

static char *thread_key(const GsTask *task) {
    const char *key = task->async != GS_NONE ? "async" : "executor";
    if (task->trigger == GS_AT_START || task->trigger == GS_AT_STOP)
        key = task->trigger == GS_AT_START ? "at-start" : "at-stop";
    return g_strdup_printf("tasks.%s.%s", task->name, key);
}

char *gs_setting_key(const GsScenario *scenario, GsSetting setting) {
    if (setting.kind == GS_SETTING_THREAD && setting.bean != GS_NONE)
        return thread_key(&scenario->tasks[setting.bean]);
    if (setting.kind == GS_SETTING_AWAITS || setting.kind == GS_SETTING_CANCEL)
        return g_strdup_printf("tasks.%s.%s", scenario->tasks[setting.bean].name,
                               names[setting.kind].key);
    if (setting.kind < GS_SETTING_AWAIT)
        return g_strdup(names[setting.kind].key);
    if (setting.bean == GS_WEB_SERVER)
        return g_strdup(names[GS_SETTING_WEB_SHUTDOWN].key);
    const GsBean *bean = &scenario->beans[setting.bean];
    if (gs_bean_kind(bean)->setting_key != NULL && setting.kind != GS_SETTING_DEPENDS_ON)
        return gs_bean_kind(bean)->setting_key(scenario, setting);
    const char *property = property_of(bean, setting.kind);
    return property != NULL
               ? g_strdup(property)
               : g_strdup_printf("beans.%s.%s", bean->name, key_of(scenario, bean, setting.kind));
}
