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
// "1 run", "2 runs".
Word count_word(int64_t count, const char *noun);
Word version_word(GsVersion version);
// "max" or the number, as --life takes it.
Word life_word(int life);

Tone outcome_tone(GsOutcome outcome);

// One shell word, on one line, quoted only if it must be. Free it with g_free().
char *shell_word(const char *text);
