#include "reports/formats/formats.h"

static const FormatKind kinds[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {"text", "report.txt", render_text},
    [FORMAT_JSON] = {"json", "report.json", render_json},
    [FORMAT_HTML] = {"html", "index.html", render_html},
    [FORMAT_MARKDOWN] = {"markdown", "report.md", render_markdown},
    [FORMAT_JUNIT] = {"junit", "junit.xml", render_junit},
    [FORMAT_TRACE] = {"trace", "trace.json", render_trace},
};

const FormatKind *format_kind(Format format) { return &kinds[format]; }
