// How often a stop hurts each task, as a table.
#include "reports/views/sweep.h"

static void risk_cell(Table *table, const SweepView *view, int task, const double *shares) {
    double risk = 0;
    for (GsOutcome outcome = GS_KILLED; gs_outcome_harmful(outcome); outcome++)
        risk += gs_is_risk(view->subject->scenario, task, outcome) ? shares[outcome] : 0;
    table_cell(table, risk > 0 ? TONE_PLAIN : TONE_QUIET, "%s", share_word(risk).text);
}

static bool has_both_periods(const GsSweep *sweep) {
    return sweep->from < sweep->steady_from && sweep->steady_from < sweep->to;
}

static Table *shares_table(Section *section, const SweepView *view) {
    Table *table = section_table(section, "Task", "At risk", NULL);
    if (!view->sweep->exact)
        table_column(table, "95%% interval");
    if (has_both_periods(view->sweep)) {
        table_column(table, "First %s", duration_word(view->sweep->steady_from).text);
        table_column(table, "Steady state");
    }
    if (view->deploys_per_week > 0)
        table_column(table, "Losses a year");
    table_column(table, "Outcomes");
    return table;
}

static void add_row_without_rate(Table *table, const GsTaskSweep *task, bool at_risk, Tone tone) {
    table_cell(table, tone, at_risk ? "yes" : "no");
    for (size_t column = 3; column < table->columns; column++)
        table_cell(table, TONE_QUIET, "-");
    table_cell(table, TONE_PLAIN, "%s%s; its rate is unknown", at_risk ? "can be " : "",
               gs_outcome_name(task->worst.result.outcome));
}

static void add_row(Table *table, const SweepView *view, size_t rank) {
    const GsSweep *sweep = view->sweep;
    int index = view->order[rank];
    const GsTaskSweep *task = &sweep->tasks[index];
    Tone tone = rank < view->alarming ? TONE_BAD : rank < view->at_risk ? TONE_PLAIN : TONE_GOOD;
    table_cell(table, TONE_PLAIN, "%s", view->subject->scenario->tasks[index].name);
    if (lacks_rate(view->subject->scenario, index)) {
        add_row_without_rate(table, task, rank < view->at_risk, tone);
        return;
    }
    table_cell(table, tone, "%s", share_word(task->harmful_share).text);
    if (!sweep->exact)
        table_cell(table, TONE_QUIET, "%s to %s", share_word(task->harmful_low).text,
                   share_word(task->harmful_high).text);
    if (has_both_periods(sweep)) {
        risk_cell(table, view, index, task->startup_share);
        risk_cell(table, view, index, task->steady_share);
    }
    if (view->deploys_per_week > 0)
        table_cell(table, TONE_PLAIN, "%s",
                   decimal_word(yearly(task->harmful_share, view->deploys_per_week)).text);
    g_autofree char *shares = shares_text(task->share, GS_IDLE);
    if (!task->exercised)
        table_cell(table, TONE_WARNING, "%s; not exercised: it never started", shares);
    else if (rank < view->at_risk && task->harmful_share == 0)
        table_cell(table, TONE_WARNING, "%s; %s too seldom to measure", shares,
                   gs_outcome_name(task->worst.result.outcome));
    else
        table_cell(table, TONE_PLAIN, "%s", shares);
}

static void add_rows(Section *section, const SweepView *view, size_t from, size_t to) {
    Table *table = from < to ? shares_table(section, view) : NULL;
    for (size_t rank = from; rank < to; rank++)
        add_row(table, view, rank);
}

static void add_count_of_the_rest(Section *section, const SweepView *view) {
    size_t hurt = view->at_risk - MIN(view->shown, view->at_risk);
    size_t safe = view->sweep->task_count - view->shown - hurt;
    g_autoptr(GString) rest = g_string_new(NULL);
    if (hurt > 0)
        append_item(rest, ", ", "%s at risk", count_word((int64_t)hurt, "more task").text);
    if (safe > 0)
        append_item(rest, " and ", "%s at no risk", count_word((int64_t)safe, "task").text);
    section_text(section, TONE_QUIET, "%s; --verbose lists them.", rest->str);
}

void add_shares(Section *section, const SweepView *view) {
    const GsSweep *sweep = view->sweep;
    section_heading(section, DEPTH_MAIN, "Share of stop instants");
    add_rows(section, view, 0, view->shown);
    if (view->shown < sweep->task_count)
        add_count_of_the_rest(section, view);
    if (sweep->to <= sweep->steady_from)
        section_text(section, TONE_QUIET,
                     "The window ends within the first %s after start-up, before steady state.",
                     duration_word(GS_STARTUP_SPAN).text);
    if (any_lacks_rate(view->subject->scenario))
        section_text(section, TONE_QUIET,
                     "A call gets a share%s once its `every` gives a period in place of unknown.",
                     view->deploys_per_week > 0 ? " and a yearly loss" : "");
    if (view->deploys_per_week > 0)
        section_text(
            section, TONE_QUIET, "%s for %s deploys a week, each at any instant of the window.",
            any_lacks_rate(view->subject->scenario) ? "The other tasks' losses are" : "Losses are",
            decimal_word(view->deploys_per_week).text);
    add_cron_note(section, view->subject->scenario);
    if (view->shown < sweep->task_count) {
        section_heading(section, DEPTH_MORE, "The shares of the other tasks");
        add_rows(section, view, view->shown, sweep->task_count);
    }
}
