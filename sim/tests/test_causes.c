// Each verdict's margin and deciding setting, and the allowances that need no durations.
#include "sim/tests/rig.h"

#define PHASE "spring.lifecycle.timeout-per-shutdown-phase"
#define PERIOD "spring.task.scheduling.shutdown.await-termination-period"

static void assert_cause(const Rig *rig, GsCause cause, GsReason reason, GsDuration margin,
                         const char *setting) {
    assert_int_equal(cause.reason, reason);
    assert_int_equal(cause.margin, margin);
    assert_setting(rig, cause.setting, setting);
}

TEST(a_cut_run_says_what_it_lacked_and_what_limited_it) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_DELAY, 0, GS_HOUR, 50 * S);
    assert_cause(rig, rig_run(rig, S)->tasks[0].cause, GS_BY_SHUTDOWN_NOW, -19 * S, PHASE);
    rig_await(rig, 20 * S);
    assert_cause(rig, rig_run(rig, S)->tasks[0].cause, GS_BY_EXIT, -29 * S, PERIOD);
    rig_platform(rig, "kubernetes", 15 * S, 5 * S);
    assert_cause(rig, rig_run(rig, S)->tasks[0].cause, GS_BY_SIGKILL, -34 * S, "platform.grace");
    assert_int_equal(rig->result.tasks[0].cause.allowed, 10 * S);
}

TEST(a_completed_run_says_how_much_longer_it_could_have_taken) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig->scenario.spring.exit_takes = 470;
    rig_task(rig, GS_FIXED_DELAY, 0, GS_HOUR, 5 * S);
    assert_cause(rig, rig_run(rig, S)->tasks[0].cause, GS_IN_TIME, 26 * S, PHASE);
    rig_await(rig, 20 * S);
    assert_cause(rig, rig_run(rig, S)->tasks[0].cause, GS_IN_TIME, 16470, PERIOD);
}

TEST(a_resource_closed_first_fails_the_run_and_bounds_its_allowance) {
    g_autoptr(Rig) rig = rig_new("3.5");
    int database = rig_bean(rig, GS_RESOURCE);
    rig->properties->executor_await = true;
    rig->properties->executor_period = 20 * S;
    rig_submit(rig, EXECUTOR, 0, 1, 0, 5 * S);
    rig->steps[0][0].uses = (GsIndexes){&database, 1};
    assert_cause(rig, rig_run(rig, S)->tasks[0].cause, GS_BEAN_CLOSED, -4 * S,
                 "beans.applicationTaskExecutor.depends-on");
    assert_int_equal(gs_allowance(&rig->scenario, 0).allowance, 0);
    assert_int_equal(gs_allowance(&rig->scenario, 0).outcome, GS_FAILED);
    rig->beans[EXECUTOR].depends_on = (GsIndexes){&database, 1};
    assert_outcome(rig_run(rig, S), 0, completed);
    assert_int_equal(gs_allowance(&rig->scenario, 0).allowance, 20 * S);
}

TEST(the_allowance_is_exactly_the_most_that_completes) {
    static const char *const boots[] = {"2.7.15", "2.7", "3.2.0", "3.5"};
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(boots); i++) {
        g_autoptr(Rig) rig = rig_new(boots[i / 4]);
        rig_platform(rig, "kubernetes", 45 * S, 10 * S);
        rig->scenario.spring.exit_takes = 300;
        rig->properties->scheduler_await = i % 2 == 1;
        rig->properties->scheduler_period = 20 * S;
        rig_task(rig, GS_FIXED_DELAY, 0, GS_HOUR, 0);
        rig->steps[0][0].interruptible = i % 4 < 2;
        rig->steps[0][0].takes.low = 10 * S + gs_allowance(&rig->scenario, 0).allowance;
        assert_outcome(rig_run(rig, 0), 0, completed);
        rig->steps[0][0].takes.low++;
        assert_true(gs_outcome_harmful(rig_run(rig, 0)->tasks[0].outcome));
    }
}

TEST(the_budget_adds_the_phases_and_the_awaits) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_platform(rig, "kubernetes", 30 * S, 0);
    rig_await(rig, 20 * S);
    rig_task(rig, GS_REQUEST, 0, 0, 1);
    rig_submit(rig, EXECUTOR, 0, 1, 0, 1);
    rig_task(rig, GS_FIXED_DELAY, 0, S, 1);
    gs_budget(&rig->scenario, true, &rig->result);
    assert_int_equal(rig->result.exit_at, 80 * S);
    gs_result_clear(&rig->result);
    gs_budget(&rig->scenario, false, &rig->result);
    assert_int_equal(rig->result.exit_at, 30 * S);
}

TEST(the_timeline_says_who_waited_for_whom) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_await(rig, 20 * S);
    rig->beans[SCHEDULER].pool.execute_delayed = false;
    rig_task(rig, GS_ONCE, GS_HOUR, 0, 1);
    rig_task(rig, GS_ONCE, 0, 0, GS_HOUR);
    const GsSpan *spans = rig_run(rig, S)->timeline;
    assert_int_equal(rig->result.span_count, 4);
    assert_int_equal(spans[1].kind, GS_SPAN_SHUTDOWN);
    assert_int_equal(spans[1].dropped, 1);
    assert_int_equal(spans[2].kind, GS_SPAN_AWAIT);
    assert_true(spans[2].gave_up);
    assert_int_equal(spans[2].to, 21 * S);
    assert_int_equal(spans[2].waited_for_count, 1);
    assert_int_equal(spans[2].waited_for[0], 1);
}

TEST(each_member_of_a_phase_ends_when_its_own_work_does) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_RATE, 0, GS_MINUTE, 3 * S);
    rig_submit(rig, EXECUTOR, 0, 1, 0, 8 * S);
    const GsResult *result = rig_run(rig, S);
    GsInstant stopped_at[] = {[SCHEDULER] = GS_UNSET, [EXECUTOR] = GS_UNSET};
    for (size_t i = 0; i < result->span_count; i++) {
        if (result->timeline[i].kind == GS_SPAN_MEMBER) {
            assert_in_range(result->timeline[i].bean, SCHEDULER, EXECUTOR);
            stopped_at[result->timeline[i].bean] = result->timeline[i].to;
        }
    }
    assert_int_equal(stopped_at[SCHEDULER], 3 * S);
    assert_int_equal(stopped_at[EXECUTOR], 8 * S);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_run_says_what_it_lacked_and_what_limited_it),
        cmocka_unit_test(a_completed_run_says_how_much_longer_it_could_have_taken),
        cmocka_unit_test(a_resource_closed_first_fails_the_run_and_bounds_its_allowance),
        cmocka_unit_test(the_allowance_is_exactly_the_most_that_completes),
        cmocka_unit_test(the_budget_adds_the_phases_and_the_awaits),
        cmocka_unit_test(the_timeline_says_who_waited_for_whom),
        cmocka_unit_test(each_member_of_a_phase_ends_when_its_own_work_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
