#include "harness/findings/kafka_checks.h"

#include <inttypes.h>
#include <math.h>

#include "reports/views/words.h"
#include "sim/gracesim.h"

typedef struct {
    const Scenario *scenario;
    const GsScenario *model;
    const GsTask *task;
    const GsConsumer *consumer;
    GPtrArray *findings;
} Subject;

#define REPORT(subject, kind, ...)                                                                 \
    finding_add((subject)->findings, FINDING_##kind, (subject)->task->name,                        \
                (subject)->scenario->task_places[(subject)->consumer->task], __VA_ARGS__)

static bool is_kafka(const Subject *subject) {
    return gs_bean_kind(&subject->model->beans[subject->consumer->bean]) == &gs_kafka;
}

static void check_stop(const Subject *subject) {
    const GsConsumer *consumer = subject->consumer;
    const char *name = subject->task->name;
    if (consumer->stopped_by == GS_STOPPED_NEVER) {
        REPORT(subject, CONSUMER_NEVER_STOPPED, "nothing stops %s, which polls until the JVM halts",
               name);
        return;
    }
    if (consumer->stopped_by == GS_STOPPED_IN_HOOK)
        REPORT(subject, CONSUMER_RACES_SPRING, "a JVM hook stops %s while Spring's hook runs",
               name);
    if (consumer->kind == GS_LOOP && consumer->join == 0)
        REPORT(subject, LOOP_NOT_JOINED, "nothing waits for the loop of %s to end", name);
    const Node *timeout =
        node_at(subject->scenario->tree, "tasks", name, "consume", "shutdown-timeout", NULL);
    if (is_kafka(subject) && node_text(timeout) && consumer->stopped_by == GS_STOPPED_IN_PHASE &&
        !consumer->binding && !consumer->awaits_futures)
        REPORT(subject, CONTAINER_TIMEOUT_UNUSED, "Spring waits %s for %s, and not its own %s",
               duration_word(gs_phase_timeout(subject->model)).text, name,
               duration_word(consumer->join).text);
}

static void check_last_poll(const Subject *subject) {
    const GsConsumer *consumer = subject->consumer;
    int64_t messages = gs_messages_left_to_work(subject->model, subject->task);
    if (messages <= 1 || messages == GS_FOREVER || consumer->stopped_by == GS_STOPPED_NEVER ||
        consumer->join == 0)
        return;
    double poll = MIN(gs_usual_work(subject->task) * (double)messages, (double)GS_FOREVER / 2);
    GsDuration allowance = gs_allowance(subject->model, consumer->task).allowance;
    if (poll <= (double)allowance)
        return;
    if (is_kafka(subject)) {
        Finding *finding =
            REPORT(subject, POLL_OUTLASTS_STOP,
                   "a full poll of %" PRId64 " messages takes %s, and a stop leaves %s %s",
                   messages, duration_word((GsDuration)poll).text, subject->task->name,
                   duration_word(allowance).text);
        if (consumer->batch || consumer->own_factory)
            finding_set_fix(finding, "Lower max.poll.records%s.",
                            consumer->batch
                                ? ""
                                : ", or call setStopImmediate(true) on the container's properties");
    } else if (consumer->prefetch > 0)
        REPORT(subject, PREFETCH_OUTLASTS_STOP,
               "%" PRId64 " prefetched messages take %s, and a stop leaves %s %s", messages,
               duration_word((GsDuration)poll).text, subject->task->name,
               duration_word(allowance).text);
}

static void check_own_timeout(const Subject *subject) {
    const GsConsumer *consumer = subject->consumer;
    double work = gs_usual_work(subject->task);
    if (consumer->stopped_by != GS_STOPPED_IN_PHASE || work <= (double)consumer->join)
        return;
    GsAllowance given = gs_allowance(subject->model, consumer->task);
    g_autofree char *key = gs_setting_key(subject->model, given.cause.setting);
    if (given.cause.setting.kind == GS_SETTING_CONSUMER_STOP &&
        g_str_has_suffix(key, ".shutdown-timeout") && work > (double)given.allowance)
        REPORT(subject, CONTAINER_TIMEOUT_SHORT, "%s takes %s, and its container waits for %s",
               subject->task->name, duration_word((GsDuration)work).text,
               duration_word(consumer->join).text);
}

static void check_commit(const Subject *subject, const GsBean *executor) {
    const GsConsumer *consumer = subject->consumer;
    if (!gs_commits_at_hand_off(subject->model, subject->task)) {
        if (is_kafka(subject) && !consumer->async_acks && !consumer->returns_future)
            REPORT(subject, ACKS_OUT_OF_ORDER, "the threads of %s acknowledge for %s in any order",
                   executor->name, subject->task->name);
    } else if (consumer->commit == GS_COMMIT_AUTO)
        REPORT(subject, AUTO_COMMIT_HAND_OFF,
               "%s commits every %s, whether or not %s has done the work", subject->task->name,
               duration_word(consumer->commit_interval).text, executor->name);
    else
        REPORT(subject, COMMIT_AT_HAND_OFF, "%s commits once it has handed the work to %s",
               subject->task->name, executor->name);
}

static void check_order(const Subject *subject, const GsBean *executor) {
    const GsConsumer *consumer = subject->consumer;
    bool stops_in_phase = gs_rule_holds(subject->model->spring.rules, GS_RULE_POOLS_JOIN_PHASES) &&
                          executor->type == GS_TASK_EXECUTOR && !gs_stops_late(executor);
    bool still_fed = consumer->stopped_by == GS_STOPPED_IN_PHASE
                         ? gs_bean_in_force(subject->model, consumer->bean).phase < executor->phase
                         : consumer->stopped_by != GS_STOPPED_IN_HOOK;
    if (stops_in_phase && still_fed)
        REPORT(subject, EXECUTOR_STOPS_FIRST, "%s still feeds %s during its stop phase",
               subject->task->name, executor->name);
}

static void check_pace(const Subject *subject, const GsBean *executor) {
    double load = gs_consumer_load(subject->model, subject->task);
    if (load > 1)
        REPORT(subject, QUEUE_GROWS, "%s brings %.0f%% of the work that %s can do",
               subject->task->name, ceil(100 * load), executor->name);
}

void check_consumers(const Scenario *scenario, GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    for (size_t i = 0; i < model->task_count; i++) {
        const GsTask *task = &model->tasks[i];
        Subject subject = {scenario, model, task, task->consumer, findings};
        if (!task->consumer)
            continue;
        check_stop(&subject);
        if (task->consumer->anonymous)
            REPORT(&subject, ANONYMOUS_BINDING, "the binding of %s has no group", task->name);
        if (task->executor == GS_NONE) {
            check_last_poll(&subject);
            check_own_timeout(&subject);
            continue;
        }
        GsBean executor = gs_bean_in_force(model, task->executor);
        check_commit(&subject, &executor);
        check_order(&subject, &executor);
        check_pace(&subject, &executor);
    }
}
