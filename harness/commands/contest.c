#include "harness/commands/contest.h"

#include "harness/commands/reading_pairs.h"
#include "harness/commands/run.h"
#include "harness/commands/sweep.h"

enum { MAX_JSON_WINDOWS = 500000 };

static Column *column_at(const Contest *contest, guint index) {
    return &g_array_index(contest->columns, Column, index);
}

static Report *report_for(const Contest *contest, guint index) {
    return contest->aside && index == 0 ? contest->aside : contest->report;
}

static void column_clear(void *data) {
    Column *column = data;
    json_decref(column->set);
    gs_sweep_clear(&column->sweep);
}

Contest contest_new(const Call *call, Report *report, Arena *arena) {
    GArray *columns = arena_array_of(arena, sizeof(Column));
    g_array_set_clear_func(columns, column_clear);
    return (Contest){call, report, arena, .inputs = list_new(arena), .columns = columns};
}

void contest_add(Contest *contest, Input *input, const char *name, const char *label,
                 Overrides overrides) {
    Column column = {&input->subject,
                     name,
                     label,
                     .set = json_object(),
                     .matched = input->subject.scenario,
                     .unjudged = input->unjudged};
    for (size_t i = 0; i < overrides.count; i++)
        json_object_set_new(column.set, overrides.items[i].key,
                            json_text(overrides.items[i].value));
    g_array_append_val(contest->columns, column);
    g_ptr_array_add(contest->inputs, input);
    input_has_durations(input, contest->report);
}

// Durations are drawn by a task's name, so a renamed task is simulated under its new one.
static void match_renamed(const Contest *contest) {
    Column *first = column_at(contest, 0);
    GsScenario *matched = ARENA_NEW(contest->arena, GsScenario, 1);
    *matched = *first->matched;
    matched->tasks = arena_keep(
        contest->arena, gs_tasks_renamed(first->matched, column_at(contest, 1)->matched), g_free);
    first->matched = matched;
}

static void result_free(void *result) {
    gs_result_clear(result);
    g_free(result);
}

// Shares mean the same in every column only over one window, so they all get the widest.
static bool widest_window(const Contest *contest, GsSweepOptions *widest) {
    GsSweepOptions given = *widest;
    for (guint i = 0; i < contest->inputs->len; i++) {
        const Input *input = contest->inputs->pdata[i];
        GsSweepOptions own = given;
        if (!input_within_limits(contest->call, input,
                                 gs_sweep_window(column_at(contest, i)->matched, &own),
                                 report_for(contest, i)))
            return false;
        widest->from = i == 0 ? own.from : MIN(widest->from, own.from);
        widest->to = i == 0 ? own.to : MAX(widest->to, own.to);
        widest->endless = own.endless && (i == 0 || widest->endless);
    }
    return true;
}

// Only JSON lists a variant's windows, and a large grid has too many to keep for nothing.
static bool keep_windows(const Contest *contest, GsSweep *sweep, size_t *kept) {
    for (size_t i = 0; i < sweep->task_count; i++) {
        GsTaskSweep *task = &sweep->tasks[i];
        if (!report_wants(contest->report, FORMAT_JSON)) {
            g_clear_pointer(&task->windows, g_free);
            task->window_count = 0;
        }
        *kept += task->window_count;
    }
    if (*kept > MAX_JSON_WINDOWS)
        refuse(contest->report, contest->call->arguments[0],
               "the JSON would list more windows than the limit of %d; narrow --between, compare "
               "fewer variants, or choose another format",
               MAX_JSON_WINDOWS);
    return *kept <= MAX_JSON_WINDOWS;
}

static Readings *simulate(const Contest *contest, guint index, GsSweepOptions options) {
    Input input = *(Input *)contest->inputs->pdata[index];
    input.subject.scenario = column_at(contest, index)->matched;
    Report *report = report_for(contest, index);
    return option_given(contest->call, "at")
               ? simulate_stop(contest->call, &input, report)
               : simulate_window(contest->call, &input, options, report);
}

