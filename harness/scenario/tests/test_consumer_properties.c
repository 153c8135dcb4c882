// Seeded random consumers: a sweep equals a run at every millisecond, and the accounts add up.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <math.h>

#include "harness/scenario/scenario.h"
#include "sim/gracesim.h"

enum { CASES = 300, WINDOW = 400 };

static const char *pick(GRand *random, const char *const *choices) {
    return choices[g_rand_int_range(random, 0, (int)g_strv_length((char **)choices))];
}

#define PICK(...) pick(random, (const char *const[]){__VA_ARGS__, NULL})
#define NUMBER(from, to) g_rand_int_range(random, from, (to) + 1)
#define WRITE(...) g_string_append_printf(text, __VA_ARGS__)

static void write_pool(GRand *random, GString *text) {
    WRITE("  pool: {");
    if (NUMBER(0, 4) == 0) {
        WRITE("type: SimpleAsyncTaskExecutor, concurrency-limit: %d, task-termination-timeout: "
              "%dms}\n",
              NUMBER(1, 3), NUMBER(0, 90));
        return;
    }
    WRITE("core-pool-size: %d, max-pool-size: 3, %s", NUMBER(1, 3),
          PICK("", "queue-capacity: 2, ", "queue-capacity: 0, "));
    WRITE("rejection-policy: %s, ", PICK("abort", "caller-runs", "discard", "discard-oldest"));
    if (NUMBER(0, 1)) {
        WRITE("type: ThreadPoolTaskExecutor, await-termination-period: %dms, ", NUMBER(0, 150));
        WRITE("wait-for-tasks-to-complete-on-shutdown: %s}\n", PICK("true", "false"));
    } else {
        WRITE("type: ThreadPoolExecutor, %s: ", PICK("on-destroy", "on-shutdown-hook"));
        WRITE("[%s, ", PICK("shutdown", "shutdown-now"));
        WRITE("{await: %dms}]}\n", NUMBER(0, 150));
    }
}

static void write_consumer(GRand *random, GString *text, int number) {
    WRITE("  consumer%d:\n    takes: %dms\n", number, NUMBER(0, 70));
    WRITE("%s", PICK("", "    executor: pool\n"));
    WRITE("%s", PICK("", "", "    uses: [store]\n", "    fails: 12\n"));
    WRITE("    consume:\n      rate: %d", NUMBER(1, 3));
    WRITE("/%dms\n", NUMBER(20, 200));
    WRITE("      backlog: %d\n", NUMBER(0, 6));
    WRITE("      poll-size: %d\n", NUMBER(1, 5));
    WRITE("      concurrency: %s\n", PICK("1", "1", "3"));
    WRITE("      commit: %s\n", PICK("auto", "record", "batch"));
    WRITE("      commit-interval: %dms\n", NUMBER(5, 150));
    WRITE("      close-takes: %s\n", PICK("0", "0", "17ms"));
    WRITE("      stop-immediate: %s\n", PICK("false", "false", "true"));
    if (NUMBER(0, 1)) {
        WRITE("      stopped-by: %s\n", PICK("phase", "phase", "hook", "pre-destroy"));
        WRITE("      shutdown-timeout: %dms\n", NUMBER(0, 120));
        return;
    }
    WRITE("      kind: loop\n      stopped-by: %s\n", PICK("never", "hook", "pre-destroy"));
    WRITE("      poll-timeout: %dms\n", NUMBER(10, 90));
    WRITE("      wakeup: %s\n", PICK("true", "false"));
    WRITE("      join: %s\n", PICK("0", "40ms", "130ms"));
    WRITE("      on-error: %s\n", PICK("skip", "exit"));
}

static char *random_text(guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new(NULL);
    WRITE("spring:\n  boot: \"%s\"\n", PICK("2.7", "3.3", "3.5"));
    WRITE("  exit-takes: %s\n", PICK("0", "33ms"));
    WRITE("  properties: {spring.lifecycle.timeout-per-shutdown-phase: %dms}\n", NUMBER(1, 200));
    WRITE("platform: {kind: %s, ", PICK("docker", "systemd"));
    WRITE("grace: %dms, ", NUMBER(60, 500));
    WRITE("pre-stop: %s}\n", PICK("0", "0", "45ms"));
    WRITE("stop: {signal: %s}\n", PICK("term", "term", "term", "term", "kill"));
    WRITE("beans:\n  store: {type: resource, destroy-takes: %s}\n", PICK("0", "21ms"));
    write_pool(random, text);
    WRITE("tasks:\n");
    for (int left = NUMBER(1, 2); left > 0; left--)
        write_consumer(random, text, left);
    return g_string_free(text, FALSE);
}

// Only here does a poll follow the stop in time: an interrupt frees a loop that a throttle blocked,
// and nothing stops that loop.
static char *throttled_text(guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new("spring: {boot: \"3.5\", ");
    WRITE("exit-takes: %dms}\n", NUMBER(20, 200));
    WRITE("beans:\n  pool: {type: SimpleAsyncTaskExecutor, concurrency-limit: 1, ");
    WRITE("task-termination-timeout: %dms}\n", NUMBER(1, 30));
    WRITE("tasks:\n  consumer:\n    executor: pool\n    takes: 1s\n");
    WRITE("    consume:\n      kind: loop\n      backlog: 2\n");
    WRITE("      rate: 1/%dms\n", NUMBER(60, 300));
    WRITE("      commit-interval: %dms\n", NUMBER(20, 400));
    return g_string_free(text, FALSE);
}

