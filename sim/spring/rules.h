// Where Spring's behaviour changed between releases: one table of named rules. The rest of the
// simulator asks whether a rule holds and never compares versions.
#pragma once

#include <stdbool.h>

#include "sim/model/version.h"

typedef enum {
    GS_RULE_WEB_PHASES_LOWERED,
    GS_RULE_CANCEL_WITHOUT_INTERRUPT,
    GS_RULE_POOLS_JOIN_PHASES,
    GS_RULE_VIRTUAL_THREADS,
    GS_RULE_TOMCAT_DESTROYED_LAST,
    GS_RULE_VIRTUAL_AWAIT_PERIOD,
    GS_RULE_VIRTUAL_DELAY_SURVIVES_EXCEPTION,
    GS_RULE_EXECUTORS_ACCEPT_AFTER_CLOSE,
    GS_RULE_CLOSE_CANCELS_SCHEDULED,
    GS_RULE_REQUESTS_OUTLIVE_CONNECTOR,
    GS_RULE_POOLS_STOP_AFTER_WEB,
    GS_RULE_GRACEFUL_WEB_BY_DEFAULT,
    GS_RULE_VIRTUAL_DELAY_OWN_THREAD,
    GS_RULE_VIRTUAL_DELAY_MISSES_PHASE,
    GS_RULE_VIRTUAL_WAITS_BEFORE_INTERRUPT,
    GS_RULE_EXECUTOR_CREATED_FIRST,
    GS_RULE_VIRTUAL_CANCELS_LATE_WORK,
    GS_RULE_SCHEDULER_PERIOD_KEEPS_MILLIS,
    GS_RULE_CONNECTIONS_STOP_IN_PHASE,
    GS_RULE_EXECUTOR_BEANS_ARE_CLOSED,
    GS_RULE_JETTY_DESTROYED_LAST,
    GS_RULE_JMS_GIVES_UP,
    GS_RULE_RABBIT_STOPS_ASIDE,
    GS_RULE_RABBIT_RETURNS_PREFETCH,
    GS_RULE_RABBIT_INTERRUPTS,
    GS_RULE_KAFKA_FOLLOWS_FUTURES,
    GS_RULE_BINDINGS_STOP_AFTER_WEB,
    GS_RULE_JETTY_INTERRUPTS,
    GS_RULE_JETTY_WAITS,
    GS_RULE_SQS_AWAITS_ACKS,
    GS_RULE_COUNT,
} GsRule;

_Static_assert(GS_RULE_COUNT <= 8 * sizeof(GsRules), "each rule needs a bit");

static inline bool gs_rule_holds(GsRules rules, GsRule rule) { return (rules >> rule) & 1U; }

GsRules gs_rules_of(GsVersion boot);
const char *gs_rule_name(GsRule rule);
// One sentence on what is true while the rule holds.
const char *gs_rule_summary(GsRule rule);

typedef enum {
    GS_BOOT_KNOWN,
    GS_BOOT_NEWER,     // than any known: modelled as the nearest, which qualifies the verdict
    GS_BOOT_TOO_OLD,   // before 2.3
    GS_BOOT_MALFORMED, // or a line that was never released
} GsBootStatus;

// Reads "3.5" as that line's newest known patch, and "3.1.3" or "2.3.12.RELEASE" exactly.
GsBootStatus gs_boot_parse(const char *text, GsVersion *boot);
// The Framework that ships with that Boot.
GsVersion gs_framework_of(GsVersion boot);
