// Figures in words. A Word is returned by value and lives to the end of the statement:
// printf("%s", duration_word(65000).text).
#pragma once

#include "reports/page/page.h"
#include "sim/gracesim.h"

typedef struct {
    char text[64];
} Word;

// Exact, and as scenarios and --set take it: "250ms", "2.65s", "1m5s", "7d". "forever" for
// GS_FOREVER.
Word duration_word(GsDuration duration);
// In one unit, which Spring's properties need: "90s", "1500ms".
Word setting_word(GsDuration duration);
// Signed, for a timeline: "+20.47s".
Word offset_word(GsDuration offset);
// A percentage that never rounds to 0% or 100% unless it is that.
Word share_word(double share);
// "unknown" for GS_UNSET.
Word number_word(int64_t number);
// To two significant digits at least, and without an exponent.
Word decimal_word(double number);
// "1 run", "2 runs".
Word count_word(int64_t count, const char *noun);
Word version_word(GsVersion version);
// As --life takes it.
Word life_word(GsLife life);

// Up to this many things that are alike are each spelt out.
enum { FEW_ALIKE = 3 };
// "a, b, c and 8 more". Free it with g_free().
char *task_names(const GsScenario *scenario, const int *tasks, size_t count);
// A user's paragraph without its line breaks. Free it with g_free().
char *unwrapped(const char *text);
// The text with the value in place of {}. Free it with g_free().
char *filled(const char *text, const char *value);
// Appends to a list, after the separator unless it is the first item.
void append_item(GString *list, const char *separator, const char *format, ...) G_GNUC_PRINTF(3, 4);

Tone outcome_tone(GsOutcome outcome);
// The same, but harm that is among the allowed, 1 << GsOutcome for each, raises no alarm.
Tone judged_tone(GsOutcome outcome, unsigned allowed);

// One shell word, on one line, quoted only if it must be. Free it with g_free().
char *shell_word(const char *text);
