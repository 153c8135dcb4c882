// Tuned settings with the lines to paste, or else why no budget fits.
#pragma once

#include "reports/views/subject.h"

typedef struct {
    const char *where; // a heading, such as "For application.properties"
    const char *language;
    const char *lines;
} Paste;

// Adds a section, and found, set and paste to the JSON. The array is of Paste.
void report_tuning(Report *report, const Subject *subject, const GsTuning *tuning,
                   const GArray *pastes);

// A change's new value, as --set takes it. Free it with g_free().
char *tuned_value(const GsTuning *tuning, const GsChange *change);
Word before_word(const GsChange *change);
void add_pastes(Section *section, json_t *json, const GArray *pastes);
