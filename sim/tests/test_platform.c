#include "sim/tests/rig.h"

static void assert_deadlines(GsPlatform platform, GsDuration sigterm, GsDuration sigkill) {
    GsDeadlines deadlines = gs_platform_deadlines(&platform);
    assert_int_equal(deadlines.sigterm, sigterm);
    assert_int_equal(deadlines.sigkill, sigkill);
}

static GsPlatform platform(const char *kind, GsDuration grace, GsDuration pre_stop) {
    return (GsPlatform){.kind = gs_platform_kind(kind), .grace = grace, .pre_stop = pre_stop};
}

TEST(the_kubelet_subtracts_whole_seconds_and_leaves_two) {
    static const GsDuration rows[][4] = {
        {30000, 0, 0, 30000},         {30000, 900, 900, 30900},     {30000, 10000, 10000, 30000},
        {30000, 10900, 10900, 30900}, {30000, 28500, 28500, 30500}, {30000, 29000, 29000, 31000},
        {30000, 60000, 30000, 32000}, {1000, 0, 0, 2000},           {0, 0, 0, 2000},
        {0, 10000, 1000, 3000},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_deadlines(platform("kubernetes", rows[i][0], rows[i][1]), rows[i][2], rows[i][3]);
}

TEST(kubelets_from_1_22_to_1_27_give_the_grace_again) {
    static const int sigkill_by_minor[][2] = {{21, 30}, {22, 40}, {27, 40}, {28, 30}};
    for (size_t i = 0; i < G_N_ELEMENTS(sigkill_by_minor); i++) {
        GsPlatform old = platform("kubernetes", GS_UNSET, 10 * S);
        old.kubelet_minor = sigkill_by_minor[i][0];
        assert_deadlines(old, 10 * S, sigkill_by_minor[i][1] * S);
    }
}

TEST(other_platforms_start_the_grace_at_the_signal) {
    assert_deadlines(platform("docker", 0, 0), 0, 0);
    assert_deadlines(platform("docker", GS_UNSET, 25 * S), 25 * S, 35 * S);
    assert_deadlines(platform("systemd", GS_UNSET, 10 * S), 10 * S, 100 * S);
    assert_deadlines(platform("systemd", GS_UNSET, GS_HOUR), 90 * S, 180 * S);
    assert_deadlines(platform("systemd", 0, 0), 0, GS_FOREVER);
    assert_deadlines(platform("process", GS_UNSET, 0), 0, GS_FOREVER);
    assert_deadlines(platform("fargate", GS_HOUR, 0), 0, 120 * S);
}

TEST(work_starts_during_the_hook_and_until_a_swallowed_signals_kill) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_platform(rig, "docker", 25, 20);
    rig_task(rig, GS_FIXED_RATE, 10, 10, 8);
    assert_runs(rig_run(rig, 5), "0 10-18c, 0 20-28c");
    rig->scenario.platform.signal_fate = GS_SIGNAL_SWALLOWED;
    const GsResult *result = rig_run(rig, 7);
    assert_runs(result, "0 10-18c, 0 20-28c, 0 30-38c, 0 40-48c, 0 50-52k");
    assert_int_equal(result->exit_code, 137);
    assert_setting(rig, result->tasks[0].cause.setting, "platform.signal-reaches-jvm");
}

TEST(a_dying_wrapper_and_an_oom_kill_run_no_hooks) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_platform(rig, "docker", 10 * S, 20);
    rig_task(rig, GS_ONCE, 0, 0, 100);
    rig->scenario.platform.signal_fate = GS_SIGNAL_FATAL;
    assert_runs(rig_run(rig, 5), "0 0-25k");
    assert_int_equal(rig->result.exit_code, 143);
    rig->scenario.stop.kill = true;
    assert_runs(rig_run(rig, 5), "0 0-5k");
    assert_int_equal(rig->result.exit_code, 137);
    assert_int_equal(rig->result.sigterm, GS_UNSET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kubelet_subtracts_whole_seconds_and_leaves_two),
        cmocka_unit_test(kubelets_from_1_22_to_1_27_give_the_grace_again),
        cmocka_unit_test(other_platforms_start_the_grace_at_the_signal),
        cmocka_unit_test(work_starts_during_the_hook_and_until_a_swallowed_signals_kill),
        cmocka_unit_test(a_dying_wrapper_and_an_oom_kill_run_no_hooks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
