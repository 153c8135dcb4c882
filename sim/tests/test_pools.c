#include "sim/tests/rig.h"

static int bounded_pool(Rig *rig, int64_t max_size, int64_t capacity, GsRejectionPolicy policy) {
    static const GsAction drain[] = {{GS_DO_SHUTDOWN, 0}, {GS_DO_AWAIT, GS_HOUR}};
    int pool = rig_bean(rig, GS_JDK_POOL);
    rig->beans[pool].pool.max_size = max_size;
    rig->beans[pool].pool.queue_capacity = capacity;
    rig->beans[pool].pool.rejection_policy = policy;
    rig->beans[pool].pool.on_destroy = (GsActions){drain, 2};
    return pool;
}

TEST(each_policy_deals_with_the_offer_that_does_not_fit) {
    static const struct {
        GsRejectionPolicy policy;
        const char *runs;
        int dropped;
        int rejected;
    } rows[] = {
        {GS_ABORT, "0 0-10c, 0 10-20c", 0, 1},
        {GS_DISCARD, "0 0-10c, 0 10-20c", 1, 0},
        {GS_DISCARD_OLDEST, "0 0-10c, 1 10-15c", 0, 0},
        {GS_CALLER_RUNS, "0 0-10c, 1 2-7c, 0 10-20c", 0, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Rig) rig = rig_new("3.5");
        int pool = bounded_pool(rig, 1, 1, rows[i].policy);
        rig_submit(rig, pool, 0, 2, 1, 10);
        rig_submit(rig, pool, 2, 1, 0, 5);
        assert_runs(rig_history(rig, 3), rows[i].runs);
        assert_int_equal(rig->result.tasks[1].dropped, rows[i].dropped);
        assert_int_equal(rig->result.tasks[1].rejected, rows[i].rejected);
        assert_int_equal(rig_run(rig, 3)->tasks[1].rejected, 0);
        assert_int_equal(rig_run(rig, 2)->tasks[1].rejected, rows[i].rejected);
    }
}

TEST(an_extra_thread_takes_work_until_its_keep_alive_ends) {
    g_autoptr(Rig) rig = rig_new("3.5");
    int pool = bounded_pool(rig, 2, 1, GS_ABORT);
    rig->beans[pool].pool.keep_alive = 100;
    rig_submit(rig, pool, 0, 3, 0, 10);
    GsTask *later = rig_submit(rig, pool, 109, 2, 0, 10);
    assert_runs(rig_run(rig, 109), "1 109-119c, 1 109-119c");
    later->first = 110;
    assert_runs(rig_run(rig, 110), "1 110-120c, 1 120-130c");
}

TEST(a_concurrency_limit_blocks_the_caller) {
    g_autoptr(Rig) rig = rig_new("3.5");
    int pool = rig_bean(rig, GS_SIMPLE_EXECUTOR);
    rig->beans[pool].pool.concurrency_limit = 1;
    rig_submit(rig, pool, 0, 5, 1, 10);
    assert_runs(rig_history(rig, 25), "0 0-10c, 0 10-20c, 0 20-25k");
    // The fifth was never offered.
    assert_int_equal(rig->result.tasks[0].dropped, 1);
}

TEST(the_guard_skips_a_run_that_would_overlap) {
    g_autoptr(Rig) rig = rig_new("3.5");
    GsTask *task = rig_task(rig, GS_FIXED_RATE, 0, 60, 90);
    task->async = EXECUTOR;
    assert_int_equal(rig_history(rig, 130)->tasks[0].overlap, 2);
    task->skip_if_running = true;
    assert_runs(rig_history(rig, 130), "0 0-90c, 0 120-210c");
    assert_int_equal(rig->result.tasks[0].skipped, 1);
}

TEST(an_overdue_firing_is_dropped_without_a_count) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_task(rig, GS_ONCE, 0, 0, 100);
    rig_task(rig, GS_FIXED_DELAY, 20, S, 1);
    assert_outcome(rig_run(rig, 19), 1, idle);
    assert_outcome(rig_run(rig, 70), 1, dropped);
    assert_int_equal(rig->result.tasks[1].dropped, 0);
    assert_int_equal(rig->result.tasks[1].late, 50);
    assert_setting(rig, rig->result.tasks[1].cause.setting, "spring.task.scheduling.pool.size");
}

