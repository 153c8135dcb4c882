#include "reports/views/cause.h"

#include <inttypes.h>

// In the texts, {} stands for the cause's bean and for its margin.
static const struct {
    const char *name;
    const char *what;
    const char *margin;
} reasons[] = {
    [GS_NOTHING_IN_FLIGHT] = {"nothing-in-flight", "nothing was in flight", NULL},
    [GS_BY_SIGKILL] = {"sigkill", NULL, "needed {} more"},
    [GS_BY_EXIT] = {"exit", NULL, "needed {} more"},
    [GS_BY_SHUTDOWN_NOW] = {"shutdown-now", "{} interrupted its threads", "needed {} more"},
    [GS_BY_CANCEL] = {"cancel", "it was cancelled with an interrupt", "needed {} more"},
    [GS_THREW] = {"threw", "it threw, as its \"fails\" key says", NULL},
    [GS_BEAN_CLOSED] = {"bean-closed", "{} was closed under it", "needed it {} longer"},
    [GS_DISCONNECTED] = {"disconnected", "{} closed its client's connection",
                         "needed it {} longer"},
    [GS_HAND_OFF_REFUSED] = {"hand-off-refused", "{} refused the work that it handed over", NULL},
    [GS_AWAITED_WORK_FAILED] = {"awaited-work-failed",
                                "work that it waited for on {} was cut short", NULL},
    [GS_DROPPED_BY_SHUTDOWN] = {"dropped-by-shutdown", "{} drops delayed tasks when it shuts down",
                                "was due in {}"},
    [GS_DROPPED_BY_SHUTDOWN_NOW] = {"dropped-by-shutdown-now", "{} emptied its queue",
                                    "was due in {}"},
    [GS_DROPPED_BY_CANCEL] = {"dropped-by-cancel", "cancelled while it waited on {}",
                              "was due in {}"},
    [GS_DROPPED_AT_HALT] = {"dropped-at-halt", "still waiting on {} when the process ended",
                            "was due in {}"},
    [GS_OVERDUE_WHEN_CANCELLED] = {"overdue-when-cancelled",
                                   "overdue, and still waiting for a thread of {}", NULL},
    [GS_QUEUE_FULL] = {"queue-full", "{} was full", NULL},
    [GS_ALREADY_SHUT_DOWN] = {"already-shut-down", "{} no longer took work", NULL},
    [GS_IN_TIME] = {"in-time", NULL, "ended with {} to spare"},
};

const char *killed_by(GsReason reason) {
    return reason == GS_BY_SIGKILL || reason == GS_BY_EXIT ? reasons[reason].name : NULL;
}

const char *outcome_phrase(const GsTaskResult *result) {
    if (result->outcome != GS_KILLED || !killed_by(result->cause.reason))
        return gs_outcome_name(result->outcome);
    return result->cause.reason == GS_BY_EXIT ? "killed at JVM exit" : "killed by SIGKILL";
}

// Work that was already due when it was dropped has no margin to speak of.
static bool has_margin(const GsTaskResult *result) {
    const GsCause *cause = &result->cause;
    return reasons[cause->reason].margin && cause->margin != GS_UNSET &&
           cause->margin < GS_FOREVER / 2 && (result->outcome != GS_DROPPED || cause->margin < 0);
}

bool has_thin_margin(const GsTaskResult *result) {
    return has_margin(result) && ABS(result->cause.margin) < GS_THIN_MARGIN;
}

static const char *cost_of(const GsTask *task, const GsTaskResult *result) {
    if (!result->harmed)
        return NULL;
    const char *unsafe = result->harmed_step >= 0 ? task->steps[result->harmed_step].unsafe : NULL;
    return unsafe ? unsafe : task->cost;
}

static void append_filled(GString *sentence, const char *text, const char *value) {
    g_autofree char *part = filled(text, value);
    g_string_append(sentence, part);
}

