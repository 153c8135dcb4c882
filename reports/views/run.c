#include "reports/views/run.h"

#include <inttypes.h>

#include "reports/views/allowed.h"
#include "reports/views/margins.h"
#include "reports/views/measures.h"
#include "reports/views/replicas.h"

Checks run_checks(const Subject *subject, const GsResult *result, const char *replay) {
    return (Checks){subject, result->checks, result->check_count, .replay = replay, .stop = result};
}

static char *replay_of(const Subject *subject, const GsResult *result) {
    return replay_command(subject, result->stop_at - result->turn,
                          result->drawn || result->life != 1 ? result->life : GS_NONE);
}

static char *finding_of(const GsScenario *scenario, const GsResult *result) {
    int counts[GS_UNKNOWN + 1] = {0};
    for (size_t i = 0; i < scenario->task_count; i++)
        counts[result->tasks[i].outcome]++;
    g_autoptr(GString) outcomes = g_string_new(NULL);
    for (GsOutcome outcome = GS_KILLED; outcome < GS_IDLE; outcome++)
        if (counts[outcome] > 0)
            append_item(outcomes, ", ", "%s %s",
                        outcomes->len ? number_word(counts[outcome]).text
                                      : count_word(counts[outcome], "task").text,
                        gs_outcome_name(outcome));
    g_autofree Allowed *allowed = allowed_outcomes(scenario, result->checks, result->check_count);
    int hurt = 0;
    int accepted = 0;
    for (size_t i = 0; i < scenario->task_count; i++) {
        hurt += gs_outcome_harmful(result->tasks[i].outcome);
        accepted += gs_outcome_harmful(result->tasks[i].outcome) && allowed[i].is_asserted;
    }
    if (result->passed && hurt > 0 && accepted == hurt)
        g_string_append(outcomes, ", as expect allows");
    return g_strdup_printf("Exit %d after %s; %s. ", result->exit_code,
                           duration_word(result->exit_at - result->stop_at).text,
                           outcomes->len ? outcomes->str : "no task was affected");
}

static void add_exit_margin(Section *section, const GsScenario *scenario, const GsResult *result) {
    GsDuration spare = thin_exit_margin(scenario, result);
    if (spare != GS_UNSET)
        section_text(section, TONE_QUIET, "The exit has a thin margin of %s against %s.",
                     duration_word(spare).text,
                     spare == result->sigkill - result->exit_at ? "SIGKILL" : "exit-within");
}

// Leaves out the one piece of work that the outcome already speaks of.
static char *counts_text(const GsTaskResult *task) {
    GString *counts = g_string_new(
        task->runs > (task->outcome != GS_IDLE) ? count_word(task->runs, "run").text : "");
    if (task->dropped > (task->outcome == GS_DROPPED))
        append_item(counts, ", ", "%" PRId64 " dropped", task->dropped);
    if (task->rejected > (task->outcome == GS_REJECTED))
        append_item(counts, ", ", "%" PRId64 " rejected", task->rejected);
    if (task->skipped > 0)
        append_item(counts, ", ", "%" PRId64 " skipped", task->skipped);
    if (task->late > 0)
        append_item(counts, ", ", "%s late", duration_word(task->late).text);
    if (task->overlap > 1)
        append_item(counts, ", ", "%" PRId64 " at once", task->overlap);
    return g_string_free(counts, FALSE);
}

static void add_task_row(Table *table, const GsScenario *scenario, int task,
                         const GsTaskResult *result, unsigned allowed) {
    g_autofree char *counts = counts_text(result);
    g_autofree char *cause = cause_sentence(scenario, task, result);
    table_cell(table, TONE_PLAIN, "%s", scenario->tasks[task].name);
    table_cell(table, judged_tone(result->outcome, allowed), "%s", outcome_phrase(result));
    g_autofree char *close = cause_doubt(result);
    g_autofree char *why = close ? g_strdup_printf("%s; this rests on %s", cause, close) : NULL;
    table_cell(table, TONE_PLAIN, *counts ? "%s (%s)" : "%s%s", why ? why : cause, counts);
}

// The worst come first. Tasks of which there is nothing to say share a line.
static void add_tasks(Section *section, const GsScenario *scenario, const GsResult *result) {
    section_heading(section, DEPTH_MAIN, "Tasks");
    g_autofree Allowed *allowed = allowed_outcomes(scenario, result->checks, result->check_count);
    Table *table = NULL;
    g_autoptr(GString) idle = g_string_new(NULL);
    for (GsOutcome outcome = GS_KILLED; outcome <= GS_IDLE; outcome++) {
        for (int i = 0; i < (int)scenario->task_count; i++) {
            const GsTaskResult *task = &result->tasks[i];
            if (task->outcome != outcome)
                continue;
            if (outcome == GS_IDLE && task->runs + task->dropped + task->rejected == 0) {
                append_item(idle, ", ", "%s", scenario->tasks[i].name);
                continue;
            }
            if (!table)
                table = section_table(section, "Task", "Outcome", "Why", NULL);
            add_task_row(table, scenario, i, task, allowed[i].outcomes);
        }
    }
    if (idle->len > 0)
        section_text(section, TONE_QUIET, "idle: %s", idle->str);
}

