#include "sim/engine/draw.h"
#include "sim/tests/rig.h"

enum { DRAWS = 20000 };

static double share_up_to(GsTakes takes, GsDuration bound) {
    int count = 0;
    for (int run = 1; run <= DRAWS; run++)
        count += gs__draw(&takes, gs__stream(1, "job"), 1, run, 0) <= bound;
    return (double)count / DRAWS;
}

TEST(draws_follow_their_distributions) {
    GsTakes uniform = {GS_TAKES_UNIFORM, .low = 10, .high = 13};
    assert_float_equal(share_up_to(uniform, 9), 0, 0);
    assert_float_equal(share_up_to(uniform, 12), 0.75, 0.01);
    assert_float_equal(share_up_to(uniform, 13), 1, 0);
    GsTakes log_normal = {GS_TAKES_LOG_NORMAL, .low = 2 * S, .high = 30 * S};
    assert_float_equal(share_up_to(log_normal, 2 * S), 0.5, 0.01);
    assert_float_equal(share_up_to(log_normal, 30 * S), 0.99, 0.003);
    GsTakes samples = {GS_TAKES_SAMPLES, .items = (GsTakes[]){{.low = 9}, {.low = 5}},
                       .item_count = 2};
    assert_float_equal(share_up_to(samples, 5), 0.5, 0.01);
    assert_int_equal(gs__draw(&samples, 0, GS_LIFE_MAX, 1, 0), 9);
    assert_int_equal(gs__draw(&uniform, 0, GS_LIFE_MAX, 1, 0), 13);
}

TEST(seed_life_name_run_and_step_each_change_a_draw) {
    GsTakes wide = {GS_TAKES_UNIFORM, .high = GS_DAY};
    uint64_t stream = gs__stream(1, "job");
    GsDuration drawn = gs__draw(&wide, stream, 1, 1, 0);
    assert_int_not_equal(drawn, gs__draw(&wide, gs__stream(2, "job"), 1, 1, 0));
    assert_int_not_equal(drawn, gs__draw(&wide, gs__stream(1, "boj"), 1, 1, 0));
    assert_int_not_equal(drawn, gs__draw(&wide, stream, 2, 1, 0));
    assert_int_not_equal(drawn, gs__draw(&wide, stream, 1, 2, 0));
    assert_int_not_equal(drawn, gs__draw(&wide, stream, 1, 1, 1));
}

TEST(another_task_does_not_change_a_tasks_draws) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_FIXED_DELAY, 0, 100, 0);
    rig->steps[0][0].takes = (GsTakes){GS_TAKES_UNIFORM, .low = 1, .high = 99};
    GsRun alone = rig_history(rig, S)->runs[3];
    rig_submit(rig, EXECUTOR, 0, 50, 10, 0);
    rig->steps[1][0].takes = rig->steps[0][0].takes;
    const GsRun *run = rig_history(rig, S)->runs;
    while (run->task != 0 || run->number != alone.number)
        run++;
    assert_int_equal(run->end, alone.end);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_follow_their_distributions),
        cmocka_unit_test(seed_life_name_run_and_step_each_change_a_draw),
        cmocka_unit_test(another_task_does_not_change_a_tasks_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
