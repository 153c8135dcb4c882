#include "harness/commands/base.h"
#include "harness/commands/folders.h"
#include "harness/commands/grid.h"
#include "harness/commands/output.h"
#include "harness/commands/run.h"
#include "harness/commands/sweep.h"

enum { MAX_JSON_WINDOWS = 500000 };

typedef struct {
    const Call *call;
    Report *report;
    Arena *arena;
    Grid grid;
    GPtrArray *inputs; // each base before its variants
    GArray *columns;   // one for each input
    bool is_gate;      // they are a base and a change
    Report *aside;     // for what keeps the base from being judged
} Contest;

static Column *column_at(const Contest *contest, guint index) {
    return &g_array_index(contest->columns, Column, index);
}

static Report *report_for(const Contest *contest, guint index) {
    return contest->is_gate && index == 0 ? contest->aside : contest->report;
}

static void column_clear(void *data) {
    Column *column = data;
    json_decref(column->set);
    gs_sweep_clear(&column->sweep);
}

static void add_column(Contest *contest, Input *input, const char *name, const char *label,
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

// Several files are compared with each other, and --vary replaces the variants that a file lists.
static void add_file(Contest *contest, const char *path, bool alone) {
    Input *base = input_load(contest->call, path, contest->report);
    if (!base)
        return;
    const char *own = alone ? "as written" : base->subject.file;
    add_column(contest, base, own, own, (Overrides){0});
    bool listed = alone && contest->grid.count == 0;
    size_t count = listed ? base->loaded->variant_count : contest->grid.count;
    const char *prefix = alone ? "" : arena_printf(contest->arena, "%s: ", path);
    for (size_t i = 0; i < count && report_verdict(contest->report) != VERDICT_ERROR; i++) {
        const Variant *variant = listed ? &base->loaded->variants[i] : &contest->grid.variants[i];
        const char *label = listed ? variant->name : contest->grid.labels[i];
        Input *input = input_vary(base, variant, listed, contest->report);
        if (input)
            add_column(contest, input, arena_printf(contest->arena, "%s%s", prefix, variant->name),
                       arena_printf(contest->arena, "%s%s", prefix, label), variant->set);
    }
}

// Labels leave out the folder that all the files share.
static void shorten_labels(const Contest *contest, const GPtrArray *paths) {
    const char *first = paths->pdata[0];
    size_t shared = strlen(first);
    for (guint i = 0; i < paths->len; i++)
        while (shared > 0 &&
               (first[shared - 1] != '/' || strncmp(first, paths->pdata[i], shared) != 0))
            shared--;
    for (guint i = 0; i < contest->columns->len; i++)
        column_at(contest, i)->label += shared;
}

static bool load_gate(Contest *contest, const GPtrArray *paths) {
    Sides sides;
    if (!sides_load(contest->call, paths, contest->report, &sides))
        return false;
    if (!sides.base) {
        judge_alone(contest->call, sides.change, contest->report);
        input_free(sides.change);
        return false;
    }
    const bool named = paths->len == 2;
    add_column(contest, sides.base, named ? sides.base->subject.file : "base", "base",
               (Overrides){0});
    add_column(contest, sides.change, named ? sides.change->subject.file : "change", "change",
               (Overrides){0});
    return true;
}

static bool load_columns(Contest *contest) {
    const Call *call = contest->call;
    g_autoptr(GPtrArray) paths = scenario_paths(call->arguments, contest->report);
    const bool has_base = option_given(call, "base");
    if (has_base && (paths->len != 1 || contest->grid.count > 0)) {
        refuse(contest->report, call->arguments[0], "--base takes one scenario, and no --vary");
        return false;
    }
    contest->is_gate = has_base || (paths->len == 2 && contest->grid.count == 0 &&
                                    option_given(call, "fail-if-worse"));
    if (contest->is_gate)
        return load_gate(contest, paths);
    for (guint i = 0; i < paths->len; i++)
        add_file(contest, paths->pdata[i], paths->len == 1);
    if (paths->len > 1)
        shorten_labels(contest, paths);
    if (report_verdict(contest->report) != VERDICT_ERROR && contest->columns->len < 2)
        refuse(contest->report, paths->pdata[0],
               "nothing to compare it with; add `variants`, --vary KEY=A,B or another file");
    return report_verdict(contest->report) != VERDICT_ERROR;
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

static bool stop_each(Contest *contest) {
    for (guint i = 0; i < contest->columns->len; i++) {
        Column *column = column_at(contest, i);
        GsResult result;
        Input input = *(Input *)contest->inputs->pdata[i];
        input.subject.scenario = column->matched;
        if (!simulate_stop(contest->call, &input, report_for(contest, i), &result))
            return false;
        column->stop = arena_keep(contest->arena, g_memdup2(&result, sizeof result), result_free);
        column->sweep = sweep_of_stop(column->subject->scenario, column->stop);
    }
    return true;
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

static bool sweep_each(Contest *contest) {
    Progress progress = progress_begin("comparing");
    progress.parts = (int)contest->columns->len;
    GsSweepOptions options = sweep_options(contest->call, &progress);
    if (!widest_window(contest, &options))
        return false;
    size_t windows = 0;
    for (guint i = 0; i < contest->columns->len; i++, progress.part++) {
        Column *column = column_at(contest, i);
        GsSweep sweep;
        GsStatus status = gs_sweep(column->matched, options, &sweep);
        progress_end(&progress);
        if (!input_within_limits(contest->call, contest->inputs->pdata[i], status,
                                 report_for(contest, i)))
            return false;
        column->sweep = sweep;
        if (!keep_windows(contest, &column->sweep, &windows))
            return false;
    }
    return true;
}

static GsRules rules_behind(const Contest *contest, const Row *row, guint column) {
    const Column *first = column_at(contest, 0);
    const GsScenario *before = first->matched;
    const GsScenario *after = column_at(contest, column)->subject->scenario;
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
        .is_gate = contest->is_gate,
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

static void judge_contest(Contest *contest) {
    if (contest->columns->len == 2)
        match_renamed(contest);
    if (option_given(contest->call, "at") ? stop_each(contest) : sweep_each(contest))
        report_contest(contest);
    else if (report_verdict(contest->aside) == VERDICT_ERROR)
        judge_alone(contest->call, contest->inputs->pdata[1], contest->report);
}

static ExitCode compare(const Call *call) {
    bool one_instant = option_given(call, "at");
    if (one_instant && option_given(call, "between"))
        return complain(EXIT_BAD_INPUT, "give --at or --between, not both");
    if (!one_instant && (option_given(call, "life") || option_given(call, "history")))
        return complain(EXIT_BAD_INPUT, "--life and --history need --at");
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Report) report = output_report(call);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(Column));
    g_array_set_clear_func(columns, column_clear);
    g_autoptr(Report) aside = report_new(call->command->name, 0);
    Contest contest = {call, report, arena, .inputs = inputs, .columns = columns, .aside = aside};
    g_autoptr(Diagnostic) error = NULL;
    if (!grid_read(call, arena, &contest.grid, &error))
        refuse_for(report, call->arguments[0], error);
    else if (load_columns(&contest))
        judge_contest(&contest);
    for (guint i = inputs->len; i-- > 0;)
        input_free(inputs->pdata[i]);
    return output_finish(call, report);
}

static const Option compare_options[] = {
    {"vary", OPTION_TEXT, "KEY=A,B,C", .help = "Make a variant for each value; several multiply"},
    {"fail-if-worse", OPTION_FLAG,
     .help =
         "Exit 1 if harm or SIGKILL is likelier than at first, or an expectation stops holding"},
    {"base", OPTION_TEXT, "DIR",
     .help = "Compare FILE with itself in this checkout, both as their sources stand"},
    {0},
};

const Command compare_command = {
    .name = "compare",
    .usage = "FILE...",
    .summary = "Put variants, a grid of settings or several files side by side",
    .examples = "gracesim compare shutdown.yaml\n"
                "gracesim compare shutdown.yaml --vary spring.boot=2.7,3.5,4.0 --at 65s\n"
                "gracesim compare shutdown.yaml --vary platform.grace=30s,60s --vary "
                "spring.task.scheduling.pool.size=1,4\n"
                "gracesim compare main.yaml branch.yaml --fail-if-worse --format markdown\n",
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .options = {compare_options, instant_options, stop_options, window_options, rate_options,
                override_options, limit_options},
    .formats = FORMATS_PAGES,
    .run = compare,
};
