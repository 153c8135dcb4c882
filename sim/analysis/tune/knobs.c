#include "sim/analysis/tune/knobs.h"

#include "sim/analysis/expect.h"
#include "sim/spring/beans.h"
#include "sim/spring/rules.h"

enum { KNOBS_PER_BEAN = 6, KNOBS_OF_CONTEXT = 3 };

bool gs__is_kept(const GsScenario *scenario, const GsTuneOptions *options, GsSetting setting) {
    g_autofree char *key = gs_setting_key(scenario, setting);
    for (size_t i = 0; i < options->keep_count; i++)
        if (g_str_equal(options->keep[i], key))
            return true;
    return false;
}

bool gs__runs_on(const GsScenario *scenario, int task, int bean) {
    const GsTask *work = &scenario->tasks[task];
    return work->trigger != GS_SWITCHED_OFF && (work->executor == bean || work->async == bean);
}

static bool has_work(const GsScenario *scenario, int bean) {
    for (int task = 0; task < (int)scenario->task_count; task++)
        if (gs__runs_on(scenario, task, bean))
            return true;
    return false;
}

static bool has_one_shots(const GsScenario *scenario, int bean) {
    for (const GsTask *task = scenario->tasks; task < scenario->tasks + scenario->task_count;
         task++)
        if (task->executor == bean && (task->trigger == GS_ONCE || task->trigger == GS_CRON))
            return true;
    return false;
}

static bool depends_on(const GsScenario *scenario, int bean, int other) {
    GsIndexes needs = scenario->beans[bean].depends_on;
    for (size_t i = 0; i < needs.count; i++)
        if (needs.items[i] == other || depends_on(scenario, needs.items[i], other))
            return true;
    return false;
}

static bool is_used_on(const GsScenario *scenario, int resource, int pool) {
    for (int index = 0; index < (int)scenario->task_count; index++) {
        const GsTask *task = &scenario->tasks[index];
        for (size_t step = 0; gs__runs_on(scenario, index, pool) && step < task->step_count; step++)
            for (size_t use = 0; use < task->steps[step].uses.count; use++)
                if (task->steps[step].uses.items[use] == resource)
                    return true;
    }
    return false;
}

GArray *gs__resources_to_depend_on(const GsScenario *scenario, int pool) {
    GArray *resources = g_array_new(false, false, sizeof(int));
    for (int index = 0; index < (int)scenario->bean_count; index++) {
        const GsBean *bean = &scenario->beans[index];
        if (bean->type == GS_RESOURCE && bean->resource.gone_after == GS_UNSET &&
            is_used_on(scenario, index, pool) && !depends_on(scenario, pool, index) &&
            !depends_on(scenario, index, pool))
            g_array_append_val(resources, index);
    }
    return resources;
}

static int add(GsKnobs *knobs, const GsTuneOptions *options, GsKnob knob) {
    if (gs__is_kept(&knobs->original, options, knob.setting))
        return GS_NONE;
    if (!options->tighten && knob.role == GS_KNOB_BUDGET)
        knob.least = MAX(knob.least, knob.before);
    knobs->knobs[knobs->count] = knob;
    return (int)knobs->count++;
}

static int add_choice(GsKnobs *knobs, const GsTuneOptions *options, GsSetting setting,
                      int64_t *slot, bool before) {
    return add(knobs, options, (GsKnob){setting, GS_KNOB_CHOICE, before, 0, GS_NONE, slot});
}

// On Boot's own pools a setting is a property, unless a customizer sets it.
static int64_t *slot_of(const GsBean *bean, int64_t *own, int64_t *on_scheduler,
                        int64_t *on_executor) {
    if (bean->role == GS_APPLICATION_BEAN || *own != GS_UNSET)
        return own;
    return bean->role == GS_BOOT_SCHEDULER ? on_scheduler : on_executor;
}

static void add_spring_await(GsKnobs *knobs, const GsTuneOptions *options, int index) {
    GsBean *bean = &knobs->beans[index];
    GsProperties *set = &knobs->turned.spring.properties;
    int64_t *waits =
        slot_of(bean, &bean->pool.wait_for_tasks, &set->scheduler_await, &set->executor_await);
    int64_t *period =
        slot_of(bean, &bean->pool.await_period, &set->scheduler_period, &set->executor_period);
    int choice = GS_NONE;
    bool is_simple = bean->role == GS_APPLICATION_BEAN && gs_bean_is(bean, GS_THREAD_PER_TASK);
    // Such an executor cannot wait in an older Boot, so the choice is to replace it by a pool.
    if (is_simple && !gs_rule_holds(knobs->original.spring.rules, GS_RULE_VIRTUAL_THREADS))
        choice = add_choice(knobs, options, (GsSetting){GS_SETTING_BEAN_TYPE, index}, NULL, false);
    else if (!is_simple)
        choice = add_choice(knobs, options, (GsSetting){GS_SETTING_AWAIT, index}, waits,
                            gs_or(*waits, false));
    add(knobs, options,
        (GsKnob){{GS_SETTING_AWAIT_PERIOD, index},
                 GS_KNOB_BUDGET,
                 gs_or(*period, 0),
                 0,
                 choice,
                 period});
}

