#include "harness/verify/soak/generate_libraries.h"
#include "harness/verify/soak/generate_work.h"

enum { BOOT_POOL = -1, NO_POOL = -2 };

// One that can serve; a timer also takes plain work, though seldom here.
static int pick_pool(Draft *draft, bool timed, bool jdk_timer_will_do) {
    int choices[MOST_BEANS + 1];
    int count = 0;
    for (int bean = 0; bean < draft->bean_count; bean++) {
        PoolUse use = draft->uses[bean];
        bool timer = use == POOL_SCHEDULER || (use == POOL_JDK_TIMER && jdk_timer_will_do);
        if (timed ? timer : use == POOL_EXECUTOR || use == POOL_SCHEDULER)
            choices[count++] = bean;
    }
    if (timed ? draft->boot_scheduler : draft->boot_executor)
        choices[count++] = BOOT_POOL;
    return count > 0 ? choices[roll(draft, 0, count - 1)] : NO_POOL;
}

// Returns whether it is a JDK timer.
static bool name_pool(Draft *draft, const char *key, bool timed, bool jdk_timer_will_do) {
    int pool = pick_pool(draft, timed, jdk_timer_will_do);
    g_assert(pool != NO_POOL);
    if (pool == BOOT_POOL) {
        SAY(draft, "%s: %s, ", key, timed ? "taskScheduler" : "applicationTaskExecutor");
        return false;
    }
    SAY(draft, "%s: b%d, ", key, pool);
    return draft->uses[pool] == POOL_JDK_TIMER;
}

static void takes(Draft *draft, int most) {
    int low = roll(draft, 0, most) * draft->unit;
    int high = low + roll(draft, 1, most) * draft->unit;
    switch (roll(draft, 0, draft->drawn ? 7 : 4)) {
    case 4:
        SAY(draft, "takes: [%dms, %dms], ", high, low);
        break;
    case 5:
        SAY(draft, "takes: {min: %dms, max: %dms}, ", low, high);
        break;
    case 6:
        SAY(draft, "takes: {median: %dms, p99: %dms}, ", low + 1, high + 1);
        break;
    case 7:
        SAY(draft, "takes: {samples: [%dms, %dms]}, ", low, high);
        break;
    default:
        SAY(draft, "takes: %dms, ", low);
    }
}

static void step(Draft *draft, int most) {
    takes(draft, most);
    maybe_flag(draft, 40, "interruptible");
    if (draft->bean_count > 0 && chance(draft, 30))
        SAY(draft, "uses: [b%d], ", roll(draft, 0, draft->bean_count - 1));
}

static void body(Draft *draft, const HandOffs *plan, int task) {
    int most = chance(draft, 50) ? 8 : 40;
    if (chance(draft, 70)) {
        step(draft, most);
        say_hand_offs(draft, plan, task);
        return;
    }
    SAY(draft, "steps: [");
    int count = roll(draft, 1, 3);
    int calling = roll(draft, 0, count - 1);
    for (int i = 0; i < count; i++) {
        SAY(draft, "{");
        step(draft, most / 2);
        if (i == calling)
            say_hand_offs(draft, plan, task);
        SAY(draft, "%s}, ", chance(draft, 30) ? "unsafe: half done" : "");
    }
    SAY(draft, "], ");
}

static void periodic(Draft *draft) {
    if (chance(draft, 60) && library_job(draft))
        return;
    const char *trigger =
        ONE_OF(draft, "fixed-delay", "fixed-delay", "fixed-rate", "fixed-rate", "cron");
    bool cron = g_str_equal(trigger, "cron");
    if (cron) {
        SAY(draft, "cron: \"%s\", ", ONE_OF(draft, "* * * * * *", "*/2 * * * * *", "0 0 2 * * *"));
    } else {
        maybe_time(draft, 100, trigger, 3, 30);
        maybe_time(draft, 60, "initial-delay", 0, 30);
    }
    bool direct = name_pool(draft, "executor", true, !cron);
    if (!direct && chance(draft, 30)) {
        name_pool(draft, "async", false, false);
        maybe_flag(draft, 40, "skip-if-running");
    }
    if (!direct && chance(draft, draft->replicas ? 70 : 8)) {
        SAY(draft, "lock: {");
        maybe_time(draft, 100, "at-most-for", 10, 60);
        maybe_time(draft, 50, "at-least-for", 0, 10);
        SAY(draft, "}, ");
    }
    if (draft->bean_count > 0 && chance(draft, 10))
        SAY(draft, "cancelled-with: b%d, ", roll(draft, 0, draft->bean_count - 1));
    maybe_number(draft, 15, "fails", 1, 3);
}

