// The parts of the text format, which lays out by the columns that a terminal gives each character.
#pragma once

#include "reports/formats/formats.h"
#include "reports/page/chart.h"

enum { TEXT_INDENT = 2, TEXT_GAP = 2 };

int text_width(const char *text);
void text_spaces(GString *out, int count);
void text_toned(GString *out, Screen screen, Tone tone, const char *text);
// Ends the line, without trailing spaces.
void text_newline(GString *out);

void text_section(GString *out, const Section *section, Screen screen);
void text_timeline(GString *out, const Timeline *timeline, Screen screen);
void text_strips(GString *out, const Strips *strips, Screen screen);
