#include "harness/commands/contest.h"
#include "harness/commands/folders.h"
#include "harness/commands/gate.h"
#include "harness/commands/output.h"
#include "harness/commands/run.h"
#include "harness/commands/sweep.h"

// Several files are compared with each other, and --vary replaces the variants that a file lists.
static void add_file(Contest *contest, const char *path, bool alone) {
    Input *base = input_load(contest->call, path, contest->report);
    if (!base)
        return;
    const char *own = alone ? "as written" : base->subject.file;
    contest_add(contest, base, own, own, (Overrides){0});
    bool listed = alone && contest->grid.count == 0;
    size_t count = listed ? base->loaded->variant_count : contest->grid.count;
    const char *prefix = alone ? "" : arena_printf(contest->arena, "%s: ", path);
    for (size_t i = 0; i < count && report_verdict(contest->report) != VERDICT_ERROR; i++) {
        const Variant *variant = listed ? &base->loaded->variants[i] : &contest->grid.variants[i];
        const char *label = listed ? variant->name : contest->grid.labels[i];
        Input *input = input_vary(base, variant, listed, contest->report);
        if (input)
            contest_add(contest, input, arena_printf(contest->arena, "%s%s", prefix, variant->name),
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
        g_array_index(contest->columns, Column, i).label += shared;
}

static void judge_files(Contest *contest, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++)
        add_file(contest, paths->pdata[i], paths->len == 1);
    if (paths->len > 1)
        shorten_labels(contest, paths);
    if (report_verdict(contest->report) != VERDICT_ERROR && contest->columns->len < 2)
        refuse(contest->report, paths->pdata[0],
               "nothing to compare it with; add `variants`, --vary KEY=A,B or another file");
    if (report_verdict(contest->report) != VERDICT_ERROR)
        contest_judge(contest);
    for (guint i = contest->inputs->len; i-- > 0;)
        input_free(contest->inputs->pdata[i]);
}

static void judge(Contest *contest) {
    const Call *call = contest->call;
    g_autoptr(GPtrArray) paths = scenario_paths(call->arguments, contest->report);
    const bool has_base = option_given(call, "base");
    const bool varied = contest->grid.count > 0;
    if (has_base && (paths->len != 1 || varied))
        refuse(contest->report, call->arguments[0], "--base takes one scenario, and no --vary");
    else if (has_base || (paths->len == 2 && !varied && option_given(call, "fail-if-worse")))
        judge_gate(call, paths, contest->report);
    else
        judge_files(contest, paths);
}

static ExitCode compare(const Call *call) {
    bool one_instant = option_given(call, "at");
    if (one_instant && option_given(call, "between"))
        return complain(EXIT_BAD_INPUT, "give --at or --between, not both");
    if (!one_instant && (option_given(call, "life") || option_given(call, "history")))
        return complain(EXIT_BAD_INPUT, "--life and --history need --at");
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Report) report = output_report(call);
    Contest contest = contest_new(call, report, arena);
    g_autoptr(Diagnostic) error = NULL;
    if (grid_read(call, arena, &contest.grid, &error))
        judge(&contest);
    else
        refuse_for(report, call->arguments[0], error);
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
