// The table of formats. A new one is a row here and a function that draws a Report.
#pragma once

#include "reports/report.h"

typedef struct {
    int width;  // in columns
    bool wraps; // else only charts keep to the width, and a sentence stays on one line
    bool colour;
} Screen;

// For files and pipes, so that their bytes do not depend on the terminal.
#define PLAIN_SCREEN ((Screen){.width = 100})

typedef struct {
    const char *name;
    const char *file; // under --output-dir
    void (*render)(GString *out, const Report *report, Screen screen);
} FormatKind;

const FormatKind *format_kind(Format format);

void render_text(GString *out, const Report *report, Screen screen);
void render_json(GString *out, const Report *report, Screen screen);
void render_html(GString *out, const Report *report, Screen screen);
void render_markdown(GString *out, const Report *report, Screen screen);
void render_junit(GString *out, const Report *report, Screen screen);
void render_trace(GString *out, const Report *report, Screen screen);
