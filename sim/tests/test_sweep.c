#include "sim/tests/rig.h"

static void assert_window(GsWindow window, GsInstant from, GsInstant to, GsOutcome outcome) {
    assert_int_equal(window.from, from);
    assert_int_equal(window.to, to);
    assert_int_equal(window.outcome, outcome);
}

TEST(it_finds_seven_milliseconds_in_a_week) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_await(rig, 20 * S);
    rig_task(rig, GS_FIXED_DELAY, 3 * GS_DAY, 7 * GS_DAY, 20 * S + 7);
    rig_expect(rig, 0, 1U << GS_COMPLETED);
    const GsSweep *sweep = rig_sweep(rig, 0, 7 * GS_DAY);
    const GsTaskSweep *task = &sweep->tasks[0];
    assert_true(sweep->exact);
    assert_false(sweep->passed);
    assert_int_equal(task->window_count, 2);
    assert_window(task->windows[0], 3 * GS_DAY, 3 * GS_DAY + 7, GS_KILLED);
    assert_window(task->windows[1], 3 * GS_DAY + 7, 3 * GS_DAY + 20007, GS_COMPLETED);
    assert_true(task->share[GS_KILLED] == 7.0 / (7 * GS_DAY));
    assert_int_equal(task->worst.stop_at, 3 * GS_DAY);
    assert_int_equal(task->worst.result.cause.margin, -7);
    assert_true(task->strip[GS_STRIP_CELLS * 3 / 7] & 1U << GS_KILLED);
    assert_int_equal(sweep->longest_stop, 20 * S);
    assert_in_range(sweep->pieces, 3, 12);
}

TEST(the_first_minutes_are_counted_apart) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_task(rig, GS_FIXED_DELAY, 9 * GS_MINUTE, GS_DAY, 3 * GS_MINUTE);
    const GsTaskSweep *task = rig_sweep(rig, 0, 30 * GS_MINUTE)->tasks;
    assert_float_equal(task->startup_share[GS_INTERRUPTED], 1.0 / 10, 1e-7);
    assert_float_equal(task->steady_share[GS_INTERRUPTED], 2.0 / 20, 1e-7);
    assert_float_equal(task->harmful_share, 3.0 / 30, 1e-7);
}

TEST(a_tolerance_covers_exactly_its_share) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_task(rig, GS_FIXED_DELAY, 0, GS_DAY, 7);
    rig_expect(rig, 0, 1U << GS_COMPLETED)->tolerate = 0.7 / 100;
    assert_true(rig_sweep(rig, 0, 1000)->passed);
    assert_false(rig_sweep(rig, 0, 999)->passed);
}

TEST(the_default_window_is_a_long_life_with_two_runs_of_each_task) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_DELAY, 100, 1000, 10);
    rig_task(rig, GS_SWITCHED_OFF, 0, 0, 10);
    assert_int_equal(rig_sweep(rig, GS_UNSET, GS_UNSET)->to, 35 * GS_DAY);
    rig_task(rig, GS_FIXED_RATE, GS_DAY, 50 * GS_DAY, 30 * S);
    const GsSweep *sweep = rig_sweep(rig, GS_UNSET, GS_UNSET);
    assert_in_range(sweep->to, 51 * GS_DAY + 30 * S, 51 * GS_DAY + GS_HOUR);
    assert_true(sweep->exact);
    assert_int_equal(sweep->tasks[2].window_count, 2);
}

TEST(an_expectation_on_a_task_that_never_ran_fails) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_DELAY, GS_HOUR, GS_HOUR, 10);
    rig_expect(rig, 0, 1U << GS_COMPLETED);
    assert_false(rig_sweep(rig, 0, GS_HOUR)->passed);
    assert_int_equal(rig->sweep.checks[1].kind, GS_CHECK_EXERCISED);
    assert_false(rig_sweep(rig, GS_HOUR + 10, 2 * GS_HOUR)->passed);
    assert_true(rig_sweep(rig, 0, GS_HOUR + 1)->passed);
}

TEST(windows_are_cut_and_shares_are_not) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_task(rig, GS_FIXED_RATE, 0, 10, 1);
    assert_false(rig_sweep(rig, 0, 10 * S)->tasks[0].windows_cut);
    const GsTaskSweep *task = rig_sweep(rig, 0, 20 * S)->tasks;
    assert_true(task->windows_cut);
    assert_int_equal(task->window_count, GS_MAX_WINDOWS);
    assert_float_equal(task->harmful_share, 0.1, 1e-7);
}

