#include "harness/commands/output.h"
#include "harness/support/zones/zone.h"
#include "reports/views/firings.h"

// GLib's calendar ends with the year 9999.
#define LAST_INSTANT INT64_C(253402000000000)

static const Option cron_options[] = {
    {.name = "zone",
     .type = OPTION_TEXT,
     .value = "ZONE",
     .help = "as Java names it, such as Europe/London or GMT+2 (default UTC)"},
    {.name = "from",
     .type = OPTION_TEXT,
     .value = "INSTANT",
     .help = "list firings after this, or after \"now\" (default 2024-01-01T00:00:00Z)"},
    {.name = "count",
     .type = OPTION_COUNT,
     .value = "N",
     .help = "how many (default 5)",
     .min = 1,
     .max = 100000},
    {.name = "quartz", .type = OPTION_FLAG, .help = "read it in Quartz's dialect"},
    {0},
};

static bool read_from(const Call *call, int64_t *from, Diagnostic **error) {
    const char *text =
        option_given(call, "from") ? option_text(call, "from") : "2024-01-01T00:00:00Z";
    if (g_str_equal(text, "now"))
        *from = g_get_real_time() / G_USEC_PER_SEC * GS_SECOND;
    else if (!instant_parse(text, IN_FILE("--from"), from, error))
        return false;
    return (*from >= 0 && *from < LAST_INSTANT) ||
           fail_at(error, IN_FILE("--from"),
                   "the instant must lie between the years 1970 and 9999");
}

static GArray *list_firings(const Call *call, const GsCron *cron, const char *zone_name,
                            Diagnostic **error) {
    int64_t at = 0;
    if (!read_from(call, &at, error))
        return NULL;
    g_autoptr(GArray) firings = g_array_new(FALSE, FALSE, sizeof(Firing));
    int64_t table_start = at;
    while (at < LAST_INSTANT && firings->len <= option_number(call, "count", 5)) {
        if (at - table_start > MAX_DURATION / 4)
            table_start = at;
        const GsZone *zone = zone_load(zone_name, table_start, IN_FILE("--zone"), error);
        if (!zone)
            return NULL;
        Firing firing = {at, gs_zone_offset(zone, at)};
        g_array_append_val(firings, firing);
        at = gs_cron_next(cron, zone, at);
    }
    return g_steal_pointer(&firings);
}

static ExitCode run_cron(const Call *call) {
    const char *expression = call->arguments[0];
    const char *zone = option_given(call, "zone") ? option_text(call, "zone") : "UTC";
    g_autofree char *problem = NULL;
    g_autofree char *springs = option_given(call, "quartz")
                                   ? gs_cron_from_quartz(expression, &problem)
                                   : g_strdup(expression);
    if (springs && option_given(call, "quartz") && g_str_equal(springs, "-"))
        return complain(EXIT_BAD_INPUT,
                        "its year is so far off that the job counts as switched off");
    g_autofree GsCron *cron = springs ? gs_cron_parse(springs, &problem) : NULL;
    if (!cron)
        return complain(EXIT_BAD_INPUT, "bad cron expression: %s", problem);
    g_autoptr(Diagnostic) error = NULL;
    g_autoptr(GArray) firings = list_firings(call, cron, zone, &error);
    if (!firings)
        return complain_of(error);
    g_autoptr(Report) report = output_report(call);
    report_firings(report, expression, zone, firings);
    return output_finish(call, report);
}

const Command cron_command = {
    .name = "cron",
    .usage = "'EXPRESSION'",
    .summary = "List the times at which a Spring cron expression fires",
    .examples = "gracesim cron '0 30 7 * * MON-FRI' --from now\n"
                "gracesim cron '0 30 1 * * *' --zone Europe/London --from 2025-03-29T00:00:00Z\n",
    .min_arguments = 1,
    .max_arguments = 1,
    .options = {cron_options},
    .formats = FORMATS_PLAIN,
    .run = run_cron,
};
