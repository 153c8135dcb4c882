// Crons whose time of day depends on a zone.
#include "harness/findings/checks.h"

#define HORIZON (8 * 366 * GS_DAY)

static const char *cron_key(const Scenario *scenario, const GsTask *task, const char *key) {
    return node_text(node_at(scenario->tree, "tasks", task->name, key, NULL));
}

// Whether that many fields after the seconds and minutes allow every value.
static bool is_open(const char *expression, int fields) {
    g_autofree char *pattern =
        g_strdup_printf("^\\s*(@hourly|\\S+\\s+\\S+(\\s+([*?]|[*0]/1|0-23)){%d}(\\s|$))", fields);
    return g_regex_match_simple(pattern, expression, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

// Reads the cron on a clock that has the smaller of the two offsets, where the hour that the change
// skips or repeats is the one that follows it.
static void check_changes(const Scenario *scenario, int index, GPtrArray *findings) {
    const GsTask *task = &scenario->model.tasks[index];
    const GsZone *zone = task->zone;
    for (size_t i = 0; i < zone->change_count; i++) {
        int64_t at = zone->changes[i].at * GS_SECOND;
        int32_t before = i ? zone->changes[i - 1].offset : zone->first_offset;
        int32_t after = zone->changes[i].offset;
        if (at < scenario->model.clock_start || at > scenario->model.clock_start + HORIZON)
            continue;
        GsZone fixed = {.name = zone->name, .first_offset = MIN(before, after)};
        int64_t firing = gs_cron_next(task->cron, &fixed, at - 1);
        if (firing >= at + ABS(after - before) * GS_SECOND)
            continue;
        g_autoptr(GDateTime) local =
            g_date_time_new_from_unix_utc(firing / GS_SECOND + fixed.first_offset);
        g_autofree char *when =
            local ? g_date_time_format(local, "%H:%M on %F") : g_strdup("a change");
        finding_add(findings, FINDING_DAYLIGHT_SAVING_CRON, task->name,
                    scenario->task_places[index], "%s %s at %s in %s", task->name,
                    after > before ? "is skipped" : "fires twice", when, zone->name);
        return;
    }
}

static void report_missing_zone(const Scenario *scenario, int index, GPtrArray *findings) {
    const GsTask *task = &scenario->model.tasks[index];
    Finding *finding = finding_add(
        findings, FINDING_UNZONED_CRON, task->name, scenario->task_places[index],
        "the cron of %s has no zone, and is modelled in %s", task->name, task->zone->name);
    if (scenario->model.beans[task->executor].type == GS_LIBRARY_BEAN)
        finding_set_fix(finding, "Give its trigger a time zone.");
}

void check_crons(const Scenario *scenario, GPtrArray *findings) {
    for (int i = 0; i < (int)scenario->model.task_count; i++) {
        const GsTask *task = &scenario->model.tasks[i];
        const char *expression = task->trigger == GS_CRON ? cron_key(scenario, task, "cron") : NULL;
        if (!expression)
            continue;
        if (!cron_key(scenario, task, "zone") && !config_time_zone(scenario->config) &&
            !is_open(expression, 4))
            report_missing_zone(scenario, i, findings);
        if (!is_open(expression, 1))
            check_changes(scenario, i, findings);
    }
}
