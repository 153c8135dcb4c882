// Figures beyond task outcomes, such as messages lost, shown without knowing what they count.
#pragma once

#include "reports/report.h"
#include "reports/views/words.h"

// "consumers.orders.lost", as under `expect`. Free it with g_free().
char *measure_key(const GsScenario *scenario, const GsMeasure *measure);
Word measure_word(const GsMeasure *measure, int64_t value);
Word mean_word(const GsMeasure *measure, double mean);

// Puts the value, which it takes over, at group.task.name; a duration's name ends in _ms.
void put_measure(json_t *entry, const GsScenario *scenario, const GsMeasure *measure,
                 json_t *value);

// A table for each group, with a row for each task.
void add_measures(Section *section, const GsScenario *scenario, const int64_t *values);
