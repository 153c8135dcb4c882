#include "reports/views/comparison.h"

enum { MAX_SIDE_BY_SIDE = 7 };

static void entry_cell(Table *table, const Comparison *comparison, const Row *row, size_t column) {
    Trend trend = row->entries[column].trend;
    g_autofree char *text = entry_text(comparison, row, column);
    if (trend >= TREND_BETTER)
        table_cell(table, trend_tone(trend), "%s (%s)", text, trend_name(trend));
    else
        table_cell(table, row->trend == TREND_SAME ? TONE_QUIET : TONE_PLAIN, "%s", text);
}

static void stop_cell(Table *table, const Column *column) {
    Word longest = duration_word(column->sweep.longest_stop);
    if (column->stop)
        table_cell(table, TONE_PLAIN, "%d after %s", column->stop->exit_code, longest.text);
    else if (column->sweep.sigkill_share > 0)
        table_cell(table, TONE_PLAIN, "%s, SIGKILL %s", longest.text,
                   share_word(column->sweep.sigkill_share).text);
    else
        table_cell(table, TONE_PLAIN, "%s", longest.text);
}

static void verdict_cell(Table *table, const Column *column) {
    Verdict verdict = column_verdict(column);
    table_cell(table, verdict_tone(verdict), "%s", verdict_label(verdict));
}

static const char *stop_title(const Comparison *comparison) {
    return comparison->columns[0].stop ? "Exit" : "Longest stop";
}

static void add_side_by_side(Section *section, const Comparison *comparison) {
    Table *table = section_table(section, "Task", NULL);
    for (size_t column = 0; column < comparison->count; column++)
        table_column(table, "%s", comparison->columns[column].label);
    for (guint i = 0; i < comparison->rows->len; i++) {
        const Row *row = comparison->rows->pdata[i];
        table_cell(table, TONE_PLAIN, "%s", row->name);
        for (size_t column = 0; column < comparison->count; column++)
            entry_cell(table, comparison, row, column);
    }
    table_cell(table, TONE_QUIET, "%s", stop_title(comparison));
    for (size_t column = 0; column < comparison->count; column++)
        stop_cell(table, &comparison->columns[column]);
    table_cell(table, TONE_QUIET, "Its `expect`");
    for (size_t column = 0; column < comparison->count; column++)
        verdict_cell(table, &comparison->columns[column]);
}

// With one instant, how many tasks are hurt; else the largest share at risk of any task.
static double risk_of(const Column *column) {
    double risk = 0;
    for (size_t i = 0; i < column->sweep.task_count; i++) {
        double share = column->sweep.tasks[i].harmful_share;
        risk = column->stop ? risk + share : MAX(risk, share);
    }
    return risk;
}

static Cell *risk_cell(Table *table, const Column *column) {
    double risk = risk_of(column);
    return table_cell(table, risk > 0 ? TONE_PLAIN : TONE_GOOD, "%s",
                      column->stop ? decimal_word(risk).text : share_word(risk).text);
}

static const char *risk_title(const Comparison *comparison) {
    return comparison->columns[0].stop ? "Tasks hurt" : "Largest share at risk";
}

static void trend_cell(Table *table, const Comparison *comparison, size_t column, Trend trend) {
    int count = 0;
    for (guint i = 0; i < comparison->rows->len; i++)
        count += ((Row *)comparison->rows->pdata[i])->entries[column].trend == trend;
    table_cell(table, count > 0 ? trend_tone(trend) : TONE_QUIET, "%d", count);
}

static void add_variant_rows(Section *section, const Comparison *comparison) {
    Table *table = section_table(section, "Variant", "Worse", "Better", risk_title(comparison),
                                 stop_title(comparison), "Its `expect`", NULL);
    for (size_t i = 0; i < comparison->count; i++) {
        const Column *column = &comparison->columns[i];
        table_cell(table, TONE_PLAIN, "%s", column->label);
        trend_cell(table, comparison, i, TREND_WORSE);
        trend_cell(table, comparison, i, TREND_BETTER);
        risk_cell(table, column);
        stop_cell(table, column);
        verdict_cell(table, column);
    }
}

static void add_heat_map(Section *section, const Comparison *comparison) {
    const Axis *down = &comparison->axes[0];
    const Axis *across = &comparison->axes[1];
    double hottest = 0;
    for (size_t i = 1; i < comparison->count; i++)
        hottest = MAX(hottest, risk_of(&comparison->columns[i]));
    section_heading(section, DEPTH_MAIN, "Heat map");
    section_text(section, TONE_QUIET, "%s, with %s down and %s across.", risk_title(comparison),
                 down->key, across->key);
    Table *table = section_table(section, NULL);
    table_column(table, "%s \\ %s", down->label, across->label);
    for (char **value = across->values; *value; value++)
        table_column(table, "%s", *value);
    const Column *column = &comparison->columns[1];
    for (char **value = down->values; *value; value++) {
        table_cell(table, TONE_PLAIN, "%s", *value);
        for (guint i = 1; i < table->columns; i++, column++)
            risk_cell(table, column)->heat = hottest > 0 ? risk_of(column) / hottest : 0;
    }
}

void add_comparison_tables(Section *section, const Comparison *comparison) {
    if (comparison->axes)
        add_heat_map(section, comparison);
    section_heading(section, DEPTH_MAIN, "%s",
                    comparison->columns[0].stop ? "Outcomes" : "Share of stop instants that hurt");
    if (comparison->count <= MAX_SIDE_BY_SIDE)
        add_side_by_side(section, comparison);
    else
        add_variant_rows(section, comparison);
}
