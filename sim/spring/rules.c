#include "sim/spring/rules.h"

enum { MOST_LINES = 3 };

// A change is listed once for each Boot line that got it, oldest first; later lines all have it.
typedef GsVersion Change[MOST_LINES];

typedef struct {
    const char *name;
    const char *summary;
    Change since;
    Change until;
} Rule;

static const Rule table[GS_RULE_COUNT] = {
    [GS_RULE_WEB_PHASES_LOWERED] =
        {.name = "web-phases-lowered",
         .summary = "The web server stops after a SmartLifecycle of the default phase.",
         .since = {{3, 0, 0}}},
    [GS_RULE_CANCEL_WITHOUT_INTERRUPT] =
        {.name = "cancel-without-interrupt",
         .summary = "Cancelling @Scheduled tasks does not interrupt them.",
         .since = {{2, 7, 16}, {3, 0, 11}, {3, 1, 4}}},
    [GS_RULE_POOLS_JOIN_PHASES] =
        {.name = "pools-join-phases",
         .summary = "A stop phase waits for the running tasks of a pool that has no await.",
         .since = {{3, 2, 0}}},
    [GS_RULE_VIRTUAL_THREADS] =
        {.name = "virtual-threads",
         .summary = "Boot can run tasks on virtual threads, and closes a SimpleAsyncTaskExecutor.",
         .since = {{3, 2, 0}}},
    [GS_RULE_TOMCAT_DESTROYED_LAST] =
        {.name = "tomcat-destroyed-last",
         .summary = "Tomcat's last wait for requests comes after the beans are destroyed.",
         .since = {{3, 2, 0}}},
    [GS_RULE_VIRTUAL_AWAIT_PERIOD] = {.name = "virtual-await-period",
                                      .summary =
                                          "The await period reaches virtual-thread executors.",
                                      .since = {{3, 2, 1}}},
    [GS_RULE_VIRTUAL_DELAY_SURVIVES_EXCEPTION] =
        {.name = "virtual-delay-survives-exception",
         .summary = "On virtual threads, a fixed-delay task goes on after an exception.",
         .since = {{3, 2, 1}}},
    [GS_RULE_EXECUTORS_ACCEPT_AFTER_CLOSE] =
        {.name = "executors-accept-after-close",
         .summary = "Executors accept work after the context has closed.",
         .since = {{3, 2, 3}}},
    [GS_RULE_CLOSE_CANCELS_SCHEDULED] =
        {.name = "close-cancels-scheduled",
         .summary =
             "Closing the context cancels @Scheduled tasks, even on a scheduler that awaits.",
         .since = {{3, 2, 0}},
         .until = {{3, 2, 7}, {3, 3, 1}}},
    [GS_RULE_REQUESTS_OUTLIVE_CONNECTOR] =
        {.name = "requests-outlive-connector",
         .summary = "Requests are interrupted only after the beans are destroyed, and not awaited.",
         .since = {{3, 3, 0}},
         .until = {{3, 3, 1}}},
    [GS_RULE_POOLS_STOP_AFTER_WEB] = {.name = "pools-stop-after-web",
                                      .summary = "Pools stop after the web drain.",
                                      .since = {{3, 4, 0}}},
    [GS_RULE_GRACEFUL_WEB_BY_DEFAULT] = {.name = "graceful-web-by-default",
                                         .summary = "server.shutdown defaults to graceful.",
                                         .since = {{3, 4, 0}}},
    [GS_RULE_VIRTUAL_DELAY_OWN_THREAD] =
        {.name = "virtual-delay-own-thread",
         .summary = "On virtual threads, fixed-delay tasks do not hold up other triggers.",
         .since = {{3, 4, 0}}},
    [GS_RULE_VIRTUAL_DELAY_MISSES_PHASE] =
        {.name = "virtual-delay-misses-phase",
         .summary = "On virtual threads, the stop phase waits for a fixed-delay run only while a "
                    "cron or one-shot is pending.",
         .since = {{3, 4, 0}},
         .until = {{3, 4, 9}, {3, 5, 5}}},
    [GS_RULE_VIRTUAL_WAITS_BEFORE_INTERRUPT] =
        {.name = "virtual-waits-before-interrupt",
         .summary = "Virtual-thread executors wait first and interrupt afterwards.",
         .since = {{3, 4, 9}, {3, 5, 5}}},
    [GS_RULE_EXECUTOR_CREATED_FIRST] =
        {.name = "executor-created-first",
         .summary = "Boot's executor is created first, and so destroyed last.",
         .since = {{3, 5, 0}}},
    [GS_RULE_VIRTUAL_CANCELS_LATE_WORK] =
        {.name = "virtual-cancels-late-work",
         .summary = "Work held back by a concurrency limit is cancelled once the await is over.",
         .since = {{3, 5, 12}, {4, 0, 4}}},
    [GS_RULE_SCHEDULER_PERIOD_KEEPS_MILLIS] =
        {.name = "scheduler-period-keeps-millis",
         .summary = "The scheduler's await period is not cut to whole seconds.",
         .since = {{3, 5, 15}, {4, 0, 7}}},
    [GS_RULE_CONNECTIONS_STOP_IN_PHASE] =
        {.name = "connections-stop-in-phase",
         .summary = "Redis and WebClient connections close in phase 0, before any await.",
         .since = {{3, 2, 0}}},
    [GS_RULE_EXECUTOR_BEANS_ARE_CLOSED] =
        {.name = "executor-beans-are-closed",
         .summary =
             "From Java 19, an ExecutorService bean gets close(), which waits without limit.",
         .since = {{2, 3, 0}},
         .until = {{3, 4, 10}, {3, 5, 6}}},
    [GS_RULE_JETTY_DESTROYED_LAST] =
        {.name = "jetty-destroyed-last",
         .summary = "Jetty's last wait for requests comes after the beans are destroyed.",
         .since = {{3, 2, 0}}},
    [GS_RULE_JMS_GIVES_UP] =
        {.name = "jms-gives-up",
         .summary = "A JMS container stops waiting for a listener that outlasts its interrupt.",
         .since = {{3, 5, 14}, {4, 0, 6}}},
    [GS_RULE_RABBIT_STOPS_ASIDE] =
        {.name = "rabbit-stops-aside",
         .summary = "Simple RabbitMQ containers stop side by side, and not on the closing thread.",
         .since = {{2, 5, 13}, {2, 6, 7}}},
    [GS_RULE_RABBIT_RETURNS_PREFETCH] =
        {.name = "rabbit-returns-prefetch",
         .summary = "A stopping RabbitMQ container returns its prefetched messages unworked.",
         .since = {{2, 7, 14}, {3, 0, 9}, {3, 1, 2}}},
    [GS_RULE_RABBIT_INTERRUPTS] =
        {.name = "rabbit-interrupts",
         .summary = "A simple RabbitMQ container interrupts a listener that outlasts its timeout.",
         .since = {{3, 4, 10}, {3, 5, 6}}},
    [GS_RULE_KAFKA_FOLLOWS_FUTURES] =
        {.name = "kafka-follows-futures",
         .summary = "A Kafka listener that returns a future is acknowledged when that completes.",
         .since = {{3, 3, 0}}},
    [GS_RULE_BINDINGS_STOP_AFTER_WEB] = {.name = "bindings-stop-after-web",
                                         .summary =
                                             "Cloud Stream's consumers stop after the web server.",
                                         .since = {{3, 4, 3}}},
    [GS_RULE_JETTY_INTERRUPTS] =
        {.name = "jetty-interrupts",
         .summary = "Jetty interrupts the requests that are still running when it stops.",
         .since = {{2, 4, 9}, {2, 5, 3}}},
    [GS_RULE_JETTY_WAITS] = {.name = "jetty-waits",
                             .summary =
                                 "Jetty waits for those requests before and after that interrupt.",
                             .since = {{3, 0, 0}}},
    [GS_RULE_SQS_AWAITS_ACKS] = {.name = "sqs-awaits-acks",
                                 .summary =
                                     "An SQS container waits for its pending acknowledgements.",
                                 .since = {{3, 2, 0}}},
};

static bool has_change(GsVersion boot, const Change change) {
    bool has = false;
    for (const GsVersion *first = change; first < change + MOST_LINES && first->major > 0;
         first++) {
        if (first->major == boot.major && first->minor == boot.minor)
            return boot.patch >= first->patch;
        has = boot.major != first->major ? boot.major > first->major : boot.minor > first->minor;
    }
    return has;
}

GsRules gs_rules_of(GsVersion boot) {
    GsRules rules = 0;
    for (int rule = 0; rule < GS_RULE_COUNT; rule++)
        if (has_change(boot, table[rule].since) && !has_change(boot, table[rule].until))
            rules |= (GsRules)1 << rule;
    return rules;
}

const char *gs_rule_name(GsRule rule) { return table[rule].name; }

const char *gs_rule_summary(GsRule rule) { return table[rule].summary; }
