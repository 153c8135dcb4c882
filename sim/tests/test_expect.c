#include "sim/tests/rig.h"

TEST(only_a_cut_in_an_unsafe_step_does_harm) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_task(rig, GS_ONCE, 0, 0, 10)->step_count = 3;
    rig->steps[0][1] = rig->steps[0][2] = rig->steps[0][0];
    rig_expect(rig, 0, 0)->safe = true;
    assert_false(rig_run(rig, 5)->passed);
    rig->steps[0][1].unsafe = "deleted and not yet added";
    assert_true(rig_run(rig, 9)->passed);
    assert_false(rig_run(rig, 10)->passed);
    assert_int_equal(rig->result.tasks[0].cause.margin, -20);
    assert_true(rig_run(rig, 20)->passed);
}

TEST(runs_are_exact_and_the_other_counts_are_maxima) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_submit(rig, EXECUTOR, 0, 11, 0, 10);
    GsTaskExpectation *expectation = rig_expect(rig, 0, 0);
    for (int64_t runs = 7; runs <= 9; runs++) {
        expectation->runs = runs;
        assert_int_equal(rig_run(rig, 5)->passed, runs == 8);
    }
    expectation->runs = GS_UNSET;
    for (int64_t dropped = 2; dropped <= 4; dropped++) {
        expectation->dropped = dropped;
        assert_int_equal(rig_run(rig, 5)->passed, dropped >= 3);
    }
}

TEST(completed_allows_idle_only_in_a_sweep) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_DELAY, 10, S, 10);
    rig_expect(rig, 0, 1U << GS_COMPLETED);
    assert_false(rig_run(rig, 5)->passed);
    assert_true(rig_sweep(rig, 0, 100)->passed);
}

TEST(exit_within_counts_from_the_beginning_of_the_stop) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_platform(rig, "kubernetes", 30 * S, 10 * S);
    rig->scenario.expect.exit_within = 10 * S;
    assert_true(rig_run(rig, S)->passed);
    rig->scenario.spring.exit_takes = 1;
    assert_false(rig_run(rig, S)->passed);
}

TEST(what_was_not_observed_meets_no_expectation) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_ONCE, 0, 0, 10);
    GsTaskExpectation *expectation = rig_expect(rig, 0, 0);
    expectation->safe = true;
    expectation->dropped = 5;
    assert_true(rig_run(rig, 5)->passed);
    rig->result.tasks[0] = (GsTaskResult){.outcome = GS_UNKNOWN, .dropped = GS_UNSET};
    gs_judge(&rig->scenario, &rig->result);
    assert_false(rig->result.checks[0].passed);
    assert_false(rig->result.checks[1].passed);
}

TEST(a_pass_knows_the_nearest_stop_that_fails) {
    g_autoptr(Rig) rig = rig_new("2.7");
    rig_task(rig, GS_FIXED_RATE, 100, 307, 7);
    rig_expect(rig, 0, 1U << GS_IDLE);
    assert_int_equal(rig_run(rig, 0)->failing_shift, 100);
    assert_int_equal(rig_run(rig, 99)->failing_shift, 1);
    assert_int_equal(rig_run(rig, 103)->failing_shift, 0); // no pass
    assert_int_equal(rig_run(rig, 107)->failing_shift, -1);
    assert_int_equal(rig_run(rig, 256)->failing_shift, -150);
    assert_int_equal(rig_run(rig, 257)->failing_shift, 150);
    rig->tasks[0].period = 10 * S;
    assert_int_equal(rig_run(rig, 355)->failing_shift, -249);
    assert_int_equal(rig_run(rig, 356)->failing_shift, 0);
    assert_int_equal(rig_run(rig, 9850)->failing_shift, 0);
    assert_int_equal(rig_run(rig, 9851)->failing_shift, 249);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_cut_in_an_unsafe_step_does_harm),
        cmocka_unit_test(runs_are_exact_and_the_other_counts_are_maxima),
        cmocka_unit_test(completed_allows_idle_only_in_a_sweep),
        cmocka_unit_test(exit_within_counts_from_the_beginning_of_the_stop),
        cmocka_unit_test(what_was_not_observed_meets_no_expectation),
        cmocka_unit_test(a_pass_knows_the_nearest_stop_that_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