// Moves the reading that is shown into its column.
static bool fill_column(const Contest *contest, guint index, Readings *readings, size_t *windows) {
    Column *column = column_at(contest, index);
    Reading *shown = readings->shown;
    doubts_merge(((Input *)contest->inputs->pdata[index])->doubts, readings->doubts);
    column->matched =
        arena_keep(contest->arena, g_memdup2(&shown->scenario, sizeof(GsScenario)), g_free);
    if (shown->stop)
        column->stop = arena_keep(contest->arena, g_steal_pointer(&shown->stop), result_free);
    column->sweep = shown->sweep;
    shown->sweep = (GsSweep){0};
    return keep_windows(contest, &column->sweep, windows);
}

// Under --fail-if-worse an open question matters only if it decides whether a column is worse.
static void settle(const Contest *contest, guint index, Readings *first, Readings *own) {
    const Column both[] = {*column_at(contest, 0), *column_at(contest, index)};
    if (!option_given(contest->call, "fail-if-worse"))
        readings_settle(own);
    else if (index > 0)
        settle_pair(both, first, own, contest->columns->len == 2);
}

static bool fill_columns(const Contest *contest) {
    Progress progress = progress_begin("comparing");
    progress.parts = (int)contest->columns->len;
    GsSweepOptions options = sweep_options(contest->call, &progress);
    if (!option_given(contest->call, "at") && !widest_window(contest, &options))
        return false;
    g_autoptr(Readings) first = simulate(contest, 0, options);
    if (!first)
        return false;
    settle(contest, 0, first, first);
    size_t windows = 0;
    for (guint i = 1; i < contest->columns->len; i++) {
        progress.part++;
        g_autoptr(Readings) own = simulate(contest, i, options);
        if (!own)
            return false;
        settle(contest, i, first, own);
        if (!fill_column(contest, i, own, &windows))
            return false;
    }
    return fill_column(contest, 0, first, &windows);
}

static GsRules rules_behind(const Contest *contest, const Row *row, guint column) {
    const Column *first = column_at(contest, 0);
    const GsScenario *before = first->matched;
    const GsScenario *after = column_at(contest, column)->matched;
    GsRules rules = 0;
    if (gs_or(before->spring.properties.virtual_threads, 0) <
        gs_or(after->spring.properties.virtual_threads, 0))
        rules = after->spring.rules & 1U << GS_RULE_VIRTUAL_THREADS;
    if (before->spring.rules == after->spring.rules)
        return rules;
    GsSweepOptions options = sweep_options(contest->call, NULL);
    options.from = first->sweep.from;
    options.to = first->sweep.to;
    return rules | gs_rules_behind(before, row->entries[0].index, after, row->entries[column].index,
                                   options);
}

static void report_contest(const Contest *contest) {
    guint count = contest->columns->len;
    g_autoptr(GPtrArray) rows = comparison_rows(column_at(contest, 0), count);
    Comparison comparison = {
        .columns = column_at(contest, 0),
        .count = count,
        .rows = rows,
        .axes = contest->grid.axis_count == 2 && count == contest->grid.count + 1
                    ? contest->grid.axes
                    : NULL,
        .fail_if_worse = option_given(contest->call, "fail-if-worse"),
        .is_gate = contest->aside != NULL,
        .deploys_per_week = deploys_per_week(contest->call),
    };
    for (guint i = 0; i < rows->len; i++) {
        Row *row = rows->pdata[i];
        for (guint column = 1; !row->is_measure && row->entries[0].present && column < count;
             column++)
            if (row->entries[column].present && change_is_visible(&comparison, row, column))
                row->entries[column].rules = rules_behind(contest, row, column);
    }
    report_comparison(contest->report, &comparison);
}

bool contest_judge(Contest *contest) {
    if (contest->columns->len == 2)
        match_renamed(contest);
    if (!fill_columns(contest))
        return false;
    report_contest(contest);
    return true;
}
