#include "sim/analysis/knobs.h"

#include "sim/spring/beans.h"

static bool is_kept(const GsScenario *scenario, const GsTuneOptions *options, GsSetting setting) {
    g_autofree char *key = gs_setting_key(scenario, setting);
    for (size_t i = 0; i < options->keep_count; i++)
        if (g_str_equal(options->keep[i], key))
            return true;
    return false;
}

static int add(GsKnobs *knobs, const GsTuneOptions *options, GsKnob knob) {
    if (is_kept(knobs->original, options, knob.setting))
        return GS_NONE;
    knobs->knobs[knobs->count] = knob;
    return (int)knobs->count++;
}

static int add_flag(GsKnobs *knobs, const GsTuneOptions *options, GsSetting setting, bool before) {
    return add(knobs, options, (GsKnob){setting, true, before, 0, GS_NONE});
}

static void add_period(GsKnobs *knobs, const GsTuneOptions *options, GsSetting setting,
                       GsDuration before, int flag) {
    add(knobs, options, (GsKnob){setting, false, before, 0, flag});
}

static bool has_tasks(const GsScenario *scenario, int bean, bool only_one_shots) {
    for (const GsTask *task = scenario->tasks; task < scenario->tasks + scenario->task_count;
         task++) {
        bool counts = only_one_shots ? task->trigger == GS_ONCE || task->trigger == GS_CRON
                                     : task->trigger != GS_SWITCHED_OFF;
        if (counts && (task->executor == bean || (task->async == bean && !only_one_shots)))
            return true;
    }
    return false;
}

static int64_t *await_slot(GsScenario *scenario, GsBean *bean, bool flag) {
    GsProperties *properties = &scenario->spring.properties;
    int64_t *own = flag ? &bean->pool.wait_for_tasks : &bean->pool.await_period;
    if (bean->role == GS_APPLICATION_BEAN || *own != GS_UNSET)
        return own;
    if (bean->role == GS_BOOT_SCHEDULER)
        return flag ? &properties->scheduler_await : &properties->scheduler_period;
    return flag ? &properties->executor_await : &properties->executor_period;
}

static void add_pool(GsKnobs *knobs, const GsTuneOptions *options, int index) {
    GsBean *bean = &knobs->beans[index];
    GsBean in_force = gs_bean_in_force(knobs->original, index);
    bool listed_simple = bean->role == GS_APPLICATION_BEAN && gs_bean_is(bean, GS_THREAD_PER_TASK);
    int flag = GS_NONE;
    if (gs_bean_is(&in_force, GS_JDK_EXECUTOR)) {
        // The flag stands for replacing the actions by a shutdown and an await.
        GsSetting setting = {GS_SETTING_ON_DESTROY, index};
        add_period(knobs, options, setting, 0, add_flag(knobs, options, setting, false));
    } else {
        if (!listed_simple) {
            flag = add_flag(knobs, options, (GsSetting){GS_SETTING_AWAIT, index},
                            gs_or(*await_slot(&knobs->scenario, bean, true), false));
        }
        add_period(knobs, options, (GsSetting){GS_SETTING_AWAIT_PERIOD, index},
                   gs_or(*await_slot(&knobs->scenario, bean, false), 0), flag);
    }
    bool timer = gs_bean_is(&in_force, GS_SCHEDULES) && !gs_bean_is(&in_force, GS_THREAD_PER_TASK);
    if (timer && in_force.pool.execute_delayed && has_tasks(knobs->original, index, true))
        add_flag(knobs, options, (GsSetting){GS_SETTING_EXECUTE_DELAYED, index}, true);
}

// No expectation can speak for a lifecycle bean, so the phase is not cut below what one needs.
static GsKnob phase_knob(const GsScenario *scenario) {
    GsKnob knob = {
        {GS_SETTING_PHASE_TIMEOUT, GS_NONE}, false, gs_phase_timeout(scenario), 0, GS_NONE};
    for (const GsBean *bean = scenario->beans; bean < scenario->beans + scenario->bean_count;
         bean++)
        if (bean->type == GS_LIFECYCLE && !bean->lifecycle.stop_blocks)
            knob.least = MAX(knob.least, MIN(knob.before, bean->lifecycle.stop_takes));
    return knob;
}