static json_t *one_run_json(const GsRun *run) {
    json_t *json = json_pack("{so so ss ss*}", "start_ms", json_amount(run->start), "end_ms",
                             json_amount(run->end), "outcome", gs_outcome_name(run->outcome), "by",
                             run->outcome == GS_KILLED ? killed_by(run->reason) : NULL);
    if (run->remaining > 0)
        json_object_set_new(json, "remaining_ms", json_amount(run->remaining));
    return json;
}

static json_t *tasks_json(const GsScenario *scenario, const GsResult *result) {
    json_t *tasks = json_object();
    g_autofree json_t **runs = g_new(json_t *, scenario->task_count);
    for (int i = 0; i < (int)scenario->task_count; i++) {
        const GsTaskResult *task = &result->tasks[i];
        json_t *json = outcome_json(scenario, i, task);
        runs[i] = json_array();
        json_object_update_new(
            json, json_pack("{so so so so so so}", "dropped", json_amount(task->dropped),
                            "rejected", json_amount(task->rejected), "skipped",
                            json_amount(task->skipped), "late_ms", json_amount(task->late),
                            "overlap", json_amount(task->overlap), "runs", runs[i]));
        json_object_set_new(tasks, scenario->tasks[i].name, json);
    }
    for (size_t i = 0; i < result->run_count; i++)
        json_array_append_new(runs[result->runs[i].task], one_run_json(&result->runs[i]));
    return tasks;
}

json_t *run_json(const Subject *subject, const GsResult *result) {
    const GsScenario *scenario = subject->scenario;
    json_t *entry = subject_json(subject);
    g_autofree char *replay = replay_of(subject, result);
    put_checks(entry, run_checks(subject, result, replay));
    json_object_update_new(
        entry,
        json_pack("{so ss? so so s{so so} so so so}", "stop_ms",
                  json_amount(result->stop_at - result->turn), "life",
                  result->drawn || result->life != 1 ? life_word(result->life).text : NULL,
                  "sigterm_ms", json_amount(result->sigterm), "sigkill_ms",
                  json_amount(result->sigkill), "exit", "code", json_amount(result->exit_code),
                  "at_ms", json_amount(result->exit_at), "thin_exit_margin_ms",
                  json_amount(result->exit_at == GS_UNSET ? GS_UNSET
                                                          : thin_exit_margin(scenario, result)),
                  "tasks", tasks_json(scenario, result), "timeline", steps_json(scenario, result)));
    json_object_set_new(entry, "failing_shift_ms",
                        result->failing_shift ? json_integer(result->failing_shift) : json_null());
    for (size_t i = 0; result->measures && i < scenario->measure_count; i++)
        put_measure(entry, scenario, &scenario->measures[i], json_amount(result->measures[i]));
    put_pods(entry, scenario, result);
    return entry;
}

Section *report_run(Report *report, const Subject *subject, const GsResult *result) {
    const GsScenario *scenario = subject->scenario;
    g_autoptr(GString) when = g_string_new(NULL);
    g_string_printf(when, "stopped at %s", duration_word(result->stop_at - result->turn).text);
    if (result->drawn)
        append_item(when, ", ", "drawn durations of life %s", life_word(result->life).text);
    Section *section = subject_section(report, subject, when->str);
    g_autofree char *replay = replay_of(subject, result);
    g_autofree char *finding = finding_of(scenario, result);

    add_checks(section, run_checks(subject, result, replay), finding);
    section_heading(section, DEPTH_DETAIL, "The stop");
    add_timeline(section, scenario, result);
    add_exit_margin(section, scenario, result);
    if (scenario->task_count > 0)
        add_tasks(section, scenario, result);
    add_measures(section, scenario, result->measures);
    add_pods(section, scenario, result);
    section_heading(section, DEPTH_DETAIL, "Who waited for whom");
    add_steps(section, scenario, result);

    if (report_wants(report, FORMAT_JSON))
        json_array_append_new(report_list(report, "scenarios"), run_json(subject, result));
    if (report_wants(report, FORMAT_TRACE))
        section->trace = whole_timeline(scenario, result);
    return section;
}
