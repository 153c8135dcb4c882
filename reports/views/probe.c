#include "reports/views/probe.h"

#include "reports/views/firings.h"

static void clear_message(void *message) { g_free(((ProbeMessage *)message)->text); }

GArray *probe_messages_new(void) {
    GArray *messages = g_array_new(FALSE, FALSE, sizeof(ProbeMessage));
    g_array_set_clear_func(messages, clear_message);
    return messages;
}

static void clear_stranger(void *stranger) { g_free(((ProbeStranger *)stranger)->name); }

static void clear_step(void *step) {
    g_free(((ProbeStep *)step)->what);
    g_free(((ProbeStep *)step)->waited_for);
}

Probe *probe_new(GsDuration tolerance) {
    Probe *probe = g_new0(Probe, 1);
    probe->messages = probe_messages_new();
    probe->differences = g_ptr_array_new_with_free_func(g_free);
    probe->notes = g_ptr_array_new_with_free_func(g_free);
    probe->tolerance = tolerance;
    probe->clock = GS_UNSET;
    probe->strangers = g_array_new(FALSE, FALSE, sizeof(ProbeStranger));
    g_array_set_clear_func(probe->strangers, clear_stranger);
    probe->steps = g_array_new(FALSE, FALSE, sizeof(ProbeStep));
    g_array_set_clear_func(probe->steps, clear_step);
    probe->blind_spots = g_ptr_array_new_with_free_func(g_free);
    return probe;
}

void probe_free(Probe *probe) {
    gs_result_clear(&probe->predicted);
    gs_result_clear(&probe->observed);
    g_array_unref(probe->messages);
    g_ptr_array_unref(probe->differences);
    g_ptr_array_unref(probe->notes);
    g_array_unref(probe->strangers);
    g_array_unref(probe->steps);
    g_ptr_array_unref(probe->blind_spots);
    g_free(probe);
}

void probe_add_stranger(Probe *probe, ProbeStranger stranger) {
    stranger.name = g_strdup(stranger.name);
    g_array_append_val(probe->strangers, stranger);
}

void probe_add_step(Probe *probe, ProbeStep step) {
    step.what = g_strdup(step.what);
    step.waited_for = g_strdup(step.waited_for);
    g_array_append_val(probe->steps, step);
}

GsDuration after_stop(const GsResult *result, GsInstant at) {
    return at == GS_UNSET ? GS_UNSET : at - result->stop_at;
}

static void time_cell(Table *table, const GsResult *result, GsInstant at) {
    table_cell(table, TONE_PLAIN, "%s",
               at == GS_UNSET ? "-" : offset_word(after_stop(result, at)).text);
}

static void exit_cell(Table *table, const GsResult *result) {
    if (result->exit_code == GS_NONE)
        table_cell(table, TONE_WARNING, "unknown");
    else if (result->exit_at == GS_UNSET)
        table_cell(table, TONE_PLAIN, "%d", result->exit_code);
    else
        table_cell(table, TONE_PLAIN, "%d at %s", result->exit_code,
                   offset_word(after_stop(result, result->exit_at)).text);
}

static void task_cell(Table *table, const GsResult *result, int index) {
    const GsTaskResult *task = &result->tasks[index];
    GsInstant end = GS_UNSET;
    for (size_t i = 0; i < result->run_count; i++)
        if (result->runs[i].task == index && result->runs[i].outcome == task->outcome)
            end = MAX(end, result->runs[i].end);
    g_autoptr(GString) text = g_string_new(gs_outcome_name(task->outcome));
    if (end != GS_UNSET && (task->outcome != GS_KILLED || result->exit_at != GS_UNSET))
        g_string_append_printf(text, " at %s", offset_word(after_stop(result, end)).text);
    if (task->runs > 1)
        g_string_append_printf(text, ", %s", count_word(task->runs, "run").text);
    if (task->dropped > (task->outcome == GS_DROPPED))
        g_string_append_printf(text, ", %" G_GINT64_FORMAT " dropped", task->dropped);
    if (task->rejected > (task->outcome == GS_REJECTED))
        g_string_append_printf(text, ", %" G_GINT64_FORMAT " rejected", task->rejected);
    table_cell(table, outcome_tone(task->outcome), "%s", text->str);
}

static void add_sides(Section *section, const GsScenario *scenario, const Probe *probe) {
    const GsResult *predicted = &probe->predicted, *observed = &probe->observed;
    Table *table = section_table(section, "", "predicted", "observed", NULL);
    table_cell(table, TONE_PLAIN, "SIGTERM");
    time_cell(table, predicted, predicted->sigterm);
    time_cell(table, observed, observed->sigterm);
    for (guint i = 0; i < probe->messages->len; i++) {
        const ProbeMessage *message = &g_array_index(probe->messages, ProbeMessage, i);
        if (i > 0 && message->kind == message[-1].kind && !message->kind->is_timeout)
            continue;
        table_cell(table, TONE_PLAIN, "%s", message->kind->meaning);
        time_cell(table, predicted, message->predicted);
        time_cell(table, observed, message->observed);
    }
    table_cell(table, TONE_PLAIN, "exit");
    exit_cell(table, predicted);
    exit_cell(table, observed);
    for (size_t i = 0; i < scenario->task_count; i++) {
        table_cell(table, TONE_PLAIN, "%s", scenario->tasks[i].name);
        task_cell(table, predicted, (int)i);
        task_cell(table, observed, (int)i);
    }
    for (guint i = 0; i < probe->strangers->len; i++) {
        const ProbeStranger *stranger = &g_array_index(probe->strangers, ProbeStranger, i);
        const bool ended = stranger->end != GS_UNSET;
        table_cell(table, TONE_PLAIN, "%s", stranger->name);
        table_cell(table, TONE_WARNING, "not in the scenario");
        table_cell(table, outcome_tone(stranger->outcome), "%s%s%s",
                   gs_outcome_name(stranger->outcome), ended ? " at " : "",
                   ended ? offset_word(after_stop(observed, stranger->end)).text : "");
    }
}

