#include "sim/tests/rig.h"

#define PHASE "spring.lifecycle.timeout-per-shutdown-phase"
#define AWAIT "spring.task.scheduling.shutdown.await-termination"

static GsTuneOptions defaults(void) {
    return (GsTuneOptions){.sweep = rig_window(GS_UNSET, GS_UNSET),
                           .tighten = true,
                           .margin = 2 * S,
                           .max_grace = GS_FOREVER};
}

static Rig *job_behind_a_hook(const char *boot) {
    Rig *rig = rig_new(boot);
    rig_platform(rig, "kubernetes", 30 * S, 10 * S);
    rig_task(rig, GS_FIXED_DELAY, GS_MINUTE, GS_HOUR, 50 * S);
    return rig;
}

static void tune(Rig *rig, GsTuneOptions options) {
    gs_tuning_clear(&rig->tuning);
    assert_int_equal(gs_tune(&rig->scenario, options, &rig->tuning), GS_OK);
}

static void assert_answer(Rig *rig, GsTuneOptions options, const char *expected) {
    tune(rig, options);
    g_autoptr(GString) text = g_string_new(rig->tuning.found ? "" : "not found:");
    for (size_t i = 0; i < rig->tuning.change_count; i++) {
        const GsChange *change = &rig->tuning.changes[i];
        g_autofree char *key = gs_setting_key(&rig->scenario, change->setting);
        g_string_append_printf(text, "%s%s=%" G_GINT64_FORMAT, i > 0 ? " " : "", key,
                               change->value);
    }
    assert_string_equal(text->str, expected);
}

TEST(the_margin_is_left_once) {
    g_autoptr(Rig) modern = job_behind_a_hook("3.5");
    assert_answer(modern, defaults(), PHASE "=50000 platform.grace=62000");
    g_autoptr(Rig) old = job_behind_a_hook("2.7");
    assert_answer(old, defaults(), AWAIT "=1 " AWAIT "-period=50000 platform.grace=62000");
}

TEST(without_a_margin_one_second_less_fails) {
    g_autoptr(Rig) rig = job_behind_a_hook("3.5");
    GsTuneOptions options = defaults();
    options.margin = 0;
    rig_expect(rig, 0, 1U << GS_COMPLETED);
    assert_answer(rig, options, PHASE "=50000 platform.grace=60000");
    rig->properties->phase_timeout = 50 * S;
    rig->scenario.platform.grace = 59 * S;
    assert_false(rig_sweep(rig, GS_UNSET, GS_UNSET)->passed);
    rig->scenario.expect.exit_code = 143;
    assert_answer(rig, options, "platform.grace=61000");
}

TEST(a_kept_key_makes_it_find_another_way) {
    g_autoptr(Rig) rig = job_behind_a_hook("3.5");
    GsTuneOptions options = defaults();
    options.keep = (const char *[]){PHASE};
    options.keep_count = 1;
    assert_answer(rig, options, AWAIT "=1 " AWAIT "-period=50000 platform.grace=62000");
}

TEST(it_names_the_task_that_no_budget_fits) {
    g_autoptr(Rig) rig = job_behind_a_hook("3.5");
    rig->properties->scheduler_size = 2;
    rig_task(rig, GS_FIXED_DELAY, 0, GS_HOUR, 10 * GS_MINUTE);
    GsTuneOptions options = defaults();
    options.max_grace = 2 * GS_MINUTE;
    tune(rig, options);
    assert_false(rig->tuning.found);
    assert_int_equal(rig->tuning.unfit_task, 1);
    assert_int_equal(rig->tuning.shortfall, 490 * S);
}

TEST(it_drops_delayed_tasks_that_would_start_and_be_cut) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_platform(rig, "kubernetes", 30 * S, 0);
    rig->properties->scheduler_size = 2;
    rig_task(rig, GS_FIXED_DELAY, 0, GS_HOUR, 20 * S);
    rig_task(rig, GS_ONCE, GS_MINUTE, 0, 5 * S);
    assert_answer(
        rig, defaults(),
        AWAIT
        "=1 " AWAIT
        "-period=20000 beans.taskScheduler.execute-existing-delayed-tasks=0 platform.grace=22000");
}

TEST(it_gives_a_jdk_pool_an_await_for_its_backlog) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_platform(rig, "docker", 10 * S, 0);
    rig_submit(rig, rig_bean(rig, GS_JDK_POOL), 0, 100, 0, S);
    assert_answer(rig, defaults(), "beans.a.on-destroy=100000 platform.grace=102000");
}

TEST(the_answer_covers_every_drawn_life) {
    g_autoptr(Rig) rig = job_behind_a_hook("3.5");
    rig->steps[0][0].takes = (GsTakes){GS_TAKES_LOG_NORMAL, .low = 10 * S, .high = 90 * S};
    rig_expect(rig, 0, 1U << GS_COMPLETED);
    tune(rig, defaults());
    assert_true(rig->tuning.found);
    rig->properties->phase_timeout = rig->tuning.changes[0].value;
    rig->scenario.platform.grace = rig->tuning.changes[1].value;
    assert_true(rig_sweep(rig, GS_UNSET, GS_UNSET)->passed);
    rig->properties->phase_timeout -= S;
    assert_false(rig_sweep(rig, GS_UNSET, GS_UNSET)->passed);
}

TEST(no_budget_helps_a_swallowed_signal) {
    g_autoptr(Rig) rig = job_behind_a_hook("3.5");
    rig->scenario.platform.signal_fate = GS_SIGNAL_SWALLOWED;
    tune(rig, defaults());
    assert_false(rig->tuning.found);
    assert_int_equal(rig->tuning.unfit_task, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margin_is_left_once),
        cmocka_unit_test(without_a_margin_one_second_less_fails),
        cmocka_unit_test(a_kept_key_makes_it_find_another_way),
        cmocka_unit_test(it_names_the_task_that_no_budget_fits),
        cmocka_unit_test(it_drops_delayed_tasks_that_would_start_and_be_cut),
        cmocka_unit_test(it_gives_a_jdk_pool_an_await_for_its_backlog),
        cmocka_unit_test(the_answer_covers_every_drawn_life),
        cmocka_unit_test(no_budget_helps_a_swallowed_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
