#include "reports/views/comparison.h"
#include "reports/views/measures.h"

enum { MAX_SIDE_BY_SIDE = 7 };

static void entry_cell(Table *table, const Comparison *comparison, const Row *row, size_t column) {
    Trend trend = row->entries[column].trend;
    g_autofree char *text = entry_text(comparison, row, column, true);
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
    Verdict verdict = checks_verdict(column_checks(column));
    table_cell(table, verdict_tone(verdict), "%s", verdict_label(verdict));
}

static const char *stop_title(const Comparison *comparison) {
    return comparison->columns[0].stop ? "Exit" : "Longest stop";
}

static void add_side_by_side(Section *section, const Comparison *comparison) {
    section_heading(section, DEPTH_MAIN,
                    comparison->columns[0].stop ? "Outcomes" : "Share of stop instants that hurt");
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
    table_cell(table, TONE_QUIET, "Its expectations");
    for (size_t column = 0; column < comparison->count; column++)
        verdict_cell(table, &comparison->columns[column]);
}

static double tasks_hurt(const Column *column) {
    double hurt = 0;
    for (size_t i = 0; i < column->sweep.task_count; i++)
        hurt += column->sweep.tasks[i].harmful_share;
    return column->stop ? hurt : 100 * hurt;
}

static const char *hurt_title(const Comparison *comparison) {
    return comparison->columns[0].stop ? "Tasks hurt" : "Tasks hurt in 100 stops";
}

static void trend_cell(Table *table, const Comparison *comparison, size_t column, Trend trend) {
    int count = 0;
    for (guint i = 0; i < comparison->rows->len; i++)
        count += ((Row *)comparison->rows->pdata[i])->entries[column].trend == trend;
    table_cell(table, count > 0 ? trend_tone(trend) : TONE_QUIET, "%d", count);
}

static void add_variant_rows(Section *section, const Comparison *comparison) {
    section_heading(section, DEPTH_MAIN, "Variants");
    Table *table =
        section_table(section, "Variant", "Tasks worse", "Tasks better", hurt_title(comparison),
                      stop_title(comparison), "Its expectations", NULL);
    for (size_t i = 0; i < comparison->count; i++) {
        const Column *column = &comparison->columns[i];
        table_cell(table, TONE_PLAIN, "%s", column->label);
        trend_cell(table, comparison, i, TREND_WORSE);
        trend_cell(table, comparison, i, TREND_BETTER);
        table_cell(table, TONE_PLAIN, "%s", decimal_word(tasks_hurt(column)).text);
        stop_cell(table, column);
        verdict_cell(table, column);
    }
}

// A measure's mean, or without one the tasks hurt.
static double figure_of(const Comparison *comparison, const Row *measure, size_t index) {
    const Column *column = &comparison->columns[index];
    if (!measure)
        return tasks_hurt(column);
    const Standing *entry = &measure->entries[index];
    return entry->present ? column->sweep.measures[entry->index].mean : 0;
}

static Word figure_word(const Comparison *comparison, const Row *measure, size_t index) {
    double figure = figure_of(comparison, measure, index);
    if (!measure || !measure->entries[index].present)
        return decimal_word(figure);
    const GsScenario *scenario = comparison->columns[index].subject->scenario;
    return mean_word(&scenario->measures[measure->entries[index].index], figure);
}

static void add_heat_map(Section *section, const Comparison *comparison, const Row *measure) {
    const Axis *down = &comparison->axes[0];
    const Axis *across = &comparison->axes[1];
    double least = G_MAXDOUBLE;
    double most = 0;
    for (size_t i = 1; i < comparison->count; i++) {
        least = MIN(least, figure_of(comparison, measure, i));
        most = MAX(most, figure_of(comparison, measure, i));
    }
    section_text(section, TONE_QUIET, "%s%s, with %s down and %s across.",
                 measure ? measure->name : hurt_title(comparison), measure ? " per stop" : "",
                 down->key, across->key);
    Table *table = section_table(section, NULL);
    table_column(table, "%s \\ %s", down->label, across->label);
    for (char **value = across->values; *value; value++)
        table_column(table, "%s", *value);
    for (size_t i = 1; i < comparison->count; i++) {
        size_t width = table->columns - 1;
        double figure = figure_of(comparison, measure, i);
        if ((i - 1) % width == 0)
            table_cell(table, TONE_PLAIN, "%s", down->values[(i - 1) / width]);
        Cell *cell = table_cell(table, figure > 0 ? TONE_PLAIN : TONE_GOOD, "%s",
                                figure_word(comparison, measure, i).text);
        cell->heat = most > least ? (figure - least) / (most - least) : 0;
    }
}

static void add_heat_maps(Section *section, const Comparison *comparison) {
    section_heading(section, DEPTH_MAIN, "Heat map");
    add_heat_map(section, comparison, NULL);
    for (guint i = 0; i < comparison->rows->len; i++) {
        const Row *row = comparison->rows->pdata[i];
        if (row->is_measure && row->trend != TREND_SAME)
            add_heat_map(section, comparison, row);
    }
}

void add_comparison_tables(Section *section, const Comparison *comparison) {
    if (comparison->axes)
        add_heat_maps(section, comparison);
    if (comparison->count > MAX_SIDE_BY_SIDE)
        add_variant_rows(section, comparison);
    else
        add_side_by_side(section, comparison);
}
