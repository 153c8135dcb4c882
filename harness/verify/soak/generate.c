#include "harness/verify/soak/generate.h"

int roll(Draft *draft, int least, int most) {
    return g_rand_int_range(draft->dice, least, most + 1);
}

bool chance(Draft *draft, int percent) { return roll(draft, 1, 100) <= percent; }

const char *one_of(Draft *draft, const char *const *choices, size_t count) {
    return choices[roll(draft, 0, (int)count - 1)];
}

void maybe_time(Draft *draft, int percent, const char *key, int least, int most) {
    if (chance(draft, percent))
        SAY(draft, "%s: %dms, ", key, roll(draft, least, most) * draft->unit);
}

void maybe_number(Draft *draft, int percent, const char *key, int least, int most) {
    if (chance(draft, percent))
        SAY(draft, "%s: %d, ", key, roll(draft, least, most));
}

void maybe_flag(Draft *draft, int percent, const char *key) {
    if (chance(draft, percent))
        SAY(draft, "%s: %s, ", key, chance(draft, 50) ? "true" : "false");
}

static void generate_spring(Draft *draft) {
    const char *boot =
        draft->modern
            ? ONE_OF(draft, "3.2.0", "3.2.2", "3.2.6", "3.2", "3.3.0", "3.3", "3.4.8", "3.4",
                     "3.5.4", "3.5", "4.0", "4.1", "4.2")
            : ONE_OF(draft, "2.3", "2.4", "2.5", "2.6", "2.7.15", "2.7", "3.0", "3.1.3", "3.1");
    SAY(draft, "spring: {boot: \"%s\", ", boot);
    maybe_number(draft, 50, "java", 17, 25);
    maybe_time(draft, 50, "exit-takes", 0, 10);
    if (chance(draft, 40))
        SAY(draft, "web-server: %s, ", ONE_OF(draft, "jetty", "undertow", "reactor-netty"));
    if (draft->virtual_threads)
        SAY(draft, "web-threads: %s, ", ONE_OF(draft, "virtual", "platform"));
    SAY(draft, "properties: {%s",
        draft->virtual_threads ? "spring.threads.virtual.enabled: true, " : "");
    maybe_time(draft, 100, "spring.lifecycle.timeout-per-shutdown-phase", 0, 40);
    maybe_number(draft, 50, "spring.task.scheduling.pool.size", 1, 3);
    maybe_flag(draft, 60, "spring.task.scheduling.shutdown.await-termination");
    maybe_time(draft, 60, "spring.task.scheduling.shutdown.await-termination-period", 0, 40);
    maybe_number(draft, 50, "spring.task.execution.pool.core-size", 1, 2);
    maybe_flag(draft, 60, "spring.task.execution.shutdown.await-termination");
    maybe_time(draft, 60, "spring.task.execution.shutdown.await-termination-period", 0, 40);
    maybe_flag(draft, 6, "spring.main.register-shutdown-hook");
    maybe_number(draft, 20, "server.tomcat.threads.max", 1, 3);
    maybe_number(draft, draft->virtual_threads ? 40 : 0,
                 "spring.task.scheduling.simple.concurrency-limit", 1, 2);
    maybe_number(draft, draft->virtual_threads ? 40 : 0,
                 "spring.task.execution.simple.concurrency-limit", 1, 2);
    if (chance(draft, 50))
        SAY(draft, "server.shutdown: %s", ONE_OF(draft, "graceful", "immediate"));
    SAY(draft, "}}\n");
}

static void generate_platform(Draft *draft) {
    const char *kind =
        ONE_OF(draft, "process", "process", "process", "docker", "systemd", "kubernetes", "nomad");
    SAY(draft, "platform: {kind: %s, ", kind);
    maybe_time(draft, 100, "grace", 1, 80);
    maybe_time(draft, 40, "pre-stop", 0, 20);
    maybe_time(draft, 30, "endpoint-lag", 0, 60);
    if (g_str_equal(kind, "kubernetes") && chance(draft, 30))
        SAY(draft, "version: \"1.25\", ");
    if (chance(draft, 6))
        SAY(draft, "%s", ONE_OF(draft, "signal-reaches-jvm: false", "signal-kills-wrapper: true"));
    SAY(draft, "}\n");
}

static void generate_replicas(Draft *draft) {
    SAY(draft, "replicas: {count: %d, ", roll(draft, 1, 3));
    maybe_time(draft, 100, "start-takes", 0, 30);
    SAY(draft, "}\n");
}

static void generate_expectations(Draft *draft, int task_count) {
    SAY(draft, "expect: {");
    maybe_number(draft, 30, "exit-code", 143, 143);
    maybe_time(draft, 60, "exit-within", 0, 40);
    SAY(draft, "tasks: {");
    for (int task = 0; task < task_count; task++) {
        SAY(draft, "t%d: {outcome: %s, ", task,
            ONE_OF(draft, "safe", "[completed, idle]", "[killed, idle]"));
        maybe_time(draft, 60, "late-at-most", 0, 20);
        maybe_number(draft, 30, "runs", 0, 2);
        maybe_number(draft, 30, "dropped", 0, 2);
        maybe_number(draft, 30, "rejected", 0, 2);
        maybe_number(draft, 30, "overlap-at-most", 1, 2);
        SAY(draft, "}, ");
    }
    SAY(draft, "}}\n");
}

char *generate_scenario(guint32 seed, int instants) {
    static const int units[] = {1, 1, 1, 3, 10, 50};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    Draft draft = {
        .dice = dice, .text = g_string_new(NULL), .boot_scheduler = true, .boot_executor = true};
    draft.unit = units[roll(&draft, 0, G_N_ELEMENTS(units) - 1)];
    draft.modern = chance(&draft, 70);
    draft.virtual_threads = draft.modern && chance(&draft, 25);
    draft.drawn = chance(&draft, 15);
    draft.replicas = chance(&draft, 3);
    SAY(&draft, "name: soak %u\nseed: %u\n", seed, seed);
    // Shortly before a whole second, so that crons fire among the other events.
    // Loading a zone's changes costs more than all the rest.
    const char *zone = chance(&draft, 1) ? "Europe/London" : "Z";
    int lead = roll(&draft, 1, 60) * draft.unit;
    SAY(&draft, "clock: {start: \"2025-03-30T00:59:59.%03dZ\", zone: %s}\n", 1000 - MIN(1000, lead),
        zone);
    generate_spring(&draft);
    generate_platform(&draft);
    if (draft.replicas)
        generate_replicas(&draft);
    generate_beans(&draft);
    generate_expectations(&draft, generate_tasks(&draft));
    int from = roll(&draft, 0, 60 * draft.unit);
    int at = from + roll(&draft, 0, instants - 1);
    SAY(&draft, "stop: {at: %dms, between: [%dms, %dms]%s}\n", at, from, from + instants,
        chance(&draft, 4) ? ", signal: kill" : "");
    return g_string_free(draft.text, false);
}
