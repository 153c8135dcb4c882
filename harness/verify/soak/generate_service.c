// Services as people run them: pollers, crons and traffic, whose periods lie far apart.
#include "harness/verify/soak/generate.h"

static void takes(Draft *draft, int most) {
    static const int grains[] = {1, 10, 50, 100};
    int grain = grains[roll(draft, 0, G_N_ELEMENTS(grains) - 1)];
    int takes = MAX(1, roll(draft, 1, most) / grain) * MIN(grain, most);
    if (chance(draft, 10))
        SAY(draft, "takes: [%dms, %dms, %dms], ", takes, 3 * takes, takes / 2);
    else if (chance(draft, 10))
        SAY(draft, "steps: [{takes: %dms}, {takes: %dms, unsafe: half done}], ", takes / 2,
            takes / 3);
    else
        SAY(draft, "takes: %dms, ", takes);
}

static void schedule_options(Draft *draft) {
    if (chance(draft, 20))
        SAY(draft, "async: %s, ", ONE_OF(draft, "mail", "workers"));
    if (chance(draft, 15))
        SAY(draft, "lock: {at-most-for: 2m, at-least-for: %s}, ", ONE_OF(draft, "0s", "0s", "20s"));
    maybe_number(draft, 5, "fails", 1, 3);
}

static void poller(Draft *draft) {
    SAY(draft, "%s: %s, ", ONE_OF(draft, "fixed-delay", "fixed-delay", "fixed-rate"),
        ONE_OF(draft, "1s", "2s", "5s", "7s", "30s", "1m"));
    maybe_time(draft, 30, "initial-delay", 0, 90);
    schedule_options(draft);
    takes(draft, chance(draft, 80) ? 600 : 8000);
}

static void job(Draft *draft) {
    if (chance(draft, 75)) {
        SAY(draft, "cron: \"%s\", zone: %s, ",
            ONE_OF(draft, "0 * * * * *", "0 */5 * * * *", "30 */7 * * * *", "0 0 * * * *",
                   "*/10 * * * * *", "*/5 0-20 * * * *", "0 30 1 * * *", "0 */10 0-1 * * SUN"),
            ONE_OF(draft, "UTC", "Europe/London"));
    } else {
        SAY(draft, "%s: %dm, ", ONE_OF(draft, "fixed-delay", "fixed-rate"), roll(draft, 2, 25));
    }
    schedule_options(draft);
    takes(draft, chance(draft, 50) ? 4000 : 45000);
}

static void one_shot(Draft *draft) {
    SAY(draft, "once: %ds, ", roll(draft, 0, 4000));
    takes(draft, 200000);
}

static void traffic(Draft *draft) {
    int every = roll(draft, 1, 8) * 125;
    if (chance(draft, 40)) {
        SAY(draft, "request: {every: %dms}, ", every);
    } else if (chance(draft, 50)) {
        SAY(draft, "submit: {every: %dms, ", every);
        maybe_number(draft, 30, "count", 1000, 9000);
        SAY(draft, "}, executor: %s, ", ONE_OF(draft, "mail", "workers"));
    } else {
        SAY(draft, "consume: {rate: %d/s, concurrency: %d, commit: %s, ", roll(draft, 1, 7),
            roll(draft, 1, 3), ONE_OF(draft, "auto", "record", "batch"));
        maybe_number(draft, 30, "backlog", 1, 500);
        SAY(draft, "}, ");
        every = 140;
    }
    takes(draft, every);
}

static void settings(Draft *draft) {
    const char *boot = ONE_OF(draft, "2.7", "3.1", "3.3", "3.5", "3.5", "4.0");
    SAY(draft, "spring: {boot: \"%s\", properties: {", boot);
    maybe_number(draft, 70, "spring.task.scheduling.pool.size", 1, 4);
    maybe_time(draft, 50, "spring.lifecycle.timeout-per-shutdown-phase", 1, 30);
    maybe_flag(draft, 40, "spring.task.scheduling.shutdown.await-termination");
    maybe_time(draft, 40, "spring.task.scheduling.shutdown.await-termination-period", 1, 30);
    SAY(draft, "}}\nplatform: {kind: kubernetes, ");
    maybe_time(draft, 100, "grace", 10, 40);
    maybe_time(draft, 25, "pre-stop", 1, 8);
    SAY(draft,
        "}\nbeans:\n  workers: {type: ThreadPoolTaskExecutor, core-pool-size: 2%s}\n"
        "  mail: {type: ThreadPoolTaskExecutor, core-pool-size: 3, await-termination-period: 10s,\n"
        "         wait-for-tasks-to-complete-on-shutdown: true}\n",
        chance(draft, 50) ? ", max-pool-size: 4, queue-capacity: 2, keep-alive: 20s" : "");
}

char *generate_service(guint32 seed) {
    static void (*const kinds[])(Draft *) = {poller, poller, poller,   job,
                                             job,    job,    one_shot, traffic};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    Draft draft = {.dice = dice, .text = g_string_new(NULL), .unit = 1000};
    // London's clocks change an hour after the start.
    SAY(&draft, "name: service %u\nclock: {start: \"%sT00:00:0%dZ\"}\n", seed,
        chance(&draft, 50) ? "2025-03-30" : "2025-10-26", roll(&draft, 0, 9));
    settings(&draft);
    SAY(&draft, "tasks:\n");
    for (int task = roll(&draft, 1, MOST_TASKS + 1); task >= 0; task--) {
        SAY(&draft, "  t%d: {", task);
        kinds[roll(&draft, 0, G_N_ELEMENTS(kinds) - 1)](&draft);
        SAY(&draft, "}\n");
    }
    SAY(&draft, "expect: {");
    maybe_time(&draft, 40, "exit-within", 0, 30);
    SAY(&draft, "tasks: {\"*\": {outcome: %s, ",
        ONE_OF(&draft, "safe", "[completed, idle, rejected]"));
    maybe_time(&draft, 15, "late-at-most", 0, 30);
    maybe_number(&draft, 10, "rejected", 0, 20);
    int from = chance(&draft, 70) ? 0 : roll(&draft, 1, 3600);
    SAY(&draft, "}}}\nstop: {between: [%ds, %ds]}\n", from, from + roll(&draft, 3600, 4 * 3600));
    return g_string_free(draft.text, false);
}