static Scenario *parse(const char *text) {
    g_autoptr(Diagnostic) error = NULL;
    Scenario *scenario = scenario_parse("random.yaml", text, strlen(text), (Overrides){0}, &error);
    if (!scenario)
        fail_msg("%s\n%s", diagnostic_text(error), text);
    return scenario;
}

static GsResult run_at(const GsScenario *model, GsInstant at, bool history) {
    GsResult result;
    GsRunOptions options = {at, 1, history, GS_DEFAULT_MAX_EVENTS, false};
    assert_int_equal(gs_run(model, options, &result), GS_OK);
    return result;
}

#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("not so: %s\n%s", #condition, text);                                          \
    } while (0)

static void compare_with_runs(const GsScenario *model, const GsSweep *sweep, const char *text) {
    double shares[2][GS_OUTCOME_COUNT] = {0};
    GsMeasureSweep measures[2 * GS_CONSUMER_MEASURE_COUNT] = {0};
    for (GsInstant at = 0; at < WINDOW; at++) {
        GsResult result = run_at(model, at, false);
        for (size_t task = 0; task < model->task_count; task++)
            shares[task][result.tasks[task].outcome] += 1.0 / WINDOW;
        for (size_t i = 0; i < model->measure_count; i++) {
            measures[i].worst = MAX(measures[i].worst, result.measures[i]);
            measures[i].mean += (double)result.measures[i] / WINDOW;
        }
        gs_result_clear(&result);
    }
    for (size_t task = 0; task < model->task_count; task++)
        for (int outcome = 0; outcome < GS_OUTCOME_COUNT; outcome++)
            REQUIRE(fabs(sweep->tasks[task].share[outcome] - shares[task][outcome]) < 1e-9);
    for (size_t i = 0; i < model->measure_count; i++) {
        REQUIRE(fabs(sweep->measures[i].mean - measures[i].mean) < 1e-9);
        REQUIRE(!model->measures[i].is_loss || sweep->measures[i].worst == measures[i].worst);
    }
}

static void sweep_equals_a_run_at_every_millisecond(G_GNUC_UNUSED void **state) {
    int64_t pieces = 0;
    for (guint32 seed = 1; seed <= CASES; seed++) {
        g_autofree char *text = seed % 6 == 0 ? throttled_text(seed) : random_text(seed);
        g_autoptr(Scenario) scenario = parse(text);
        GsSweepOptions options = {
            .to = WINDOW, .lives = 1, .workers = 1, .max_events = GS_DEFAULT_MAX_EVENTS};
        GsSweep sweep;
        assert_int_equal(gs_sweep(&scenario->model, options, &sweep), GS_OK);
        assert_true(sweep.exact);
        compare_with_runs(&scenario->model, &sweep, text);
        pieces += sweep.pieces;
        gs_sweep_clear(&sweep);
    }
    // Or else the sweep has been a run at every millisecond itself.
    assert_in_range(pieces, CASES, CASES * WINDOW / 2);
}

static void check_accounts(const GsScenario *model, const GsResult *result, int task,
                           const char *text) {
    const GsTask *work = &model->tasks[task];
    const int64_t *figures = &result->measures[(size_t)task * GS_CONSUMER_MEASURE_COUNT];
    int64_t arrived = gs_arrived(&work->consumer->arrivals, result->exit_at);
    int64_t completed = 0;
    for (const GsRun *run = result->runs; run < result->runs + result->run_count; run++)
        completed += run->task == task && run->outcome == GS_COMPLETED;
    int64_t spoilt = result->tasks[task].runs - completed + result->tasks[task].dropped +
                     result->tasks[task].rejected;
    REQUIRE(figures[GS_PROCESSED] == completed);
    REQUIRE(figures[GS_LOST] >= 0 && figures[GS_LOST] + completed <= arrived);
    REQUIRE(figures[GS_REDELIVERED] >= 0 && figures[GS_REDELIVERED] <= completed + spoilt);
    if (work->consumer->kind == GS_LOOP)
        REQUIRE(spoilt <= figures[GS_LOST] + figures[GS_REDELIVERED]);
    else if (work->executor == GS_NONE && work->fails == 0 && work->steps->uses.count == 0)
        REQUIRE(figures[GS_LOST] == 0);
}

static void every_message_is_accounted_for(G_GNUC_UNUSED void **state) {
    for (guint32 seed = 1; seed <= 10 * CASES; seed++) {
        g_autofree char *text = random_text(seed);
        g_autoptr(Scenario) scenario = parse(text);
        GsResult result = run_at(&scenario->model, seed % 900, true);
        for (int task = 0; task < (int)scenario->model.task_count; task++)
            check_accounts(&scenario->model, &result, task, text);
        gs_result_clear(&result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweep_equals_a_run_at_every_millisecond),
        cmocka_unit_test(every_message_is_accounted_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
