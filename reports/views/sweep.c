#include "reports/views/sweep.h"

#include "reports/views/measures.h"

enum { WEEKS_A_YEAR = 52, FEW_TASKS = 8, MOST_TASKS_SHOWN = 6 };

Checks sweep_checks(const Subject *subject, const GsSweep *sweep) {
    return (Checks){
        subject,       sweep->checks, sweep->check_count, .swept = true, .drawn = sweep->lives > 0,
        .sweep = sweep};
}

bool is_at_risk(const GsTaskSweep *task) {
    return task->harmful_share > 0 || gs_outcome_harmful(task->worst.result.outcome);
}

bool lacks_rate(const GsScenario *scenario, int task) { return scenario->tasks[task].untimed; }

bool any_lacks_rate(const GsScenario *scenario) {
    for (int task = 0; task < (int)scenario->task_count; task++)
        if (lacks_rate(scenario, task))
            return true;
    return false;
}

double yearly(double share, double deploys_per_week) {
    return share * deploys_per_week * WEEKS_A_YEAR;
}

char *sweep_method(const GsSweep *sweep) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "stopped %s from %s to %s",
                    sweep->exact ? "every millisecond" : "at any time",
                    duration_word(sweep->from).text, duration_word(sweep->to).text);
    if (sweep->exact)
        append_item(text, ", ", "exact");
    else
        append_item(text, ", ", "worst cases searched for, shares estimated from %s",
                    count_word(sweep->sampled_stops, "sampled stop").text);
    return g_string_free(text, FALSE);
}

char *shares_text(const double *shares, GsOutcome best) {
    GString *text = g_string_new(NULL);
    for (GsOutcome outcome = GS_KILLED; outcome <= best; outcome++)
        if (shares[outcome] > 0)
            append_item(text, ", ", "%s %s", gs_outcome_name(outcome),
                        share_word(shares[outcome]).text);
    return g_string_free(text, FALSE);
}

char *sweep_replay(const Subject *subject, const GsSweep *sweep, GsInstant stop_at, GsLife life) {
    return replay_command(subject, stop_at, sweep->lives > 0 || life != 1 ? life : GS_NONE);
}

void add_cron_note(Section *section, const GsScenario *scenario) {
    for (size_t i = 0; i < scenario->task_count; i++) {
        if (scenario->tasks[i].trigger != GS_CRON)
            continue;
        g_autoptr(GDateTime) start =
            g_date_time_new_from_unix_utc(scenario->clock_start / GS_SECOND);
        g_autofree char *instant = start ? g_date_time_format_iso8601(start) : NULL;
        section_text(section, TONE_QUIET,
                     "Cron results hold for this clock.start, %s; another start moves them.",
                     instant ? instant : "as written");
        return;
    }
}

// 2 for harm that the scenario does not accept, 1 for other harm, 0 for none.
static int urgency(const SweepView *view, int task) {
    const GsTaskSweep *swept = &view->sweep->tasks[task];
    unsigned outcomes = 1U << swept->worst.result.outcome;
    for (GsOutcome outcome = GS_KILLED; outcome <= GS_IDLE; outcome++)
        outcomes |= swept->share[outcome] > 0 ? 1U << outcome : 0;
    if (outcomes & ~view->allowed[task].outcomes & ((1U << GS_COMPLETED) - 1))
        return 2;
    return swept->harmful_share > 0 ||
           gs_is_risk(view->subject->scenario, task, swept->worst.result.outcome);
}

static int by_risk(const void *left, const void *right, void *data) {
    const SweepView *view = data;
    const GsTaskSweep *a = &view->sweep->tasks[*(const int *)left];
    const GsTaskSweep *b = &view->sweep->tasks[*(const int *)right];
    int order = urgency(view, *(const int *)right) - urgency(view, *(const int *)left);
    if (order == 0)
        order = (a->harmful_share < b->harmful_share) - (a->harmful_share > b->harmful_share);
    return order ? order : a->exercised - b->exercised;
}

