// Prometheus' text format, of which only Spring's timers of finished runs and requests are read.
#include <math.h>
#include <string.h>

#include "harness/application/measured/durations.h"

typedef struct {
    const char *class;  // NULL for requests
    const char *method; // or their endpoint
    int line;
    Timer timer; // of the runs that succeeded, as one that fails may do so at once
    double failed_max;
} Series;

typedef struct {
    const Measurements *file;
    GRegex *sample;
    GPtrArray *series;
    GHashTable *by_name;
} Scrape;

static const char *label(Arena *arena, const char *labels, const char *name) {
    g_autofree char *opening = g_strconcat(name, "=\"", NULL);
    for (const char *at = labels; (at = strstr(at, opening)); at++) {
        if (at > labels && !strchr(", ", at[-1]))
            continue;
        at += strlen(opening);
        return arena_keep(arena, g_strndup(at, strcspn(at, "\"")), g_free);
    }
    return NULL;
}

static const char *endpoint_in(Arena *arena, const char *labels) {
    const char *method = label(arena, labels, "method");
    const char *uri = label(arena, labels, "uri");
    return method && uri ? arena_printf(arena, "%s %s", method, uri) : uri ? uri : "requests";
}

// Series that differ in other labels, such as the pod, are added up.
static Series *series_for(const Scrape *scrape, const char *class, const char *method, int line) {
    char *key = g_strconcat(method, " ", class, NULL);
    Series *series = g_hash_table_lookup(scrape->by_name, key);
    if (!series) {
        series = ARENA_NEW(scrape->file->inventory->arena, Series, 1);
        *series = (Series){.class = class, .method = method, .line = line};
        g_ptr_array_add(scrape->series, series);
    }
    g_hash_table_insert(scrape->by_name, key, series);
    return series;
}

static bool read_sample(const Scrape *scrape, const char *text, int line) {
    const Measurements *file = scrape->file;
    Arena *arena = file->inventory->arena;
    const Place place = {.file = file->path, .line = line};
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(scrape->sample, text, 0, &match))
        return fail_at(file->error, place, "this is not a sample such as name{labels} 1.5");
    g_autofree char *suffix = g_match_info_fetch(match, 1);
    g_autofree char *labels = g_match_info_fetch(match, 2);
    g_autofree char *number = g_match_info_fetch(match, 3);
    char *end;
    const double value = g_ascii_strtod(number, &end);
    if (*end || value < 0)
        return fail_at(file->error, place, "its value is not a number from 0 up");
    const bool of_requests = strstr(text, REQUEST_TIMER_NAME) != NULL;
    const char *class = of_requests ? NULL : label(arena, labels, "code_namespace");
    const char *method =
        of_requests ? endpoint_in(arena, labels) : label(arena, labels, "code_function");
    const char *outcome = label(arena, labels, "outcome");
    if (!isfinite(value) ||
        (!of_requests && (!class || !method || g_strcmp0(outcome, "UNKNOWN") == 0)))
        return true;
    Series *series = series_for(scrape, class, method, line);
    const bool failed = outcome && g_str_has_suffix(outcome, "ERROR");
    double *max = failed ? &series->failed_max : &series->timer.max;
    if (strcmp(suffix, "_max") == 0)
        *max = MAX(*max, value * GS_SECOND);
    else if (!failed && strcmp(suffix, "_count") == 0)
        series->timer.count += value;
    else if (!failed && strcmp(suffix, "_sum") == 0)
        series->timer.sum += value * GS_SECOND;
    return true;
}

static bool any_is_scheduled(const Inventory *inventory) {
    return any_task_has(inventory, "cron") || any_task_has(inventory, "fixed-rate") ||
           any_task_has(inventory, "fixed-delay");
}

bool read_scrape(const Measurements *file, const char *text) {
    Arena *arena = file->inventory->arena;
    g_autoptr(GRegex) sample =
        g_regex_new("^\\s*[\\w:]*(?:" TIMER_NAME "|" REQUEST_TIMER_NAME ")"
                    "(\\w*)\\s*(?|\\{((?:[^\"}]++|\"(?:[^\"\\\\]++|\\\\.)*+\")*+)\\}|())"
                    "\\s*(\\S+)",
                    G_REGEX_RAW, 0, NULL);
    const Scrape scrape = {file, sample, list_new(arena), table_new(arena)};
    int number = 1;
    for (g_autoptr(GString) line = g_string_new(NULL); take_line(&text, line); number++)
        if (line->str[strspn(line->str, " \t")] != '#' &&
            (strstr(line->str, TIMER_NAME) || strstr(line->str, REQUEST_TIMER_NAME)) &&
            !read_sample(&scrape, line->str, number))
            return false;
    bool any_run = false;
    EACH(const Series, series, scrape.series) { any_run |= series->class != NULL; }
    if (!any_run && (scrape.series->len == 0 || any_is_scheduled(file->inventory)))
        warn_at(file->warnings, IN_FILE(file->path),
                "it has no finished run under " TIMER_NAME ", which needs Boot 3.2 or later");
    EACH(const Series, series, scrape.series) {
        const GPtrArray *tasks = series->class ? tasks_timed_as(file, series->class, series->method)
                                               : request_tasks(file);
        Timer timer = series->timer;
        timer.endpoint = series->class ? NULL : series->method;
        if (timer.count > 0)
            timer.max = MAX(timer.max, series->failed_max);
        record_timer(file, tasks, timer, series->line);
    }
    return true;
}