TEST(the_longest_run_shows_what_draws_miss) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_DELAY, 0, GS_DAY, 0);
    rig->steps[0][0].takes = (GsTakes){GS_TAKES_UNIFORM, .low = 1, .high = 30 * S + 1};
    rig_expect(rig, 0, 1U << GS_COMPLETED);
    const GsSweep *sweep = rig_sweep(rig, 0, GS_MINUTE);
    assert_false(sweep->exact);
    assert_false(sweep->passed);
    assert_int_equal(sweep->lives, 40);
    assert_true(gs_life_is_episode(sweep->checks[0].life));
    assert_int_equal(sweep->tasks[0].worst.result.cause.margin, -1);
    assert_true(sweep->tasks[0].harmful_share == 0 && sweep->tasks[0].harmful_high > 0);
}

TEST(drawn_lives_give_one_result_on_any_number_of_cores) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_task(rig, GS_FIXED_RATE, 0, 100, 0);
    rig->steps[0][0].takes = (GsTakes){GS_TAKES_UNIFORM, .low = 0, .high = 50};
    const GsTaskSweep *alone = rig_sweep(rig, 0, 2 * S)->tasks;
    assert_true(alone->harmful_low < 0.25 && 0.25 < alone->harmful_high);
    assert_true(alone->harmful_high - alone->harmful_low < 0.03);
    GsSweepOptions options = rig_window(0, 2 * S);
    options.workers = 5;
    GsSweep shared;
    assert_int_equal(gs_sweep(&rig->scenario, options, &shared), GS_OK);
    assert_memory_equal(shared.tasks->share, alone->share, sizeof alone->share);
    assert_true(shared.tasks->harmful_high == alone->harmful_high);
    assert_int_equal(shared.tasks->worst.life, alone->worst.life);
    gs_sweep_clear(&shared);
}

TEST(past_the_limit_it_refuses) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_submit(rig, EXECUTOR, 0, 1000000, 0, 1);
    GsSweepOptions options = rig_window(0, GS_DAY);
    options.max_events = 100000;
    assert_int_equal(gs_sweep(&rig->scenario, options, &rig->sweep), GS_TOO_MUCH_WORK);
}

TEST(an_upgrades_change_is_traced_to_its_rule) {
    g_autoptr(Rig) before = rig_new("3.1");
    g_autoptr(Rig) after = rig_new("3.5");
    rig_task(before, GS_FIXED_DELAY, 0, GS_HOUR, 25 * S);
    rig_task(after, GS_FIXED_DELAY, 0, GS_HOUR, 25 * S);
    assert_int_equal(
        gs_rules_behind(&before->scenario, 0, &after->scenario, 0, rig_window(0, GS_MINUTE)),
        1U << GS_RULE_POOLS_JOIN_PHASES);
    const GsTaskSweep *interrupted = rig_sweep(before, 0, GS_MINUTE)->tasks;
    const GsTaskSweep *awaited = rig_sweep(after, 0, GS_MINUTE)->tasks;
    assert_true(gs_task_is_worse(awaited, interrupted));
    assert_false(gs_task_is_worse(interrupted, awaited));
    assert_false(gs_task_is_worse(interrupted, interrupted));
}

TEST(a_worst_case_that_completes_has_its_true_margin) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_RATE, S, GS_MINUTE, 5 * S);
    rig_await(rig, 20 * S);
    const GsWorstCase *worst = &rig_sweep(rig, 0, GS_MINUTE)->tasks[0].worst;
    assert_int_equal(worst->stop_at, S);
    assert_int_equal(worst->result.outcome, GS_COMPLETED);
    assert_int_equal(worst->result.cause.margin, 15 * S);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_seven_milliseconds_in_a_week),
        cmocka_unit_test(the_first_minutes_are_counted_apart),
        cmocka_unit_test(a_tolerance_covers_exactly_its_share),
        cmocka_unit_test(the_default_window_is_a_long_life_with_two_runs_of_each_task),
        cmocka_unit_test(an_expectation_on_a_task_that_never_ran_fails),
        cmocka_unit_test(windows_are_cut_and_shares_are_not),
        cmocka_unit_test(the_longest_run_shows_what_draws_miss),
        cmocka_unit_test(drawn_lives_give_one_result_on_any_number_of_cores),
        cmocka_unit_test(past_the_limit_it_refuses),
        cmocka_unit_test(an_upgrades_change_is_traced_to_its_rule),
        cmocka_unit_test(a_worst_case_that_completes_has_its_true_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
