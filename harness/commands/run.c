#include "harness/commands/run.h"

#include "harness/commands/folders.h"
#include "harness/commands/output.h"
#include "reports/views/run.h"

static bool read_life(const char *text, Place place, int64_t *life, Diagnostic **error) {
    return gs_life_parse(text, life) ||
           fail_at(error, place, "\"%s\" is neither max nor a whole number from 1", text);
}

const Option stop_options[] = {
    {"history", OPTION_FLAG, .help = "List and count the runs of the whole life"},
    {"life", OPTION_TEXT, "N|max",
     "Which drawn durations to use (default 1), or a life that a sweep named", .read = read_life},
    {0},
};

Readings *simulate_stop(const Call *call, const Input *input, Report *report) {
    const GsScenario *scenario = input->subject.scenario;
    if (scenario->stop.at == GS_UNSET) {
        refuse(report, input->subject.file,
               "has no stop.at; give one with --at, or try every instant with gracesim sweep");
        return NULL;
    }
    GsRunOptions options = {
        .stop_at = scenario->stop.at,
        .life = option_number(call, "life", 1),
        .history = option_given(call, "history") || input->loaded->history,
        .max_events = max_events(call),
        .look_nearby = true,
    };
    GsStatus status = GS_OK;
    Readings *readings = readings_run(&input->subject, options, &status);
    input_within_limits(call, input, status, report);
    return readings;
}

void judge_stop(const Call *call, const Input *input, Report *report) {
    g_autoptr(Readings) readings = simulate_stop(call, input, report);
    if (!readings)
        return;
    readings_settle(readings);
    report_run(report, &readings->subject, readings->shown->stop);
}

static ExitCode run(const Call *call) { return judge_each(call, judge_stop); }

const Command run_command = {
    .name = "run",
    .usage = "FILE|DIR...",
    .summary = "Stop at one instant: what happens to each task, and does that meet `expect`?",
    .examples = "gracesim run shutdown.yaml\n"
                "gracesim run shutdown.yaml --at 65s --await 20s --grace 45s\n"
                "gracesim run shutdown.yaml --set tasks.export.takes=5m --format html > stop.html\n"
                "gracesim run scenarios/ --output-dir out\n",
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .options = {instant_options, stop_options, override_options, limit_options},
    .formats = FORMATS_ALL,
    .run = run,
};
