#include "reports/views/sweep.h"

#include "reports/views/cause.h"
#include "reports/views/measures.h"

enum { WEEKS_A_YEAR = 52, MAX_WORST_CASES = 5 };

Checks sweep_checks(const Subject *subject, const GsSweep *sweep) {
    return (Checks){
        subject,       sweep->checks, sweep->check_count, .swept = true, .drawn = sweep->lives > 0,
        .sweep = sweep};
}

bool is_at_risk(const GsTaskSweep *task) {
    return task->harmful_share > 0 || gs_outcome_harmful(task->worst.result.outcome);
}

double yearly(double share, double deploys_per_week) {
    return share * deploys_per_week * WEEKS_A_YEAR;
}

char *sweep_method(const GsSweep *sweep) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "stopped every %s from %s to %s",
                    sweep->sample_step > 0 ? duration_word(sweep->sample_step).text : "millisecond",
                    duration_word(sweep->from).text, duration_word(sweep->to).text);
    if (sweep->sample_step > 0)
        g_string_append(text, " (sampled: a shorter window can be missed)");
    if (sweep->lives > 0)
        append_item(text, ", ", "estimated from %d drawn %s and the slowest one", sweep->lives,
                    sweep->lives == 1 ? "life" : "lives");
    if (sweep->exact)
        append_item(text, ", ", "exact");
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

char *sweep_replay(const Subject *subject, const GsSweep *sweep, GsInstant stop_at, int life) {
    return replay_command(subject, stop_at, sweep->lives > 0 ? life : GS_NONE);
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

static int by_risk(const void *left, const void *right, void *data) {
    const GsSweep *sweep = data;
    const GsTaskSweep *a = &sweep->tasks[*(const int *)left];
    const GsTaskSweep *b = &sweep->tasks[*(const int *)right];
    if (a->harmful_share != b->harmful_share)
        return a->harmful_share < b->harmful_share ? 1 : -1;
    return is_at_risk(b) - is_at_risk(a);
}

static GArray *riskiest_first(const GsSweep *sweep) {
    GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < (int)sweep->task_count; i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, by_risk, (void *)sweep);
    return order;
}

static void risk_cell(Table *table, const double *shares) {
    double risk = 0;
    for (GsOutcome outcome = GS_KILLED; gs_outcome_harmful(outcome); outcome++)
        risk += shares[outcome];
    table_cell(table, risk > 0 ? TONE_PLAIN : TONE_QUIET, "%s", share_word(risk).text);
}

static bool has_both_periods(const GsSweep *sweep) {
    return sweep->from < sweep->steady_from && sweep->steady_from < sweep->to;
}

static Table *shares_table(Section *section, const GsSweep *sweep, double deploys_per_week) {
    Table *table = section_table(section, "Task", "At risk", NULL);
    if (sweep->lives > 0)
        table_column(table, "95%% interval");
    if (has_both_periods(sweep)) {
        table_column(table, "First %s", duration_word(sweep->steady_from).text);
        table_column(table, "Steady state");
    }
    if (deploys_per_week > 0)
        table_column(table, "Losses a year");
    table_column(table, "Outcomes");
    return table;
}

static void add_shares_row(Table *table, const GsSweep *sweep, const GsTaskSweep *task,
                           double deploys_per_week) {
    table_cell(table, is_at_risk(task) ? TONE_BAD : TONE_GOOD, "%s",
               share_word(task->harmful_share).text);
    if (sweep->lives > 0)
        table_cell(table, TONE_QUIET, "%s to %s", share_word(task->harmful_low).text,
                   share_word(task->harmful_high).text);
    if (has_both_periods(sweep)) {
        risk_cell(table, task->startup_share);
        risk_cell(table, task->steady_share);
    }
    if (deploys_per_week > 0)
        table_cell(table, TONE_PLAIN, "%s",
                   decimal_word(yearly(task->harmful_share, deploys_per_week)).text);
    g_autofree char *shares = shares_text(task->share, GS_IDLE);
    if (!task->exercised)
        table_cell(table, TONE_WARNING, "%s; not exercised: it never started", shares);
    else if (is_at_risk(task) && task->harmful_share == 0)
        table_cell(table, TONE_WARNING, "%s; %s in the slowest life", shares,
                   gs_outcome_name(task->worst.result.outcome));
    else
        table_cell(table, TONE_PLAIN, "%s", shares);
}