static void once(Draft *draft) {
    maybe_time(draft, 100, "once", 0, 80);
    name_pool(draft, "executor", true, true);
    if (chance(draft, 40)) {
        maybe_repeats(draft, 30);
        return;
    }
    SAY(draft, "fails: %s, retry: {", ONE_OF(draft, "always", "1", "2"));
    if (chance(draft, 50)) {
        int first = roll(draft, 0, 30) * draft->unit;
        SAY(draft, "delays: [%dms, %dms]", first, roll(draft, 0, 30) * draft->unit);
    } else {
        maybe_number(draft, 100, "attempts", 2, 6);
        maybe_time(draft, 100, "delay", 1, 10);
        maybe_number(draft, 60, "multiplier", 1, 3);
        maybe_time(draft, 50, "max-delay", 10, 40);
    }
    SAY(draft, "}, ");
}

static void offers(Draft *draft, const char *trigger) {
    bool endless = chance(draft, 40);
    SAY(draft, "%s: {", trigger);
    if (chance(draft, 10)) {
        SAY(draft, "every: unknown}, ");
        return;
    }
    maybe_time(draft, 70, "at", 0, 50);
    maybe_number(draft, endless ? 0 : 100, "count", 1, 8);
    maybe_time(draft, endless ? 100 : 60, "every", endless ? 3 : 0, 15);
    SAY(draft, "}, ");
}

static void name_executor(Draft *draft) {
    if (chance(draft, 10))
        SAY(draft, "executor: %s, ", ONE_OF(draft, "common-pool", "new-thread"));
    else
        name_pool(draft, "executor", false, false);
}

static void submit(Draft *draft) {
    offers(draft, "submit");
    name_executor(draft);
}

static void at_start(Draft *draft) {
    SAY(draft, "at-start: true, %s", chance(draft, 20) ? "library: batch, " : "");
}

static void at_stop(Draft *draft) { say_point(draft, "at-stop"); }

static void handed_off(Draft *draft, bool delayed) {
    if (!delayed && chance(draft, 20)) {
        submit(draft);
        return;
    }
    SAY(draft, "handed-off: true, ");
    if (delayed) {
        name_pool(draft, "executor", true, true);
        maybe_repeats(draft, 50);
    } else {
        name_executor(draft);
    }
}

static void endless_worker(Draft *draft, const HandOffs *plan, int task) {
    SAY(draft, "submit: {}, loop: true, ");
    name_executor(draft);
    maybe_time(draft, 100, "takes", 3, 20);
    maybe_flag(draft, 40, "interruptible");
    maybe_stop_flag(draft, 70);
    say_hand_offs(draft, plan, task);
}

static void request(Draft *draft) { offers(draft, "request"); }

static void consume(Draft *draft) {
    if (chance(draft, 50)) {
        library_consumer(draft);
        if (chance(draft, 30))
            name_pool(draft, "executor", false, false);
        return;
    }
    bool loop = chance(draft, 50);
    bool automatic = chance(draft, 50);
    SAY(draft, "consume: {kind: %s, rate: 1/%dms, ", loop ? "loop" : "container",
        roll(draft, 3, 15) * draft->unit);
    SAY(draft, "commit: %s, ", automatic ? "auto" : ONE_OF(draft, "record", "batch"));
    maybe_time(draft, automatic ? 100 : 0, "commit-interval", 3, 30);
    maybe_number(draft, 50, "backlog", 0, 10);
    maybe_number(draft, 70, "poll-size", 1, 5);
    maybe_number(draft, 30, "concurrency", 1, 2);
    maybe_flag(draft, 30, "stop-immediate");
    if (loop && chance(draft, 70)) {
        SAY(draft, "stopped-by: %s, ", ONE_OF(draft, "hook", "pre-destroy"));
        maybe_time(draft, 70, "join", 0, 30);
        maybe_time(draft, 70, "poll-timeout", 3, 15);
        maybe_flag(draft, 50, "wakeup");
    }
    SAY(draft, "}, ");
    if (chance(draft, 50))
        name_pool(draft, "executor", false, false);
}

int generate_tasks(Draft *draft) {
    static void (*const triggers[])(Draft *) = {periodic, periodic, periodic, periodic, once,
                                                once,     submit,   submit,   request,  at_start,
                                                at_stop,  at_stop,  consume};
    int count = roll(draft, 1, MOST_TASKS);
    HandOffs plan = plan_hand_offs(draft, count);
    SAY(draft, "tasks:\n");
    for (int task = 0; task < count; task++) {
        SAY(draft, "  t%d: {", task);
        if (plan.giver[task] < 0 && chance(draft, 5)) {
            endless_worker(draft, &plan, task);
        } else {
            void (*trigger)(Draft *) = triggers[roll(draft, 0, (int)G_N_ELEMENTS(triggers) - 1)];
            if (plan.giver[task] >= 0)
                handed_off(draft, plan.delayed[task]);
            else
                trigger(draft);
            if (plan.giver[task] >= 0 || trigger == periodic || trigger == once ||
                trigger == submit)
                maybe_cancel(draft, 10);
            else if (trigger == at_stop)
                maybe_awaits(draft, 50, task, count);
            maybe_stop_flag(draft, 15);
            body(draft, &plan, task);
        }
        SAY(draft, "}\n");
    }
    return count;
}
