// The two formats that are JSON: the results, and Chrome's trace events.
#include "reports/formats/formats.h"

static int append(const char *bytes, size_t size, void *out) {
    g_string_append_len(out, bytes, (gssize)size);
    return 0;
}

static void dump(GString *out, const json_t *json, size_t flags) {
    // ASCII keeps the controls above 0x7f from a terminal.
    if (json_dump_callback(json, append, out, flags | JSON_ENSURE_ASCII) != 0)
        g_error("a result is not valid JSON");
    g_string_append_c(out, '\n');
}

void render_json(GString *out, const Report *report, G_GNUC_UNUSED Screen screen) {
    dump(out, report->json, JSON_INDENT(2));
}

static json_t *verdict_json(const Section *section) {
    json_t *warnings = json_array();
    for (guint i = 0; i < section->blocks->len; i++) {
        const Block *block = section->blocks->pdata[i];
        if (block->kind == BLOCK_TEXT && block->tone == TONE_WARNING)
            json_array_append_new(warnings, json_string(block->text));
    }
    return json_pack("{ss ss? ss? ss? so}", "name", section->title, "setup", section->subtitle,
                     "verdict", verdict_label(section->verdict), "summary", section->summary,
                     "warnings", warnings);
}

void render_trace(GString *out, const Report *report, G_GNUC_UNUSED Screen screen) {
    json_t *verdicts = json_array();
    for (guint i = 0; i < report->sections->len; i++)
        json_array_append_new(verdicts, verdict_json(report->sections->pdata[i]));
    json_auto_t *trace = json_pack("{sO ss s{so}}", "traceEvents", report->trace, "displayTimeUnit",
                                   "ms", "otherData", "scenarios", verdicts);
    dump(out, trace, JSON_COMPACT);
}
