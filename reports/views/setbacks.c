// The ways in which a column is worse than the first.

#include "reports/views/comparison.h"
#include "reports/views/failures.h"
#include "reports/views/sweep.h"

static void setback_free(void *data) {
    Setback *setback = data;
    g_free(setback->text);
    g_free(setback->replay);
    g_free(setback);
}

// Takes the text.
static void add(GPtrArray *setbacks, const Column *column, char *text, GsInstant at, GsLife life) {
    Setback *setback = g_new(Setback, 1);
    setback->text = text;
    setback->replay = column->stop
                          ? replay_command(column->subject, column->sweep.from,
                                           column->stop->drawn ? column->stop->life : GS_NONE)
                          : sweep_replay(column->subject, &column->sweep, at, life);
    g_ptr_array_add(setbacks, setback);
}

static void add_rows(GPtrArray *setbacks, const Comparison *comparison, size_t index) {
    const Column *column = &comparison->columns[index];
    for (guint i = 0; i < comparison->rows->len; i++) {
        const Row *row = comparison->rows->pdata[i];
        const Standing *entry = &row->entries[index];
        if (entry->trend != TREND_WORSE)
            continue;
        g_autofree char *change = change_text(comparison, row, index);
        char *text = g_strdup_printf("%s: %s", row->name, change);
        if (row->is_measure)
            add(setbacks, column, text, column->sweep.measures[entry->index].worst_at,
                column->sweep.measures[entry->index].worst_life);
        else
            add(setbacks, column, text, column->sweep.tasks[entry->index].worst.stop_at,
                column->sweep.tasks[entry->index].worst.life);
    }
}

static const char *task_checked(const Column *column, const GsCheck *check) {
    const int task = check->kind == GS_CHECK_BACKLOG ? check->task
                     : check->measure                ? check->measure->task
                     : check->expectation            ? check->expectation->task
                                                     : GS_NONE;
    return task == GS_NONE ? NULL : column->matched->tasks[task].name;
}

static bool has_task(const Column *column, const char *name) {
    for (size_t i = 0; i < column->matched->task_count; i++)
        if (g_str_equal(column->matched->tasks[i].name, name))
            return true;
    return false;
}

// One that the first column does not make never held, unless it is about a task that is new.
static bool held_before(const Column *first, const Column *column, const GsCheck *check) {
    const char *task = task_checked(column, check);
    const Checks before = column_checks(first);
    bool made = false;
    for (size_t i = 0; i < before.count; i++) {
        const GsCheck *old = &before.items[i];
        if (old->kind != check->kind || g_strcmp0(task_checked(first, old), task) != 0 ||
            (old->measure && !g_str_equal(old->measure->name, check->measure->name)))
            continue;
        if (!old->passed)
            return false;
        made = true;
    }
    // Only a backlog that is unbounded has a check.
    return made || check->kind == GS_CHECK_BACKLOG || (task && !has_task(first, task));
}

static void add_expectations(GPtrArray *setbacks, const Column *first, const Column *column) {
    const Checks checks = column_checks(column);
    for (size_t i = 0; i < checks.count; i++) {
        const GsCheck *check = &checks.items[i];
        if (check->passed || check->kind == GS_CHECK_EXERCISED ||
            lacks_duration(column, task_checked(column, check)) ||
            !held_before(first, column, check))
            continue;
        g_auto(Wording) wording = word_check(checks, check);
        add(setbacks, column,
            g_strdup_printf("%s no longer holds: expected %s, actual %s", wording.name,
                            wording.expected, wording.actual),
            check->stop_at, check->life);
    }
}

GPtrArray *setbacks_of(const Comparison *comparison, size_t index) {
    const Column *first = &comparison->columns[0];
    const Column *column = &comparison->columns[index];
    const GsSweep *sweep = &column->sweep;
    GPtrArray *setbacks = g_ptr_array_new_with_free_func(setback_free);
    add_rows(setbacks, comparison, index);
    if (gs_figure_rises(first->sweep.sigkill_share, sweep->sigkill_share,
                        sweep->sampled_stops + first->sweep.sampled_stops > 0))
        add(setbacks, column,
            g_strdup_printf("SIGKILL ends %s of stops, up from %s",
                            share_word(sweep->sigkill_share).text,
                            share_word(first->sweep.sigkill_share).text),
            sweep->longest_stop_at, sweep->longest_stop_life);
    add_expectations(setbacks, first, column);
    return setbacks;
}
