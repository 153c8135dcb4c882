// The smallest settings, as lines to paste, or else why no budget fits.
#pragma once

#include "reports/views/subject.h"

// Adds a section, and found and set to the JSON.
void report_tuning(Report *report, const Subject *subject, const GsTuning *tuning);

// The changes as lines for the properties file, the Java configuration and the platform's file.
void add_lines_to_paste(Section *section, const GsScenario *scenario, const GsTuning *tuning);
// A change's new or old value, as --set takes it.
Word change_word(const GsChange *change, int64_t value);
