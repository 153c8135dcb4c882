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

static void maybe_binding(Draft *draft) {
    if (!chance(draft, 30))
        return;
    SAY(draft, "binding: in, ");
    maybe_flag(draft, 30, "anonymous");
}

static void listener_method(Draft *draft) {
    maybe_time(draft, 80, "shutdown-timeout", 0, 30);
    maybe_flag(draft, 30, "acknowledges-first");
    maybe_flag(draft, 30, "returns-future");
    maybe_flag(draft, 30, "batch");
    maybe_flag(draft, 30, "stop-immediate");
    maybe_binding(draft);
}

static void rabbit(Draft *draft) {
    SAY(draft, "library: rabbit, container: %s, commit: %s, ", ONE_OF(draft, "simple", "direct"),
        ONE_OF(draft, "on-success", "manual", "before-work"));
    maybe_number(draft, 80, "prefetch", 1, 5);
    maybe_number(draft, 30, "poll-size", 1, 3);
    maybe_time(draft, 90, "receive-timeout", 3, 15);
    maybe_flag(draft, 50, "requeue");
    listener_method(draft);
}

static void kafka(Draft *draft) {
    SAY(draft, "commit: %s, ", ONE_OF(draft, "batch", "manual", "manual-immediate"));
    maybe_number(draft, 80, "poll-size", 1, 5);
    maybe_flag(draft, 40, "async-acks");
    maybe_flag(draft, 40, "await-futures");
    listener_method(draft);
}

void library_consumer(Draft *draft) {
    static void (*const libraries[])(Draft *) = {rabbit, kafka, jms, sqs, described};
    SAY(draft, "consume: {rate: 1/%dms, ", roll(draft, 3, 15) * draft->unit);
    libraries[roll(draft, 0, G_N_ELEMENTS(libraries) - 1)](draft);
    maybe_number(draft, 50, "backlog", 0, 10);
    maybe_number(draft, 50, "concurrency", 1, 3);
    SAY(draft, "}, ");
}