static void append_margin(GString *sentence, const GsTask *task, const GsCause *cause) {
    if (cause->number > 0)
        append_item(sentence, "; ", "%s %" PRId64 " ", task->retry.attempts > 1 ? "attempt" : "run",
                    cause->number);
    else
        append_item(sentence, "; ", "it ");
    append_filled(sentence, reasons[cause->reason].margin, duration_word(ABS(cause->margin)).text);
}

static void append_step(GString *sentence, const GsTask *task, int step) {
    if (step < 0 || task->step_count < 2)
        return;
    if (task->steps[step].name)
        append_item(sentence, ", ", "cut in step \"%s\"", task->steps[step].name);
    else
        append_item(sentence, ", ", "cut in step %d", step + 1);
}

char *setting_clause(const GsScenario *scenario, const GsCause *cause) {
    g_autofree char *key = gs_setting_key(scenario, cause->setting);
    if (!key)
        return NULL;
    if (cause->allowed == GS_UNSET || cause->allowed >= GS_FOREVER)
        return g_strdup_printf("decided by %s", key);
    return g_strdup_printf("%s gave it %s", key, duration_word(cause->allowed).text);
}

char *cause_sentence(const GsScenario *scenario, int task, const GsTaskResult *result) {
    const GsCause *cause = &result->cause;
    g_autoptr(GString) sentence = g_string_new(NULL);
    if (reasons[cause->reason].what)
        append_filled(sentence, reasons[cause->reason].what,
                      cause->bean == GS_NONE ? "its pool" : gs_bean_name(scenario, cause->bean));
    if (has_margin(result))
        append_margin(sentence, &scenario->tasks[task], cause);
    else if (cause->reason == GS_IN_TIME)
        g_string_append(sentence, "it ran to its end");
    if (result->outcome <= GS_FAILED)
        append_step(sentence, &scenario->tasks[task], cause->step);
    g_autofree char *setting = setting_clause(scenario, cause);
    if (setting)
        append_item(sentence, "; ", "%s", setting);
    const char *cost = cost_of(&scenario->tasks[task], result);
    if (cost)
        append_item(sentence, "; ", "cost: %s", cost);
    else if (!result->harmed && result->outcome <= GS_INTERRUPTED)
        append_item(sentence, "; ", "a cut in this step does no harm");
    return unwrapped(sentence->str);
}

const char *doubt_name(const GsTaskResult *result) {
    if (result->cause.race)
        return "race";
    return has_thin_margin(result) ? "thin margin" : NULL;
}

char *cause_doubt(const GsTaskResult *result) {
    if (result->cause.race)
        return g_strdup("a race, which a real JVM can decide either way; the worse side is shown");
    if (has_thin_margin(result))
        return g_strdup_printf("a thin margin of %s; a real JVM could go the other way",
                               duration_word(ABS(result->cause.margin)).text);
    return NULL;
}

json_t *outcome_json(const GsScenario *scenario, int task, const GsTaskResult *result) {
    const GsCause *cause = &result->cause;
    g_autofree char *key = gs_setting_key(scenario, cause->setting);
    g_autofree char *sentence = cause_sentence(scenario, task, result);
    json_t *why =
        json_pack("{ss so so so so sb sb so}", "reason", reasons[cause->reason].name, "bean",
                  json_text(cause->bean == GS_NONE ? NULL : gs_bean_name(scenario, cause->bean)),
                  "setting", json_text(key), "allowed_ms", json_amount(cause->allowed), "margin_ms",
                  json_amount(has_margin(result) ? cause->margin : GS_UNSET), "thin_margin",
                  has_thin_margin(result), "race", cause->race, "text", json_text(sentence));
    bool has_cause = result->outcome != GS_UNKNOWN;
    json_t *json =
        json_pack("{ss ss* sb ss* sO?}", "outcome", gs_outcome_name(result->outcome), "by",
                  killed_by(cause->reason), "harmed", result->harmed, "cost",
                  cost_of(&scenario->tasks[task], result), "cause", has_cause ? why : NULL);
    json_decref(why);
    return json;
}
