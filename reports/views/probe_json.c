// The shape of `run`'s entry, with null for whatever was not seen.
#include "reports/views/firings.h"
#include "reports/views/probe.h"
#include "reports/views/run.h"

static void add_outcome(json_t *object, GsOutcome outcome, GsReason reason) {
    json_object_set_new(object, "outcome", json_text(gs_outcome_name(outcome)));
    if (outcome == GS_KILLED)
        json_object_set_new(object, "by",
                            json_text(reason == GS_BY_SIGKILL ? "sigkill"
                                      : reason == GS_BY_EXIT  ? "exit"
                                                              : NULL));
}

static json_t *task_json(const GsResult *observed, int index) {
    const GsTaskResult *task = &observed->tasks[index];
    json_t *object = json_object(), *runs = json_array();
    add_outcome(object, task->outcome, task->cause.reason);
    json_object_set_new(object, "dropped", json_amount(task->dropped));
    json_object_set_new(object, "rejected", json_amount(task->rejected));
    json_object_set_new(object, "runs", runs);
    for (size_t i = 0; i < observed->run_count; i++) {
        const GsRun *run = &observed->runs[i];
        if (run->task != index)
            continue;
        json_t *entry = json_pack("{soso}", "start_ms", json_amount(run->start), "end_ms",
                                  json_amount(run->end));
        add_outcome(entry, run->outcome, task->cause.reason);
        json_array_append_new(runs, entry);
    }
    return object;
}

static json_t *messages_json(const GArray *messages) {
    json_t *list = json_array();
    for (guint i = 0; i < messages->len; i++) {
        const ProbeMessage *message = &g_array_index(messages, ProbeMessage, i);
        json_array_append_new(list, json_pack("{sssososo}", "kind", message->kind->name, "at_ms",
                                              json_amount(message->observed), "predicted_ms",
                                              json_amount(message->predicted), "text",
                                              json_text(message->text)));
    }
    return list;
}

static json_t *texts_json(const GPtrArray *texts) {
    json_t *list = json_array();
    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(list, json_text(texts->pdata[i]));
    return list;
}

static json_t *strangers_json(const GArray *strangers) {
    json_t *list = json_array();
    for (guint i = 0; i < strangers->len; i++) {
        const ProbeStranger *each = &g_array_index(strangers, ProbeStranger, i);
        json_array_append_new(list, json_pack("{sossso}", "name", json_text(each->name), "outcome",
                                              gs_outcome_name(each->outcome), "end_ms",
                                              json_amount(each->end)));
    }
    return list;
}

static json_t *span_json(ProbeSpan span) {
    return span.from == GS_UNSET ? json_null()
                                 : json_pack("{sososb}", "from_ms", json_amount(span.from), "to_ms",
                                             json_amount(span.to), "gave_up", span.gave_up);
}

static json_t *timeline_rows_json(const GArray *steps) {
    json_t *list = json_array();
    for (guint i = 0; i < steps->len; i++) {
        const ProbeStep *step = &g_array_index(steps, ProbeStep, i);
        json_array_append_new(list, json_pack("{sosososo}", "step", json_text(step->what),
                                              "predicted", span_json(step->predicted), "observed",
                                              span_json(step->observed), "work",
                                              json_text(step->waited_for)));
    }
    return list;
}

json_t *probe_json(const Subject *subject, const Probe *probe) {
    const GsResult *observed = &probe->observed;
    bool agrees = probe->differences->len == 0;
    int64_t code = observed->exit_code == GS_NONE ? GS_UNSET : observed->exit_code;
    g_autofree char *clock = probe->clock == GS_UNSET ? NULL : utc_text(probe->clock);
    json_t *entry = subject_json(subject), *tasks = json_object();
    for (size_t i = 0; i < subject->scenario->task_count; i++)
        json_object_set_new(tasks, subject->scenario->tasks[i].name, task_json(observed, (int)i));
    put_checks(entry, probe_checks(subject, probe));
    g_autoptr(Doubts) doubts = probe_doubts(subject, probe);
    put_doubts(entry, doubts);
    put_verdict(entry, probe_verdict(subject, probe));
    const struct {
        const char *key;
        json_t *value;
    } fields[] = {
        {"stop_ms", json_amount(observed->stop_at)},
        {"sigterm_ms", json_amount(observed->sigterm)},
        {"exit",
         json_pack("{soso}", "code", json_amount(code), "at_ms", json_amount(observed->exit_at))},
        {"tasks", tasks},
        {"messages", messages_json(probe->messages)},
        {"agent", json_boolean(probe->has_agent)},
        {"other_work", strangers_json(probe->strangers)},
        {"steps", timeline_rows_json(probe->steps)},
        {"agrees", json_boolean(agrees)},
        {"differences", texts_json(probe->differences)},
        {"notes", texts_json(probe->notes)},
        {"tolerance_ms", json_amount(probe->tolerance)},
        {"clock_start", json_text(clock)},
        {"predicted", run_json(subject, &probe->predicted)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        json_object_set_new(entry, fields[i].key, fields[i].value);
    return entry;
}
