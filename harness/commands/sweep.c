#include "harness/commands/sweep.h"

#include "harness/commands/folders.h"
#include "harness/support/times.h"
#include "reports/views/sweep.h"

enum { MAX_LIVES = 100000, MAX_JOBS = 256, MAX_DEPLOYS_PER_WEEK = 100000 };

static bool parse_window(const char *text, Place place, GsInstant *from, GsInstant *to,
                         Diagnostic **error) {
    g_auto(GStrv) ends = g_strsplit(text, ",", -1);
    if (g_strv_length(ends) != 2)
        return fail_at(error, place, "\"%s\" is not FROM,TO, such as 0,1h", text);
    return duration_parse(g_strstrip(ends[0]), place, from, error) &&
           duration_parse(g_strstrip(ends[1]), place, to, error) &&
           (*from < *to || fail_at(error, place, "the window \"%s\" holds no instant", text));
}

static bool read_window(const char *text, Place place, int64_t *from, Diagnostic **error) {
    return parse_window(text, place, from, &(GsInstant){0}, error);
}

static bool read_rate(const char *text, Place place, G_GNUC_UNUSED int64_t *number,
                      Diagnostic **error) {
    char *end = NULL;
    double rate = g_ascii_strtod(text, &end);
    return (!*end && rate > 0 && rate <= MAX_DEPLOYS_PER_WEEK) ||
           fail_at(error, place, "\"%s\" is not a number above 0 and up to %d", text,
                   MAX_DEPLOYS_PER_WEEK);
}

const Option window_options[] = {
    {"between", OPTION_TEXT, "FROM,TO", "Sweep this window in place of stop.between",
     .read = read_window},
    {"lives", OPTION_COUNT, "N", "How much to sample where shares are estimated (default 200)",
     .min = 1, .max = MAX_LIVES},
    {"jobs", OPTION_COUNT, "N", "Threads to use (default: every core)", .min = 1, .max = MAX_JOBS},
    {0},
};

const Option rate_options[] = {
    {"deploys-per-week", OPTION_TEXT, "N", "Also show the losses to expect in a year",
     .read = read_rate},
    {0},
};

GsSweepOptions sweep_options(const Call *call, Progress *progress) {
    GsSweepOptions options = {
        .from = GS_UNSET,
        .to = GS_UNSET,
        .lives = (int)option_number(call, "lives", GS_DEFAULT_LIVES),
        .workers = (int)option_number(call, "jobs", MIN(g_get_num_processors(), MAX_JOBS)),
        .max_events = max_events(call),
        .progress = progress ? progress_show : NULL,
        .progress_context = progress,
    };
    if (option_given(call, "between"))
        parse_window(option_text(call, "between"), NOWHERE, &options.from, &options.to, NULL);
    return options;
}

double deploys_per_week(const Call *call) {
    const char *rate = option_text(call, "deploys-per-week");
    return rate ? g_ascii_strtod(rate, NULL) : 0;
}

Readings *simulate_window(const Call *call, const Input *input, GsSweepOptions options,
                          Report *report) {
    GsStatus status = GS_OK;
    Readings *readings = readings_sweep(&input->subject, options, &status);
    if (options.progress)
        progress_end(options.progress_context);
    input_within_limits(call, input, status, report);
    return readings;
}

Section *judge_window(const Call *call, const Input *input, Report *report) {
    Progress progress = progress_begin("sweeping");
    g_autoptr(Readings) readings =
        simulate_window(call, input, sweep_options(call, &progress), report);
    if (!readings)
        return NULL;
    readings_settle(readings);
    return report_sweep(report, &readings->subject, &readings->shown->sweep,
                        deploys_per_week(call));
}

static void judge(const Call *call, const Input *input, Report *report) {
    judge_window(call, input, report);
}

static ExitCode sweep(const Call *call) { return judge_each(call, judge); }

const Command sweep_command = {
    .name = "sweep",
    .usage = "FILE|DIR...",
    .summary = "Stop at every instant: how often is each task hurt, when, and how badly?",
    .examples = "gracesim sweep shutdown.yaml\n"
                "gracesim sweep shutdown.yaml --between 0,7d --deploys-per-week 10\n"
                "gracesim sweep shutdown.yaml --await 20s --format html > sweep.html\n",
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .options = {window_options, rate_options, override_options, limit_options},
    .formats = FORMATS_PAGES,
    .run = sweep,
};
