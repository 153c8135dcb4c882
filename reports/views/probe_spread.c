// How much the same stop varied from one try to the next.
#include "reports/views/probe.h"

static int ascending(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static const GsResult *observed_in(const GPtrArray *probes, guint index) {
    return &((const Probe *)probes->pdata[index])->observed;
}

static json_t *add_exit_times(Table *table, const GPtrArray *probes) {
    g_autofree GsDuration *times = g_new(GsDuration, probes->len);
    for (guint i = 0; i < probes->len; i++)
        times[i] = after_stop(observed_in(probes, i), observed_in(probes, i)->exit_at);
    qsort(times, probes->len, sizeof *times, ascending);
    json_int_t least = times[0], greatest = times[probes->len - 1];
    json_int_t median = (times[(probes->len - 1) / 2] + times[probes->len / 2]) / 2;
    table_cell(table, TONE_PLAIN, "exit time");
    table_cell(table, TONE_PLAIN, "%s to %s, median %s", offset_word(least).text,
               offset_word(greatest).text, offset_word(median).text);
    return json_pack("{sI,sI,sI}", "min", least, "median", median, "max", greatest);
}

static void count_in(json_t *tally, const char *key) {
    json_object_set_new(tally, key,
                        json_integer(json_integer_value(json_object_get(tally, key)) + 1));
}

static json_t *add_tally(Table *table, const char *title, json_t *tally) {
    g_autoptr(GString) text = g_string_new("");
    const char *key = NULL;
    json_t *count = NULL;
    json_object_foreach(tally, key, count) {
        g_string_append_printf(text, "%s%s (%s)", text->len ? ", " : "", key,
                               count_word(json_integer_value(count), "time").text);
    }
    table_cell(table, TONE_PLAIN, "%s", title);
    table_cell(table, json_object_size(tally) > 1 ? TONE_WARNING : TONE_PLAIN, "%s", text->str);
    return tally;
}

void report_spread(Report *report, const Subject *subject, const GPtrArray *probes) {
    g_autofree char *title = g_strdup_printf("Spread over %u tries", probes->len);
    Table *table = section_table(report_section(report, title, NULL), "", "observed", NULL);
    json_t *spread = json_object(), *codes = json_object(), *tasks = json_object();
    json_object_set_new(spread, "stop_ms", add_exit_times(table, probes));
    for (guint i = 0; i < probes->len; i++) {
        g_autofree char *code = g_strdup_printf("%d", observed_in(probes, i)->exit_code);
        count_in(codes, code);
    }
    json_object_set_new(spread, "exit_codes", add_tally(table, "exit code", codes));
    for (size_t task = 0; task < subject->scenario->task_count; task++) {
        const char *name = subject->scenario->tasks[task].name;
        json_t *outcomes = json_object();
        for (guint i = 0; i < probes->len; i++)
            count_in(outcomes, gs_outcome_name(observed_in(probes, i)->tasks[task].outcome));
        json_object_set_new(tasks, name, add_tally(table, name, outcomes));
    }
    json_object_set_new(spread, "tasks", tasks);
    json_object_set_new(report->json, "spread", spread);
}
