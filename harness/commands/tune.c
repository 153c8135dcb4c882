#include "reports/views/tune.h"

#include "harness/commands/output.h"
#include "harness/commands/sweep.h"
#include "harness/findings/advice/advice.h"
#include "harness/findings/explain.h"
#include "harness/support/times.h"

#define DEFAULT_MARGIN (2 * GS_SECOND)
#define LEAST_HEADROOM (2 * GS_SECOND)

enum { DEFAULT_HEADROOM_PERCENT = 20, MOST_HEADROOM_PERCENT = 1000 };

// A duration, or a percentage as a negative number.
static bool read_headroom(const char *text, Place place, int64_t *number, Diagnostic **error) {
    if (!g_str_has_suffix(text, "%"))
        return duration_parse(text, place, number, error);
    g_autofree char *digits = g_strndup(text, strlen(text) - 1);
    gint64 percent;
    if (!g_ascii_string_to_signed(digits, 10, 0, MOST_HEADROOM_PERCENT, &percent, NULL))
        return fail_at(error, place, "\"%s\" is no whole percentage from 0%% to %d%%", text,
                       MOST_HEADROOM_PERCENT);
    *number = -percent;
    return true;
}

static GsHeadroom headroom_of(const Call *call) {
    int64_t number = option_number(call, "headroom", -DEFAULT_HEADROOM_PERCENT);
    return number < 0 ? (GsHeadroom){(double)-number / 100, LEAST_HEADROOM}
                      : (GsHeadroom){0, number};
}

static void add_key(GStrvBuilder *keys, const GsScenario *scenario, GsSettingKind kind, int bean) {
    g_autofree char *key = gs_setting_key(scenario, (GsSetting){kind, bean});
    g_strv_builder_add(keys, key);
}

// A misspelt --keep would let the search change what the user meant to keep.
static bool check_kept(const GsScenario *scenario, const char **kept, Diagnostic **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (GsSettingKind kind = GS_SETTING_GRACE; kind < GS_SETTING_THREAD; kind++)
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

// Boot's version alone does not say that a hand-written scenario's application serves requests.
static bool has_hidden_requests(const Scenario *scenario) {
    const GsScenario *model = &scenario->model;
    for (size_t i = 0; i < model->task_count; i++)
        if (model->tasks[i].trigger == GS_REQUEST)
            return false;
    return gs_web_is_graceful(model) &&
           (scenario_is_imported(scenario) || model->spring.properties.graceful_web != GS_UNSET);
}

static int count_objections(const GsScenario *candidate, void *warnings) {
    return count_new_warnings(warnings, candidate);
}

// Adds what the other readings make of the answer: a thin margin, or the question that no budget
// gets around.
static void doubt_readings(const Input *input, const GsTuning *tuning, GsSweepOptions options) {
    if (gs_reading_count(tuning->tuned) == 1)
        return;
    Subject tuned = input->subject;
    tuned.scenario = tuning->tuned;
    options.progress = NULL;
    GsStatus status = GS_OK;
    g_autoptr(Readings) readings = readings_sweep(&tuned, options, &status);
    if (!readings)
        return;
    readings_settle(readings);
    doubts_merge(input->doubts, readings->doubts);
}

static void search(const Call *call, const Input *input, Report *report) {
    g_autofree const char **kept = option_texts(call, "keep");
    g_autoptr(Diagnostic) error = NULL;
    if (!check_tunable(input, kept, &error)) {
        refuse_for(report, input->subject.file, error);
        return;
    }
    g_autoptr(Arena) arena = arena_new();
    Progress progress = progress_begin("tuning");
    progress.parts = 0;
    GsTuneOptions options = {
        .sweep = sweep_options(call, &progress),
        .tighten = option_given(call, "tighten"),
        .headroom = headroom_of(call),
        .margin = option_number(call, "margin", DEFAULT_MARGIN),
        .max_grace = option_number(call, "max-grace", GS_FOREVER),
        .hidden_requests = has_hidden_requests(input->loaded),
        .keep = kept,
        .keep_count = g_strv_length((char **)kept),
        .objection_context = known_warnings(arena, input->loaded),
    };
    // Whoever asks for the bare minimum gets it, whatever explain thinks of it.
    if (!options.tighten || gs_is_headroom(options.headroom))
        options.count_objections = count_objections;
    GsTuning tuning;
    GsStatus status = gs_tune(input->subject.scenario, options, &tuning);
    progress_end(&progress);
    if (input_within_limits(call, input, status, report)) {
        const char *folder = arena_keep(arena, g_path_get_dirname(input->loaded->path), g_free);
        const Inventory *inventory = input->revision.inventory;
        const Origins origins = {arena, input->loaded, folder, false};
        doubt_readings(input, &tuning, options.sweep);
        report_tuning(report, &input->subject, &tuning,
                      advice_for(&origins, inventory ? inventory->facts : NULL, &tuning));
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
    {"tighten", OPTION_FLAG, NULL,
     .help = "Look for the smallest settings, and lower those too long"},
    {"headroom", OPTION_TEXT, "PERCENT|DURATION", .read = read_headroom,
     .help = "What each budget leaves over the longest run (default 20%, and at least 2s)"},
    {"margin", OPTION_DURATION, "DURATION",
     .help = "Leave this between the latest exit and SIGKILL (default 2s)"},
    {"max-grace", OPTION_DURATION, "DURATION", .help = "Try no longer grace period than this"},
    {"keep", OPTION_TEXT, "KEY", .help = "Leave this setting as it is; may be repeated"},
    {0},
};

const Command tune_command = {
    .name = "tune",
    .usage = "FILE",
    .summary = "Find the fewest changes that meet `expect` at every instant (not with replicas)",
    .examples = "gracesim tune shutdown.yaml\n"
                "gracesim tune shutdown.yaml --tighten --headroom 50%\n"
                "gracesim tune shutdown.yaml --max-grace 2m --margin 5s\n"
                "gracesim tune shutdown.yaml --keep platform.grace\n",
    .min_arguments = 1,
    .max_arguments = 1,
    .options = {tune_options, window_options, override_options, limit_options},
    .formats = FORMATS_PAGES,
    .run = tune,
};