void gs__knobs_init(GsKnobs *knobs, const GsScenario *scenario, const GsTuneOptions *options) {
    enum { MOST_PER_BEAN = 3 };
    const GsPlatformKind *kind = scenario->platform.kind;
    *knobs = (GsKnobs){
        .original = scenario,
        .scenario = *scenario,
        .knobs = g_new(GsKnob, MOST_PER_BEAN * scenario->bean_count + 1),
        .grace_kept = (kind->grace_key == NULL && kind->max_grace != GS_FOREVER) ||
                      is_kept(scenario, options, (GsSetting){GS_SETTING_GRACE, GS_NONE}),
        .beans = g_new0(GsBean, scenario->bean_count + 1),
        .actions = g_malloc_n(scenario->bean_count, sizeof *knobs->actions),
    };
    add(knobs, options, phase_knob(scenario));
    for (int bean = 0; bean < (int)scenario->bean_count; bean++) {
        knobs->beans[bean] = scenario->beans[bean];
        if (gs_bean_is(&scenario->beans[bean], GS_HAS_POOL_SETTINGS) &&
            has_tasks(scenario, bean, false))
            add_pool(knobs, options, bean);
    }
}

void gs__knobs_clear(GsKnobs *knobs) {
    g_free(knobs->knobs);
    g_free(knobs->beans);
    g_free(knobs->actions);
}

static bool is_change(const GsKnob *knob, const int64_t *values, size_t index) {
    if (knob->setting.kind == GS_SETTING_ON_DESTROY)
        return !knob->is_flag && values[knob->flag];
    return values[index] != knob->before;
}

static void turn(GsKnobs *knobs, const GsKnob *knob, int64_t value) {
    if (knob->setting.kind == GS_SETTING_PHASE_TIMEOUT) {
        knobs->scenario.spring.properties.phase_timeout = value;
        return;
    }
    GsBean *bean = &knobs->beans[knob->setting.bean];
    if (knob->setting.kind == GS_SETTING_EXECUTE_DELAYED) {
        bean->pool.execute_delayed = value;
    } else if (knob->setting.kind == GS_SETTING_ON_DESTROY) {
        GsAction *actions = knobs->actions[knob->setting.bean];
        actions[0] = (GsAction){GS_DO_SHUTDOWN, 0};
        actions[1] = (GsAction){GS_DO_AWAIT, value};
        bean->pool.on_destroy = (GsActions){actions, 2};
    } else {
        *await_slot(&knobs->scenario, bean, knob->is_flag) = value;
    }
}

const GsScenario *gs__knobs_turn(GsKnobs *knobs, const int64_t *values, GsDuration grace) {
    GsScenario *scenario = &knobs->scenario;
    *scenario = *knobs->original;
    for (size_t bean = 0; bean < scenario->bean_count; bean++)
        knobs->beans[bean] = scenario->beans[bean];
    scenario->beans = knobs->beans;
    knobs->kind = *scenario->platform.kind;
    knobs->kind.max_grace = grace == GS_FOREVER ? GS_FOREVER : knobs->kind.max_grace;
    scenario->platform.kind = &knobs->kind;
    scenario->platform.grace = grace;
    for (size_t i = 0; i < knobs->count; i++)
        if (is_change(&knobs->knobs[i], values, i))
            turn(knobs, &knobs->knobs[i], values[i]);
    return scenario;
}

GsChange *gs__knobs_changes(const GsKnobs *knobs, const int64_t *values, size_t *count) {
    GsChange *changes = g_new(GsChange, knobs->count + 1);
    *count = 0;
    for (size_t i = 0; i < knobs->count; i++) {
        const GsKnob *knob = &knobs->knobs[i];
        if (is_change(knob, values, i))
            changes[(*count)++] = (GsChange){knob->setting, knob->is_flag, values[i], knob->before};
    }
    return changes;
}
