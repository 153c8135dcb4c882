// Whether a property has anything to act on.
#include "harness/application/config/binding.h"
#include "sim/gracesim.h"

static bool has_trigger(const GsScenario *model, GsTrigger trigger) {
    for (size_t i = 0; i < model->task_count; i++)
        if (model->tasks[i].trigger == trigger &&
            (trigger != GS_CONSUME || model->tasks[i].consumer->kind == GS_CONTAINER))
            return true;
    return false;
}

// The value that a customizer puts in place of the property's, or GS_UNSET.
static int64_t customized_value(const GsBean *bean, ptrdiff_t field) {
    switch (field) {
    case offsetof(GsProperties, scheduler_size):
    case offsetof(GsProperties, executor_core_size):
        return bean->pool.core_size;
    case offsetof(GsProperties, scheduler_await):
    case offsetof(GsProperties, executor_await):
        return bean->pool.wait_for_tasks;
    case offsetof(GsProperties, scheduler_period):
    case offsetof(GsProperties, executor_period):
        return bean->pool.await_period;
    case offsetof(GsProperties, executor_max_size):
        return bean->pool.max_size;
    case offsetof(GsProperties, executor_queue):
        return bean->pool.queue_capacity;
    default:
        return GS_UNSET;
    }
}

static bool is_period_without_flag(const GsProperties *set, ptrdiff_t field) {
    return (field == offsetof(GsProperties, scheduler_period) &&
            !gs_or(set->scheduler_await, false)) ||
           (field == offsetof(GsProperties, executor_period) && !gs_or(set->executor_await, false));
}

// The application reads the property for a pool of its own, or at least does as it says.
static bool own_pool_follows(const GsScenario *model, ptrdiff_t field, GsBeanRole role) {
    if (field == NO_FIELD)
        return false;
    int64_t value = *(const int64_t *)((const char *)&model->spring.properties + field);
    for (const GsBean *bean = model->beans; bean < model->beans + model->bean_count; bean++)
        if (value != GS_UNSET && gs_bean_is(bean, GS_HAS_POOL_SETTINGS | GS_JDK_EXECUTOR) &&
            gs_bean_is(bean, GS_SCHEDULES) == (role == GS_BOOT_SCHEDULER) &&
            customized_value(bean, field) == value)
            return true;
    return false;
}

static const char *why_pool_ignores(const GsScenario *model, const ModelProperty *property,
                                    GsBeanRole role) {
    size_t bean = 0;
    while (bean < model->bean_count && model->beans[bean].role != role)
        bean++;
    if (bean == model->bean_count && own_pool_follows(model, property->field, role))
        return NULL;
    if (bean == model->bean_count)
        return role == GS_BOOT_SCHEDULER
                   ? "the application has a scheduler of its own, so Boot creates none"
                   : "the application has an executor or scheduler of its own, so Boot creates no "
                     "executor";
    GsBean in_force = gs_bean_in_force(model, (int)bean);
    bool simple = gs_bean_is(&in_force, GS_THREAD_PER_TASK);
    Governs governs = property->governs;
    if (simple && (governs == GOVERNS_POOLED_SCHEDULER || governs == GOVERNS_POOLED_EXECUTOR))
        return "with virtual threads there is no pool";
    if (!simple && (governs == GOVERNS_SIMPLE_SCHEDULER || governs == GOVERNS_SIMPLE_EXECUTOR))
        return "it applies only with virtual threads";
    if (simple && is_period_without_flag(&model->spring.properties, property->field))
        return "with virtual threads Boot passes the period on only if await-termination is true";
    if (customized_value(&model->beans[bean], property->field) != GS_UNSET)
        return "a customizer on Boot's pool sets the same thing, and wins";
    return NULL;
}

static bool has_library(const GsScenario *model, const char *name) {
    for (size_t i = 0; i < model->bean_count; i++)
        if (model->beans[i].type == GS_LIBRARY_BEAN &&
            g_str_equal(gs_bean_kind(&model->beans[i])->name, name))
            return true;
    return g_str_equal(model->spring.web_server->name, name);
}

const char *why_property_governs_nothing(const GsScenario *model, const ModelProperty *property) {
    if (!gs_is_at_least(model->spring.boot, property->since))
        return "this Boot is older than the property";
    if (property->library && !has_library(model, property->library->name))
        return "nothing here runs on its library";
    switch (property->governs) {
    case GOVERNS_APPLICATION:
        break;
    case GOVERNS_WEB_SERVER:
        return has_trigger(model, GS_REQUEST) ? NULL : "no task is a request";
    case GOVERNS_LIBRARY:
        return property->library || has_trigger(model, GS_CONSUME)
                   ? NULL
                   : "no task is a listener container";
    case GOVERNS_SCHEDULER:
    case GOVERNS_POOLED_SCHEDULER:
    case GOVERNS_SIMPLE_SCHEDULER:
        return why_pool_ignores(model, property, GS_BOOT_SCHEDULER);
    case GOVERNS_EXECUTOR:
    case GOVERNS_POOLED_EXECUTOR:
    case GOVERNS_SIMPLE_EXECUTOR:
        return why_pool_ignores(model, property, GS_BOOT_EXECUTOR);
    }
    return NULL;
}