// The view keeps a pointer into the result.
static GArray *rank_tasks(SweepView *view, bool verbose) {
    size_t count = view->sweep->task_count;
    GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < (int)count; i++) {
        g_array_append_val(order, i);
        view->alarming += urgency(view, i) == 2;
        view->at_risk += urgency(view, i) > 0;
    }
    g_array_sort_with_data(order, by_risk, view);
    view->order = (const int *)order->data;
    view->shown = verbose || count <= FEW_TASKS ? count : MIN(view->at_risk, MOST_TASKS_SHOWN);
    return order;
}

static void add_measure_sweeps(Section *section, const Subject *subject, const GsSweep *sweep) {
    const GsScenario *scenario = subject->scenario;
    section_heading(section, DEPTH_MAIN, "What a stop costs");
    Table *table = section_table(section, "Per stop", "Mean", "Worst", "Replay", NULL);
    for (size_t i = 0; i < scenario->measure_count; i++) {
        const GsMeasure *measure = &scenario->measures[i];
        const GsMeasureSweep *figures = &sweep->measures[i];
        bool loses = measure->is_loss && figures->worst > 0;
        g_autofree char *key = measure_key(scenario, measure);
        g_autofree char *replay =
            sweep_replay(subject, sweep, figures->worst_at, figures->worst_life);
        table_cell(table, TONE_PLAIN, "%s", key);
        table_cell(table, TONE_PLAIN, "%s", mean_word(measure, figures->mean).text);
        bool is_allowed = measure->at_most != GS_UNSET && figures->worst <= measure->at_most;
        table_cell(table, loses && !is_allowed ? TONE_BAD : TONE_PLAIN, "%s",
                   measure->is_loss ? measure_word(measure, figures->worst).text : "");
        table_cell(table, TONE_PLAIN, "%s", loses ? replay : "")->is_code = true;
    }
}

// Harm that the scenario accepts is no headline: it would read as if a risk had passed.
static char *finding_of(const SweepView *view, Checks checks) {
    const GsScenario *scenario = view->subject->scenario;
    const GsSweep *sweep = view->sweep;
    if (!checks_failed(checks) && checks.count > 0)
        return g_strdup_printf(view->at_risk ? "The longest stop takes %s. "
                                             : "No task is at risk; the longest stop takes %s. ",
                               duration_word(sweep->longest_stop).text);
    GString *finding = g_string_new(NULL);
    g_string_printf(finding, "%zu of %s at risk", view->alarming,
                    count_word((int64_t)sweep->task_count, "task").text);
    for (size_t i = 0; i < scenario->measure_count; i++) {
        const GsMeasure *measure = &scenario->measures[i];
        if (measure->is_loss && sweep->measures[i].worst > 0)
            append_item(finding, "; ", "%s: up to %s %s", scenario->tasks[measure->task].name,
                        measure_word(measure, sweep->measures[i].worst).text, measure->name);
    }
    append_item(finding, "; ", "the longest stop takes %s. ",
                duration_word(sweep->longest_stop).text);
    return g_string_free(finding, FALSE);
}

Section *report_sweep(Report *report, const Subject *subject, const GsSweep *sweep,
                      double deploys_per_week) {
    const GsScenario *scenario = subject->scenario;
    g_autofree char *method = sweep_method(sweep);
    g_autofree Allowed *allowed = allowed_outcomes(scenario, sweep->checks, sweep->check_count);
    SweepView view = {subject, sweep, deploys_per_week, .allowed = allowed};
    G_GNUC_UNUSED g_autoptr(GArray) order = rank_tasks(&view, report->verbose);
    g_autofree char *found = finding_of(&view, sweep_checks(subject, sweep));
    g_autofree char *finding =
        sweep->quantile > 0
            ? g_strdup_printf("%sUnbounded durations are judged up to their %s quantile. ", found,
                              share_word(sweep->quantile).text)
            : g_strdup(found);
    Section *section = subject_section(report, subject, method);
    add_checks(section, sweep_checks(subject, sweep), finding);
    if (sweep->task_count > 0)
        add_shares(section, &view);
    if (scenario->measure_count > 0)
        add_measure_sweeps(section, subject, sweep);
    add_worst_cases(section, &view);
    add_strips(section, &view);
    add_windows(section, &view);
    if (report_wants(report, FORMAT_JSON))
        json_array_append_new(report_list(report, "scenarios"),
                              sweep_json(subject, sweep, deploys_per_week));
    return section;
}
