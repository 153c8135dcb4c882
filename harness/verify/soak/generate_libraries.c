#include "harness/verify/soak/generate_libraries.h"

PoolUse library_scheduler(Draft *draft) {
    SAY(draft, "type: scheduler, library: quartz, ");
    maybe_number(draft, 70, "thread-count", 1, 3);
    maybe_flag(draft, 70, "wait-for-jobs-to-complete-on-shutdown");
    draft->library_scheduler = draft->beans_written + 1;
    return POOL_NONE;
}

bool library_job(Draft *draft) {
    if (!draft->library_scheduler)
        return false;
    SAY(draft, "executor: b%d, ", draft->library_scheduler - 1);
    if (chance(draft, 25)) {
        SAY(draft, "%s, ", ONE_OF(draft, "once: 20ms", "submit: {every: unknown}"));
        return true;
    }
    if (chance(draft, 30))
        SAY(draft, "cron: \"%s\", ", ONE_OF(draft, "* * * ? * *", "0/2 * * * * ?"));
    else
        maybe_time(draft, 100, "fixed-rate", 3, 30);
    maybe_flag(draft, 40, "disallow-concurrent-execution");
    return true;
}

static void jms(Draft *draft) {
    SAY(draft, "library: jms, commit: %s, ", ONE_OF(draft, "on-success", "before-work"));
    maybe_time(draft, 90, "receive-timeout", 3, 15);
}

static void sqs(Draft *draft) {
    SAY(draft, "library: sqs, shutdown-timeout: %ds, ", roll(draft, 0, 1));
    maybe_number(draft, 70, "poll-size", 1, 3);
    maybe_time(draft, 90, "receive-timeout", 3, 15);
    maybe_number(draft, 70, "ack-threshold", 0, 3);
    maybe_time(draft, 90, "ack-interval", 0, 15);
    maybe_time(draft, 90, "ack-shutdown-timeout", 0, 30);
    maybe_flag(draft, 20, ONE_OF(draft, "ordered", "batch", "returns-future"));
}

static void described(Draft *draft) {
    SAY(draft, "library: other, stopped-by: %s, commit: %s, ",
        ONE_OF(draft, "phase", "phase", "hook", "pre-destroy", "never"),
        ONE_OF(draft, "before-work", "record", "batch", "on-success"));
    maybe_time(draft, 70, "shutdown-timeout", 0, 30);
    maybe_number(draft, 50, "poll-size", 1, 5);
    maybe_flag(draft, 50, "interrupts");
    maybe_flag(draft, 40, "stop-blocks");
    maybe_flag(draft, 30, "stop-immediate");
}

void library_consumer(Draft *draft) {
    static void (*const libraries[])(Draft *) = {jms, sqs, described};
    SAY(draft, "consume: {rate: 1/%dms, ", roll(draft, 3, 15) * draft->unit);
    libraries[roll(draft, 0, G_N_ELEMENTS(libraries) - 1)](draft);
    maybe_number(draft, 50, "backlog", 0, 10);
    maybe_number(draft, 50, "concurrency", 1, 3);
    SAY(draft, "}, ");
}
