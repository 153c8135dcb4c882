#include "reports/views/tune.h"

#include "harness/commands/output.h"
#include "harness/commands/sweep.h"

#define DEFAULT_MARGIN (2 * GS_SECOND)

static void add_key(GStrvBuilder *keys, const GsScenario *scenario, GsSettingKind kind, int bean) {
    g_autofree char *key = gs_setting_key(scenario, (GsSetting){kind, bean});
    g_strv_builder_add(keys, key);
}

// A misspelt --keep would let the search change what the user meant to keep.
static bool check_kept(const GsScenario *scenario, const char **kept, Diagnostic **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "platform.pre-stop");
    for (GsSettingKind kind = GS_SETTING_GRACE; kind < GS_SETTING_AWAIT; kind++)
        add_key(builder, scenario, kind, GS_NONE);
    for (int bean = 0; bean < (int)scenario->bean_count; bean++)
        for (GsSettingKind kind = GS_SETTING_AWAIT; kind <= GS_SETTING_ON_SHUTDOWN_HOOK; kind++)
            add_key(builder, scenario, kind, bean);
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    for (; *kept; kept++)
        if (!g_strv_contains((const char *const *)keys, *kept))
            return fail_unknown(error, IN_FILE("--keep"), "setting", *kept,
                                (const char *const *)keys);
    return true;
}

static bool check_tunable(const Input *input, const char **kept, Diagnostic **error) {
    if (input->subject.scenario->replicas)
        return fail_at(error, IN_FILE(input->subject.file),
                       "tune does not handle replicas; tune one pod with --set replicas=null "
                       "--set expect.locks=null");
    return scenario_require_durations(input->loaded, error) &&
           check_kept(input->subject.scenario, kept, error);
}

static void search(const Call *call, const Input *input, Report *report) {
    g_autofree const char **kept = option_texts(call, "keep");
    g_autoptr(Diagnostic) error = NULL;
    if (!check_tunable(input, kept, &error)) {
        refuse_for(report, input->subject.file, error);
        return;
    }
    Progress progress = progress_begin("tuning");
    progress.parts = 0;
    GsTuneOptions options = {
        .sweep = sweep_options(call, &progress),
        .margin = option_number(call, "margin", DEFAULT_MARGIN),
        .max_grace = option_number(call, "max-grace", GS_FOREVER),
        .keep = kept,
        .keep_count = g_strv_length((char **)kept),
    };
    GsTuning tuning;
    GsStatus status = gs_tune(input->subject.scenario, options, &tuning);
    progress_end(&progress);
    if (input_within_limits(call, input, status, report)) {
        report_tuning(report, &input->subject, &tuning);
        gs_tuning_clear(&tuning);
    }
}

static ExitCode tune(const Call *call) {
    g_autoptr(Report) report = output_report(call);
    g_autoptr(Input) input = input_load(call, call->arguments[0], report);
    if (input)
        search(call, input, report);
    return output_finish(call, report);
}

static const Option tune_options[] = {
    {"margin", OPTION_DURATION, "DURATION",
     .help = "Leave this between the latest exit and SIGKILL (default 2s)"},
    {"max-grace", OPTION_DURATION, "DURATION", .help = "Try no longer grace period than this"},
    {"keep", OPTION_TEXT, "KEY", .help = "Leave this setting as it is; may be repeated"},
    {0},
};

const Command tune_command = {
    .name = "tune",
    .usage = "FILE",
    .summary = "Find the smallest settings that meet `expect` at every instant (not with replicas)",
    .examples = "gracesim tune shutdown.yaml\n"
                "gracesim tune shutdown.yaml --max-grace 2m --margin 5s\n"
                "gracesim tune shutdown.yaml --keep platform.grace\n",
    .min_arguments = 1,
    .max_arguments = 1,
    .options = {tune_options, window_options, override_options, limit_options},
    .formats = FORMATS_PAGES,
    .run = tune,
};
