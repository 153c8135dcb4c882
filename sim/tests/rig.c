#include "sim/tests/rig.h"

Rig *rig_new(const char *boot) {
    Rig *rig = g_new0(Rig, 1);
    GsScenario *scenario = &rig->scenario;
    *scenario = (GsScenario){
        .name = "rig",
        .beans = rig->beans,
        .bean_count = 2,
        .tasks = rig->tasks,
        .seed = 1,
        .stop = {GS_UNSET, GS_UNSET, GS_UNSET, false, 0},
        .expect = {GS_UNSET, GS_UNSET, rig->expectations, 0},
    };
    assert_int_equal(gs_boot_parse(boot, &scenario->spring.boot), GS_BOOT_KNOWN);
    scenario->spring.rules = gs_rules_of(scenario->spring.boot);
    scenario->spring.properties = gs_properties_new();
    scenario->spring.web_server = &gs_tomcat;
    rig->properties = &scenario->spring.properties;
    rig->beans[SCHEDULER] = gs_bean_new("taskScheduler", GS_TASK_SCHEDULER, GS_BOOT_SCHEDULER);
    rig->beans[EXECUTOR] =
        gs_bean_new("applicationTaskExecutor", GS_TASK_EXECUTOR, GS_BOOT_EXECUTOR);
    rig_platform(rig, "process", GS_UNSET, 0);
    return rig;
}

void rig_free(Rig *rig) {
    gs_result_clear(&rig->result);
    gs_sweep_clear(&rig->sweep);
    gs_tuning_clear(&rig->tuning);
    g_free(rig);
}

void rig_platform(Rig *rig, const char *kind, GsDuration grace, GsDuration pre_stop) {
    rig->scenario.platform =
        (GsPlatform){.kind = gs_platform_kind(kind), .grace = grace, .pre_stop = pre_stop};
}

void rig_await(Rig *rig, GsDuration period) {
    rig->properties->scheduler_await = true;
    rig->properties->scheduler_period = period;
}

int rig_bean(Rig *rig, GsBeanType type) {
    static const char *const names[RIG_ROOM] = {"", "", "a", "b", "c", "d", "e", "f"};
    size_t index = rig->scenario.bean_count++;
    rig->beans[index] = gs_bean_new(names[index], type, GS_APPLICATION_BEAN);
    return (int)index;
}

GsTask *rig_task(Rig *rig, GsTrigger trigger, GsInstant first, GsDuration period,
                 GsDuration takes) {
    static const char *const names[RIG_ROOM] = {"t0", "t1", "t2", "t3", "t4", "t5", "t6", "t7"};
    size_t index = rig->scenario.task_count++;
    rig->steps[index][0] = (GsStep){.takes = {.low = takes}, .interruptible = true};
    rig->tasks[index] = (GsTask){
        .name = names[index],
        .trigger = trigger,
        .first = first,
        .period = period,
        .count = 1,
        .executor = trigger == GS_REQUEST ? GS_WEB_SERVER : SCHEDULER,
        .async = GS_NONE,
        .steps = rig->steps[index],
        .step_count = 1,
    };
    return &rig->tasks[index];
}

GsTask *rig_submit(Rig *rig, int executor, GsInstant at, int64_t count, GsDuration every,
                   GsDuration takes) {
    GsTask *task = rig_task(rig, GS_SUBMIT, at, every, takes);
    task->executor = executor;
    task->count = count;
    return task;
}

GsTaskExpectation *rig_expect(Rig *rig, int task, unsigned outcomes) {
    GsTaskExpectation *expectation = &rig->expectations[rig->scenario.expect.task_count++];
    *expectation = (GsTaskExpectation){
        .task = task,
        .pattern = "*",
        .outcomes = outcomes,
        .runs = GS_UNSET,
        .dropped = GS_UNSET,
        .rejected = GS_UNSET,
        .late_at_most = GS_UNSET,
        .overlap_at_most = GS_UNSET,
    };
    return expectation;
}

static const GsResult *run(Rig *rig, GsInstant stop_at, bool history) {
    gs_result_clear(&rig->result);
    GsRunOptions options = {stop_at, 1, history, GS_DEFAULT_MAX_EVENTS, true};
    assert_int_equal(gs_run(&rig->scenario, options, &rig->result), GS_OK);
    return &rig->result;
}

const GsResult *rig_run(Rig *rig, GsInstant stop_at) { return run(rig, stop_at, false); }

const GsResult *rig_history(Rig *rig, GsInstant stop_at) { return run(rig, stop_at, true); }

GsSweepOptions rig_window(GsInstant from, GsInstant to) {
    return (GsSweepOptions){
        .from = from, .to = to, .lives = 40, .workers = 1, .max_events = GS_DEFAULT_MAX_EVENTS};
}

const GsSweep *rig_sweep(Rig *rig, GsInstant from, GsInstant to) {
    gs_sweep_clear(&rig->sweep);
    assert_int_equal(gs_sweep(&rig->scenario, rig_window(from, to), &rig->sweep), GS_OK);
    return &rig->sweep;
}

char *describe_runs(const GsResult *result) {
    GString *text = g_string_new(NULL);
    for (const GsRun *run = result->runs; run < result->runs + result->run_count; run++) {
        g_string_append_printf(text, "%s%d %" G_GINT64_FORMAT "-%" G_GINT64_FORMAT "%c",
                               text->len > 0 ? ", " : "", run->task, run->start, run->end,
                               gs_outcome_name(run->outcome)[0]);
    }
    return g_string_free(text, false);
}
