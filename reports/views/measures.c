#include "reports/views/measures.h"

#include <math.h>

char *measure_key(const GsScenario *scenario, const GsMeasure *measure) {
    return g_strjoin(".", measure->group, scenario->tasks[measure->task].name, measure->name, NULL);
}

Word measure_word(const GsMeasure *measure, int64_t value) {
    return measure->is_duration ? duration_word(value) : number_word(value);
}

Word mean_word(const GsMeasure *measure, double mean) {
    return measure->is_duration ? duration_word(llround(mean)) : decimal_word(mean);
}

static json_t *child(json_t *object, const char *key) {
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

void put_measure(json_t *entry, const GsScenario *scenario, const GsMeasure *measure,
                 json_t *value) {
    g_autofree char *name = g_strconcat(measure->name, measure->is_duration ? "_ms" : "", NULL);
    json_t *task = child(child(entry, measure->group), scenario->tasks[measure->task].name);
    json_object_set_new(task, name, value);
}

// One task's measures of one group stand together.
static size_t row_length(const GsScenario *scenario, size_t first) {
    const GsMeasure *measures = scenario->measures;
    size_t end = first;
    while (end < scenario->measure_count && measures[end].task == measures[first].task &&
           g_str_equal(measures[end].group, measures[first].group))
        end++;
    return end - first;
}

void add_measures(Section *section, const GsScenario *scenario, const int64_t *values) {
    const GsMeasure *measures = scenario->measures;
    Table *table = NULL;
    for (size_t first = 0, length; values && first < scenario->measure_count; first += length) {
        length = row_length(scenario, first);
        if (!table || table->columns != length + 1 ||
            !g_str_equal(measures[first].group, measures[first - 1].group)) {
            table = section_grid(section, (guint)length + 1);
            table_cell(table, TONE_PLAIN, "%s", measures[first].group);
            for (size_t i = first; i < first + length; i++)
                table_cell(table, TONE_PLAIN, "%s", measures[i].name);
        }
        table_cell(table, TONE_PLAIN, "%s", scenario->tasks[measures[first].task].name);
        for (size_t i = first; i < first + length; i++)
            table_cell(table, measures[i].is_loss && values[i] > 0 ? TONE_BAD : TONE_PLAIN, "%s",
                       measure_word(&measures[i], values[i]).text);
    }
}