// The choice stands for replacing the written actions by a shutdown and an await.
static void add_jdk_await(GsKnobs *knobs, const GsTuneOptions *options, int index) {
    GsSetting setting = {GS_SETTING_ON_DESTROY, index};
    GsActions written = knobs->beans[index].pool.on_destroy;
    GsDuration awaited = 0;
    for (size_t i = 0; i < written.count; i++)
        if (written.items[i].kind == GS_DO_AWAIT && written.items[i].period < GS_FOREVER)
            awaited = MAX(awaited, written.items[i].period);
    int choice = add_choice(knobs, options, setting, NULL, false);
    add(knobs, options, (GsKnob){setting, GS_KNOB_BUDGET, awaited, 0, choice, NULL});
}

// Spring's scheduler has had the setter since Boot 2.5.3.
static bool can_drop_delayed(const GsScenario *scenario, const GsBean *pool) {
    return gs_bean_is(pool, GS_JDK_EXECUTOR) ||
           gs_is_at_least(scenario->spring.boot, (GsVersion){2, 5, 3});
}

static void add_pool(GsKnobs *knobs, const GsTuneOptions *options, int index) {
    GsBean *bean = &knobs->beans[index];
    GsProperties *set = &knobs->turned.spring.properties;
    GsBean in_force = gs_bean_in_force(&knobs->original, index);
    (gs_bean_is(&in_force, GS_JDK_EXECUTOR) ? add_jdk_await : add_spring_await)(knobs, options,
                                                                                index);
    // A scheduler of the application's own would take Boot's executor away.
    g_autoptr(GArray) resources = gs__resources_to_depend_on(&knobs->original, index);
    if (resources->len > 0 && bean->role != GS_BOOT_SCHEDULER)
        add_choice(knobs, options, (GsSetting){GS_SETTING_DEPENDS_ON, index}, NULL, false);
    if (gs_bean_is(&in_force, GS_THREAD_PER_TASK))
        return;
    if (gs_bean_is(&in_force, GS_SCHEDULES) && in_force.pool.execute_delayed &&
        has_one_shots(&knobs->original, index) && can_drop_delayed(&knobs->original, &in_force))
        add_choice(knobs, options, (GsSetting){GS_SETTING_EXECUTE_DELAYED, index},
                   &bean->pool.execute_delayed, true);
    int64_t threads = in_force.pool.core_size;
    add(knobs, options,
        (GsKnob){
            {GS_SETTING_POOL_SIZE, index},
            GS_KNOB_SIZE,
            threads,
            threads,
            GS_NONE,
            slot_of(bean, &bean->pool.core_size, &set->scheduler_size, &set->executor_core_size)});
}

static void add_library_scheduler(GsKnobs *knobs, const GsTuneOptions *options, int index) {
    int64_t *waits = &knobs->beans[index].library.waits;
    add_choice(knobs, options, (GsSetting){GS_SETTING_AWAIT, index}, waits, gs_or(*waits, false));
    g_autoptr(GArray) resources = gs__resources_to_depend_on(&knobs->original, index);
    if (resources->len > 0)
        add_choice(knobs, options, (GsSetting){GS_SETTING_DEPENDS_ON, index}, NULL, false);
}

static void add_consumer(GsKnobs *knobs, const GsTuneOptions *options, int task) {
    const GsScenario *scenario = &knobs->original;
    GsConsumer *consumer = &knobs->consumers[task];
    const GsBeanKind *kind = gs_bean_kind(&scenario->beans[consumer->bean]);
    bool works_in_line = scenario->tasks[task].executor == GS_NONE;
    // Another key stands for the stop of a consumer whose own timeout has no effect.
    GsSetting wait = {GS_SETTING_CONSUMER_STOP, consumer->bean};
    g_autofree char *key = gs_setting_key(scenario, wait);
    if (g_str_has_suffix(key, ".shutdown-timeout"))
        add(knobs, options,
            (GsKnob){wait, GS_KNOB_BUDGET, consumer->join, 0, GS_NONE, &consumer->join});
    if (works_in_line && gs_messages_left_to_work(scenario, &scenario->tasks[task]) > 1 &&
        kind->can_stop_immediately != NULL && kind->can_stop_immediately(scenario, consumer))
        add_choice(knobs, options, (GsSetting){GS_SETTING_STOP_IMMEDIATE, consumer->bean}, NULL,
                   false);
}