TEST(retries_back_off_from_the_end_of_the_failed_attempt) {
    g_autoptr(Rig) rig = rig_new("3.5");
    GsTask *task = rig_task(rig, GS_ONCE, 0, 0, 1);
    task->fails = GS_FOREVER;
    task->retry = (GsRetry){.attempts = 4, .delay = 10, .multiplier = 3, .max_delay = 50};
    assert_runs(rig_history(rig, S), "0 0-1f, 0 11-12f, 0 42-43f, 0 93-94f");
    assert_outcome(&rig->result, 0, idle);
}

TEST(an_interrupted_attempt_is_not_retried) {
    g_autoptr(Rig) rig = rig_new("2.7");
    GsTask *task = rig_task(rig, GS_ONCE, 0, 0, 100);
    task->retry = (GsRetry){.attempts = 4, .delay = 10, .multiplier = 1, .max_delay = GS_FOREVER};
    assert_runs(rig_run(rig, 5), "0 0-5i");
    assert_int_equal(rig->result.tasks[0].rejected, 0);
}

TEST(endless_work_is_refused_at_a_limit) {
    g_autoptr(Rig) rig = rig_new("3.5");
    GsTask *flood = rig_submit(rig, EXECUTOR, 0, GS_FOREVER, 1, GS_DAY);
    GsRunOptions options = {.stop_at = GS_DAY, .life = 1, .max_events = 1000};
    assert_int_equal(gs_run(&rig->scenario, options, &rig->result), GS_TOO_MUCH_WORK);
    options.max_events = GS_DEFAULT_MAX_EVENTS;
    assert_int_equal(gs_run(&rig->scenario, options, &rig->result), GS_TOO_MUCH_BACKLOG);
    flood->executor = rig_bean(rig, GS_SIMPLE_EXECUTOR);
    assert_int_equal(gs_run(&rig->scenario, options, &rig->result), GS_TOO_MUCH_THREADS);
    rig->steps[0][0].takes.low = 1;
    options.history = true;
    assert_int_equal(gs_run(&rig->scenario, options, &rig->result), GS_TOO_MUCH_LISTED_RUNS);
}

TEST(the_thread_that_has_idled_longest_takes_queued_work) {
    g_autoptr(Rig) rig = rig_new("3.5");
    int pool = bounded_pool(rig, 2, 1, GS_ABORT);
    rig->beans[pool].pool.keep_alive = 100;
    // The threads fall idle at 20 and 50. The first works again, so the second leaves at 150.
    rig_submit(rig, pool, 0, 2, 0, 10);
    rig_submit(rig, pool, 1, 1, 0, 49);
    rig_submit(rig, pool, 60, 1, 0, 10);
    GsTask *later = rig_submit(rig, pool, 149, 2, 0, 10);
    assert_runs(rig_run(rig, 149), "3 149-159c, 3 149-159c");
    later->first = 150;
    assert_runs(rig_run(rig, 150), "3 150-160c, 3 160-170c");
}

TEST(a_run_is_drawn_in_the_lane_that_fell_free_first) {
    g_autoptr(Rig) rig = rig_new("3.5");
    rig_submit(rig, EXECUTOR, 0, 1, 0, 30);
    rig_submit(rig, EXECUTOR, 1, 1, 0, 9);
    rig_submit(rig, EXECUTOR, 15, 1, 0, 5);
    const GsResult *result = rig_history(rig, 40);
    assert_runs(result, "0 0-30c, 1 1-10c, 2 15-20c");
    assert_int_equal(result->runs[0].lane, 0);
    assert_int_equal(result->runs[1].lane, 1);
    assert_int_equal(result->runs[2].lane, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_policy_deals_with_the_offer_that_does_not_fit),
        cmocka_unit_test(an_extra_thread_takes_work_until_its_keep_alive_ends),
        cmocka_unit_test(a_concurrency_limit_blocks_the_caller),
        cmocka_unit_test(the_guard_skips_a_run_that_would_overlap),
        cmocka_unit_test(an_overdue_firing_is_dropped_without_a_count),
        cmocka_unit_test(retries_back_off_from_the_end_of_the_failed_attempt),
        cmocka_unit_test(an_interrupted_attempt_is_not_retried),
        cmocka_unit_test(endless_work_is_refused_at_a_limit),
        cmocka_unit_test(the_thread_that_has_idled_longest_takes_queued_work),
        cmocka_unit_test(a_run_is_drawn_in_the_lane_that_fell_free_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
