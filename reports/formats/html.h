// The parts of the HTML format. Charts are boxes placed by percentage, so they follow the width of
// the screen while their text keeps its size, and need no script.
#pragma once

#include "reports/formats/markup.h"
#include "reports/page/chart.h"

void html_timeline(GString *out, const Timeline *timeline);
void html_strips(GString *out, const Strips *strips);
