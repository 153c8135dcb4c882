// Durations in JSON: an Actuator metric, a Prometheus query, or the last runs in a task list.
#include <math.h>
#include <string.h>

#include "harness/application/measured/actuator.h"
#include "harness/application/measured/durations.h"
#include "harness/application/project/tree.h"

#define METRIC_NAME "tasks.scheduled.execution"
#define REQUEST_METRIC_NAME "http.server.requests"

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool refuse(const Measurements *file, const char *why) {
    return fail_at(file->error, (Place){.file = file->path, .line = 1}, "%s", why);
}

static const json_t *entry_with(const json_t *list, const char *key, const char *value) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_strcmp0(text_at(json_array_get(list, i), key), value) == 0)
            return json_array_get(list, i);
    return NULL;
}

static const json_t *tag_values(const json_t *reply, const char *tag) {
    return json_object_get(entry_with(json_object_get(reply, "availableTags"), "tag", tag),
                           "values");
}

static double statistic(const json_t *reply, const char *name) {
    return json_number_value(json_object_get(
        entry_with(json_object_get(reply, "measurements"), "statistic", name), "value"));
}

// Beans of one class share a timer. Tasks of different methods or classes do not.
static bool share_a_timer(const GPtrArray *tasks) {
    EACH(const Item, task, tasks) {
        const Item *first = tasks->pdata[0];
        if (g_strcmp0(task->method, first->method) != 0 ||
            g_strcmp0(task->bean_class, first->bean_class) != 0)
            return false;
    }
    return true;
}

static void record_metric(const Measurements *file, const GPtrArray *tasks, const json_t *reply) {
    const double unit = g_strcmp0(text_at(reply, "baseUnit"), "milliseconds") ? GS_SECOND : 1;
    record_timer(file, tasks,
                 (Timer){statistic(reply, "COUNT"), statistic(reply, "TOTAL_TIME") * unit,
                         statistic(reply, "MAX") * unit, NULL},
                 1);
}

static bool read_metric(const Measurements *file, const json_t *reply) {
    if (g_strcmp0(text_at(reply, "name"), REQUEST_METRIC_NAME) == 0) {
        record_metric(file, request_tasks(file), reply);
        return true;
    }
    if (g_strcmp0(text_at(reply, "name"), METRIC_NAME) != 0)
        return refuse(file, "only the metrics " METRIC_NAME " and " REQUEST_METRIC_NAME
                            " time finished runs");
    const json_t *classes = tag_values(reply, "code.namespace");
    const json_t *methods = tag_values(reply, "code.function");
    if (json_array_size(classes) > 1 || json_array_size(methods) > 1)
        return refuse(file, "this reply merges several tasks; save one for each, with "
                            "?tag=code.namespace:CLASS&tag=code.function:METHOD");
    const GPtrArray *tasks = tasks_timed_as(file, json_string_value(json_array_get(classes, 0)),
                                            json_string_value(json_array_get(methods, 0)));
    // A reply leaves out the tags by which it was filtered.
    if (!share_a_timer(tasks))
        return refuse(file, "this reply does not name its task; give it as --durations TASK=FILE");
    record_metric(file, tasks, reply);
    return true;
}

// A sample is [time, "value"].
static double sample_value(const json_t *sample) {
    const char *text = json_string_value(json_array_get(sample, 1));
    const double value = text ? g_ascii_strtod(text, NULL) : 0;
    return isfinite(value) ? value : 0;
}

static bool read_query_series(const Measurements *file, const json_t *series) {
    const json_t *labels = json_object_get(series, "metric");
    const char *name = text_at(labels, "__name__");
    if (name && !g_str_has_suffix(name, TIMER_NAME "_max") &&
        !g_str_has_suffix(name, REQUEST_TIMER_NAME "_max"))
        return refuse(file,
                      "this is not a query of " TIMER_NAME "_max or " REQUEST_TIMER_NAME "_max");
    const bool of_requests =
        name ? g_str_has_suffix(name, REQUEST_TIMER_NAME "_max")
             : text_at(labels, "uri") || (file->task && request_tasks(file)->len > 0);
    // The query drops the name, so runs in progress show only by their outcome.
    if (g_strcmp0(text_at(labels, "outcome"), "UNKNOWN") == 0)
        return true;
    const GPtrArray *tasks = of_requests ? request_tasks(file)
                                         : tasks_timed_as(file, text_at(labels, "code_namespace"),
                                                          text_at(labels, "code_function"));
    if (!share_a_timer(tasks))
        return refuse(file, "this result merges several tasks; query it by (code_namespace, "
                            "code_function), or give it as --durations TASK=FILE");
    double longest = sample_value(json_object_get(series, "value"));
    const json_t *samples = json_object_get(series, "values");
    for (size_t i = 0; i < json_array_size(samples); i++)
        longest = MAX(longest, sample_value(json_array_get(samples, i)));
    const char *origin =
        arena_printf(file->inventory->arena, "maximum over time, %s", base_name(file->path));
    EACH(Item, task, tasks) {
        if (longest > 0)
            record_duration(file, task, longest * GS_SECOND, EVIDENCE_MAXIMUM, origin);
    }
    return true;
}

static bool instant_at(const json_t *execution, int64_t *instant) {
    const char *time = text_at(execution, "time");
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) parsed = time ? g_date_time_new_from_iso8601(time, utc) : NULL;
    if (parsed)
        *instant =
            g_date_time_to_unix(parsed) * GS_SECOND + g_date_time_get_microsecond(parsed) / 1000;
    return parsed != NULL;
}

// A fixed delay counts from the end of a run, so the next start gives that end away.
static void read_last_run(const Measurements *file, const json_t *entry) {
    Arena *arena = file->inventory->arena;
    const json_t *last = json_object_get(entry, "lastExecution");
    const json_t *interval = json_object_get(entry, "interval");
    const char *class;
    const char *method;
    int64_t start;
    int64_t next;
    if (g_strcmp0(text_at(last, "status"), "SUCCESS") != 0 || !instant_at(last, &start) ||
        !instant_at(json_object_get(entry, "nextExecution"), &next) || !json_is_number(interval) ||
        !target_of(arena, entry, &class, &method) || !method)
        return;
    const double took = (double)(next - start) - json_number_value(interval);
    const GPtrArray *tasks = tasks_timed_as(file, class, method);
    EACH(Item, task, tasks) {
        if (took >= 0)
            record_duration(file, task, took, EVIDENCE_MEAN,
                            arena_printf(arena, "one run, the last in %s", base_name(file->path)));
    }
}

bool read_json_durations(const Measurements *file, const char *text) {
    g_autoptr(json_t) reply = json_from_text(file->path, text, file->error);
    if (json_object_get(reply, "measurements"))
        return read_metric(file, reply);
    if (is_task_list(reply)) {
        const json_t *entries = json_object_get(reply, "fixedDelay");
        for (size_t i = 0; i < json_array_size(entries); i++)
            read_last_run(file, json_array_get(entries, i));
        return true;
    }
    const json_t *result = json_object_get(json_object_get(reply, "data"), "result");
    if (!json_is_array(result))
        return refuse(file,
                      "this is no Actuator metric, task list or result of a Prometheus query");
    for (size_t i = 0; i < json_array_size(result); i++)
        if (!read_query_series(file, json_array_get(result, i)))
            return false;
    return true;
}