// No expectation speaks for a lifecycle bean or an undescribed request, so they keep their time.
static void add_phase_timeout(GsKnobs *knobs, const GsTuneOptions *options) {
    const GsScenario *scenario = &knobs->original;
    GsDuration before = gs_phase_timeout(scenario);
    GsDuration least = options->hidden_requests ? before : 0;
    for (const GsBean *bean = scenario->beans; bean < scenario->beans + scenario->bean_count;
         bean++)
        if (bean->type == GS_LIFECYCLE && !bean->lifecycle.stop_blocks)
            least =
                MAX(least,
                    MIN(before, gs__with_headroom(options->headroom, bean->lifecycle.stop_takes)));
    add(knobs, options,
        (GsKnob){{GS_SETTING_PHASE_TIMEOUT, GS_NONE},
                 GS_KNOB_BUDGET,
                 before,
                 least,
                 GS_NONE,
                 &knobs->turned.spring.properties.phase_timeout});
}

static void add_context(GsKnobs *knobs, const GsTuneOptions *options) {
    const GsScenario *scenario = &knobs->original;
    GsProperties *set = &knobs->turned.spring.properties;
    add_phase_timeout(knobs, options);
    if (!gs_or(set->shutdown_hook, true))
        add_choice(knobs, options, (GsSetting){GS_SETTING_SHUTDOWN_HOOK, GS_NONE},
                   &set->shutdown_hook, false);
    if (has_work(scenario, GS_WEB_SERVER) && !gs_web_is_graceful(scenario))
        add_choice(knobs, options, (GsSetting){GS_SETTING_WEB_SHUTDOWN, GS_NONE},
                   &set->graceful_web, false);
}

// SIGTERM must wait until the platform sends no more requests.
static void outlast_endpoint_lag(GsKnobs *knobs, const GsTuneOptions *options) {
    GsScenario *scenario = &knobs->original;
    GsPlatform *platform = &scenario->platform;
    if (platform->withdraws && platform->pre_stop < platform->endpoint_lag &&
        platform->kind->pre_stop_line != NULL &&
        (options->hidden_requests || has_work(scenario, GS_WEB_SERVER)) &&
        !gs__is_kept(scenario, options, (GsSetting){GS_SETTING_PRE_STOP, GS_NONE}))
        platform->pre_stop = gs__whole_seconds(platform->endpoint_lag);
}

static void imply_expectations(GsKnobs *knobs) {
    GsScenario *scenario = &knobs->original;
    size_t check_count = 0;
    g_free(gs__checks_of(scenario, &check_count));
    if (check_count > 0)
        return;
    knobs->implied = g_new(GsTaskExpectation, scenario->task_count + 1);
    for (size_t task = 0; task < scenario->task_count; task++) {
        unsigned cuts = 1U << GS_KILLED | 1U << GS_INTERRUPTED |
                        (scenario->tasks[task].fails > 0 ? 0 : 1U << GS_FAILED);
        knobs->implied[task] = (GsTaskExpectation){
            .task = (int)task,
            .pattern = "*",
            .outcomes = ((1U << GS_OUTCOME_COUNT) - 1) & ~cuts,
            .runs = GS_UNSET,
            .dropped = GS_UNSET,
            .rejected = GS_UNSET,
            .late_at_most = GS_UNSET,
            .overlap_at_most = GS_UNSET,
        };
    }
    scenario->expect.tasks = knobs->implied;
    scenario->expect.task_count = scenario->task_count;
}

GsKnobs *gs__knobs_new(const GsScenario *scenario, const GsTuneOptions *options) {
    GsKnobs *knobs = g_new(GsKnobs, 1);
    *knobs = (GsKnobs){
        .original = *scenario,
        .knobs = g_new(GsKnob, KNOBS_PER_BEAN * scenario->bean_count + KNOBS_OF_CONTEXT),
        .beans = g_new0(GsBean, scenario->bean_count + 1),
        .tasks = g_new0(GsTask, scenario->task_count + 1),
        .consumers = g_new0(GsConsumer, scenario->task_count + 1),
        .lists = g_ptr_array_new_with_free_func(g_free),
    };
    imply_expectations(knobs);
    outlast_endpoint_lag(knobs, options);
    gs__knobs_reset(knobs);
    add_context(knobs, options);
    for (int bean = 0; bean < (int)scenario->bean_count; bean++)
        if (gs_bean_is(&scenario->beans[bean], GS_HAS_POOL_SETTINGS) && has_work(scenario, bean))
            add_pool(knobs, options, bean);
        else if (gs_bean_is(&scenario->beans[bean], GS_SCHEDULES) && has_work(scenario, bean))
            add_library_scheduler(knobs, options, bean);
    for (int task = 0; task < (int)scenario->task_count; task++)
        if (scenario->tasks[task].consumer != NULL)
            add_consumer(knobs, options, task);
    return knobs;
}

void gs__knobs_free(GsKnobs *knobs) {
    if (knobs == NULL)
        return;
    g_free(knobs->knobs);
    g_free(knobs->beans);
    g_free(knobs->tasks);
    g_free(knobs->consumers);
    g_free(knobs->implied);
    g_ptr_array_unref(knobs->lists);
    g_free(knobs);
}