static void span_cell(Table *table, const GsResult *result, ProbeSpan span) {
    if (span.from == GS_UNSET)
        table_cell(table, TONE_PLAIN, "-");
    else
        table_cell(table, span.gave_up ? TONE_WARNING : TONE_PLAIN, "%s from %s%s",
                   duration_word(span.to - span.from).text,
                   offset_word(after_stop(result, span.from)).text,
                   span.gave_up ? ", gave up" : "");
}

static void add_timeline(Section *section, const Probe *probe) {
    if (probe->steps->len == 0)
        return;
    section_heading(section, DEPTH_MAIN, "Where the time went");
    Table *table = section_table(section, "Step", "predicted", "observed", "Work in it", NULL);
    for (guint i = 0; i < probe->steps->len; i++) {
        const ProbeStep *step = &g_array_index(probe->steps, ProbeStep, i);
        table_cell(table, TONE_PLAIN, "%s", step->what);
        span_cell(table, &probe->predicted, step->predicted);
        span_cell(table, &probe->observed, step->observed);
        table_cell(table, TONE_PLAIN, "%s", step->waited_for);
    }
}

static char *replay_prediction(const Subject *subject, const Probe *probe) {
    g_autofree char *replay = replay_command(subject, probe->predicted.stop_at, GS_NONE);
    if (probe->clock == GS_UNSET)
        return g_steal_pointer(&replay);
    g_autofree char *clock = utc_text(probe->clock);
    return g_strdup_printf("%s --set clock.start=%s", replay, clock);
}

static void add_agreement(Section *section, const Subject *subject, const Probe *probe) {
    g_autofree char *replay = replay_prediction(subject, probe);
    for (guint i = 0; i < probe->differences->len; i++) {
        section_text(section, TONE_BAD, "differs: %s", (char *)probe->differences->pdata[i]);
        section_case(section, "as predicted", probe->differences->pdata[i], replay);
    }
    if (probe->differences->len == 0)
        section_case(section, "as predicted", NULL, NULL);
    for (guint i = 0; i < probe->notes->len; i++)
        section_text(section, TONE_WARNING, "%s", (char *)probe->notes->pdata[i]);
    section_text(section, TONE_QUIET, "Times may differ by %s. For the prediction's reasons:",
                 duration_word(probe->tolerance).text);
    section_code(section, replay);
}

Doubts *probe_doubts(const Subject *subject, const Probe *probe) {
    Doubts *doubts = checks_doubts(probe_checks(subject, probe));
    for (size_t i = 0; i < subject->scenario->task_count; i++) {
        const char *name = subject->scenario->tasks[i].name;
        if (probe->observed.tasks[i].outcome == GS_UNKNOWN)
            doubts_raise(doubts, DOUBT_NO_EVIDENCE, name, "%s what became of %s",
                         probe->has_agent ? "neither a line nor a method's name shows"
                                          : "the log does not show",
                         name);
    }
    for (guint i = 0; i < probe->blind_spots->len; i++)
        doubts_raise(doubts, DOUBT_NO_EVIDENCE, "agent", "%s",
                     (char *)probe->blind_spots->pdata[i]);
    return doubts;
}

Verdict probe_verdict(const Subject *subject, const Probe *probe) {
    g_autoptr(Doubts) doubts = probe_doubts(subject, probe);
    bool failed = probe->differences->len > 0 || checks_failed(probe_checks(subject, probe));
    return failed ? VERDICT_FAIL : verdict_under(VERDICT_PASS, doubts);
}

Checks probe_checks(const Subject *subject, const Probe *probe) {
    return (Checks){subject, probe->observed.checks, .count = probe->observed.check_count};
}

static void add_verdict(Section *section, const Subject *subject, const Probe *probe) {
    guint differences = probe->differences->len;
    g_autoptr(Doubts) doubts = probe_doubts(subject, probe);
    Checks checks = probe_checks(subject, probe);
    g_autofree char *tally = checks_tally(checks);
    if (differences > 0)
        section_verdict(section, VERDICT_FAIL, "%s from the prediction. %s",
                        count_word(differences, "difference").text, tally);
    else
        section_verdict(section, probe_verdict(subject, probe), "What was seen is as predicted. %s",
                        tally);
    add_check_results(section, checks);
    add_doubts(section, doubts);
}

static void report_probe(Report *report, const Subject *subject, const Probe *probe,
                         const char *which) {
    g_autofree char *when =
        g_strdup_printf("stopped at %s%s", duration_word(probe->observed.stop_at).text, which);
    Section *section = subject_section(report, subject, when);
    add_sides(section, subject->scenario, probe);
    add_agreement(section, subject, probe);
    add_verdict(section, subject, probe);
    add_timeline(section, probe);
    json_array_append_new(report_list(report, "scenarios"), probe_json(subject, probe));
}

void report_probes(Report *report, const Subject *subject, const GPtrArray *probes) {
    for (guint i = 0; i < probes->len; i++) {
        g_autofree char *which = g_strdup_printf(", try %u of %u", i + 1, probes->len);
        report_probe(report, subject, probes->pdata[i], probes->len > 1 ? which : "");
    }
    if (probes->len > 1)
        report_spread(report, subject, probes);
}
