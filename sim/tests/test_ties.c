// The order of events within one millisecond.
#include "sim/tests/rig.h"

TEST(a_run_that_ends_at_the_stop_is_not_affected_and_one_that_starts_is) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_DELAY, 100, S, 50);
    assert_outcome(rig_run(rig, 99), 0, idle);
    assert_outcome(rig_run(rig, 100), 0, completed);
    assert_outcome(rig_run(rig, 149), 0, completed);
    assert_outcome(rig_run(rig, 150), 0, idle);
    assert_outcome(rig_history(rig, 150), 0, idle);
    assert_runs(&rig->result, "0 100-150c");
}

TEST(a_run_that_needs_exactly_its_budget_completes) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_await(rig, 400);
    rig_task(rig, GS_ONCE, 0, 0, 500);
    assert_outcome(rig_run(rig, 100), 0, completed);
    assert_int_equal(rig->result.tasks[0].cause.margin, 0);
    assert_outcome(rig_run(rig, 99), 0, killed);
    assert_int_equal(rig->result.tasks[0].cause.margin, -1);
}

TEST(sigkill_comes_after_a_runs_end_and_before_the_halt) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_platform(rig, "docker", 400, 0);
    rig_task(rig, GS_ONCE, 0, 0, 500);
    assert_outcome(rig_run(rig, 100), 0, completed);
    assert_int_equal(rig->result.exit_code, 137);
    assert_int_equal(rig_run(rig, 101)->exit_code, 143);
}

TEST(equal_due_times_go_by_kind_and_then_by_the_files_order) {
    g_autoptr(Rig) rig = rig_new("3.5");
    g_autofree char *error = NULL;
    g_autofree GsCron *cron = gs_cron_parse("* * * * * *", &error);
    rig_task(rig, GS_FIXED_DELAY, S, GS_HOUR, 1);
    rig_task(rig, GS_FIXED_RATE, S, GS_HOUR, 1);
    GsTask *ticking = rig_task(rig, GS_CRON, 0, 0, 1);
    ticking->cron = cron;
    ticking->zone = &(GsZone){.name = "UTC"};
    rig_task(rig, GS_ONCE, S, 0, 1);
    rig_task(rig, GS_ONCE, S, 0, 1);
    assert_runs(rig_history(rig, 1500),
                "3 1000-1001c, 4 1001-1002c, 2 1002-1003c, 1 1003-1004c, 0 1004-1005c");
}

TEST(a_fixed_rate_that_is_behind_goes_by_its_due_time) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_RATE, 0, 20, 1);
    rig->steps[0][0].takes =
        (GsTakes){GS_TAKES_BY_RUN, .items = (GsTakes[]){{.low = 50}, {.low = 1}}, .item_count = 2};
    rig_task(rig, GS_ONCE, 30, 0, 1);
    assert_runs(rig_history(rig, 59), "0 0-50c, 0 50-51c, 1 51-52c, 0 52-53c");
    assert_int_equal(rig->result.tasks[0].late, 30);
}

TEST(work_taken_as_the_phase_ends_is_interrupted_in_a_race) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig->properties->executor_core_size = 1;
    rig_submit(rig, EXECUTOR, 0, 3, 0, 100);
    const GsResult *result = rig_run(rig, 50);
    assert_runs(result, "0 0-100c, 0 100-100i");
    assert_true(result->tasks[0].cause.race);
    assert_int_equal(result->tasks[0].dropped, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_ends_at_the_stop_is_not_affected_and_one_that_starts_is),
        cmocka_unit_test(a_run_that_needs_exactly_its_budget_completes),
        cmocka_unit_test(sigkill_comes_after_a_runs_end_and_before_the_halt),
        cmocka_unit_test(equal_due_times_go_by_kind_and_then_by_the_files_order),
        cmocka_unit_test(a_fixed_rate_that_is_behind_goes_by_its_due_time),
        cmocka_unit_test(work_taken_as_the_phase_ends_is_interrupted_in_a_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