static void add_shares(Section *section, const GsScenario *scenario, const GsSweep *sweep,
                       const int *order, double deploys_per_week) {
    section_heading(section, DEPTH_MAIN, "Share of stop instants");
    Table *table = shares_table(section, sweep, deploys_per_week);
    for (size_t i = 0; i < sweep->task_count; i++) {
        table_cell(table, TONE_PLAIN, "%s", scenario->tasks[order[i]].name);
        add_shares_row(table, sweep, &sweep->tasks[order[i]], deploys_per_week);
    }
    if (sweep->to <= sweep->steady_from)
        section_text(section, TONE_QUIET,
                     "The window ends within the first %s after start-up, before steady state.",
                     duration_word(GS_STARTUP_SPAN).text);
    if (deploys_per_week > 0)
        section_text(section, TONE_QUIET,
                     "Losses are for %s deploys a week, each at any instant of the window.",
                     decimal_word(deploys_per_week).text);
    add_cron_note(section, scenario);
}

static void add_measure_sweeps(Section *section, const Subject *subject, const GsSweep *sweep) {
    const GsScenario *scenario = subject->scenario;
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
        table_cell(table, loses ? TONE_BAD : TONE_PLAIN, "%s",
                   measure->is_loss ? measure_word(measure, figures->worst).text : "");
        table_cell(table, TONE_PLAIN, "%s", loses ? replay : "")->is_code = true;
    }
}

static void add_worst_case(Section *section, const Subject *subject, const GsSweep *sweep,
                           int task) {
    const GsWorstCase *worst = &sweep->tasks[task].worst;
    g_autofree char *cause = cause_sentence(subject->scenario, task, &worst->result);
    g_autofree char *doubt = cause_doubt(&worst->result);
    g_autofree char *replay = sweep_replay(subject, sweep, worst->stop_at, worst->life);
    section_text(section, TONE_PLAIN, "%s: %s by a stop at %s: %s%s%s",
                 subject->scenario->tasks[task].name, gs_outcome_name(worst->result.outcome),
                 duration_word(worst->stop_at).text, cause, doubt ? "; this rests on " : "",
                 doubt ? doubt : "");
    section_code(section, replay);
}

static void add_worst_cases(Section *section, const Subject *subject, const GsSweep *sweep,
                            const int *order) {
    for (size_t i = 0; i < sweep->task_count && is_at_risk(&sweep->tasks[order[i]]); i++) {
        if (i == 0)
            section_heading(section, DEPTH_MAIN, "Worst cases");
        if (i == MAX_WORST_CASES)
            section_heading(section, DEPTH_DETAIL, "Worst cases of the other tasks");
        add_worst_case(section, subject, sweep, order[i]);
    }
    g_autofree char *replay =
        sweep_replay(subject, sweep, sweep->longest_stop_at, sweep->longest_stop_life);
    section_heading(section, DEPTH_DETAIL, "The longest stop");
    section_text(section, TONE_PLAIN, "It takes %s, from %s. SIGKILL ends %s of all stops.",
                 duration_word(sweep->longest_stop).text,
                 duration_word(sweep->longest_stop_at).text, share_word(sweep->sigkill_share).text);
    section_code(section, replay);
}

static char *finding_of(const GsScenario *scenario, const GsSweep *sweep) {
    GString *finding = g_string_new(NULL);
    size_t at_risk = 0;
    for (size_t i = 0; i < sweep->task_count; i++)
        at_risk += is_at_risk(&sweep->tasks[i]);
    g_string_printf(finding, "%zu of %s at risk", at_risk,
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
    g_autofree char *finding = finding_of(scenario, sweep);
    g_autoptr(GArray) tasks = riskiest_first(sweep);
    const int *order = (const int *)tasks->data;
    Section *section = subject_section(report, subject, method);

    add_checks(section, sweep_checks(subject, sweep), finding);
    if (sweep->task_count > 0)
        add_shares(section, scenario, sweep, order, deploys_per_week);
    if (scenario->measure_count > 0)
        add_measure_sweeps(section, subject, sweep);
    if (sweep->task_count > 0)
        add_strips(section, scenario, sweep, order);
    add_worst_cases(section, subject, sweep, order);
    add_windows(section, subject, sweep, order);
    if (report_wants(report, FORMAT_JSON))
        json_array_append_new(report_list(report, "scenarios"),
                              sweep_json(subject, sweep, deploys_per_week));
    return section;
}
