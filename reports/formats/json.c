// The two formats that are JSON: the results, and Chrome's trace events.
#include "reports/formats/formats.h"
#include "reports/page/chart.h"

// Trace events count in microseconds.
enum { MICROSECONDS = 1000 };

static int append(const char *bytes, size_t size, void *out) {
    g_string_append_len(out, bytes, (gssize)size);
    return 0;
}

static void dump(GString *out, const json_t *json, size_t flags) {
    // ASCII keeps the controls above 0x7f from a terminal.
    if (json_dump_callback(json, append, out, flags | JSON_ENSURE_ASCII) != 0)
        g_error("a result is not valid JSON");
}

void render_json(GString *out, const Report *report, G_GNUC_UNUSED Screen screen) {
    json_auto_t *json = json_copy(report->json);
    if (report_verdict(report) != VERDICT_NONE)
        put_verdict(json, report_verdict(report));
    dump(out, json, JSON_INDENT(2));
    g_string_append_c(out, '\n');
}

// Written one by one, as a long history has too many to hold as a tree. Takes over the event.
static void add_event(GString *out, guint process, guint thread, json_t *event) {
    json_object_update_new(event, json_pack("{si si}", "pid", process, "tid", thread));
    g_string_append(out, out->str[out->len - 1] == '[' ? "\n" : ",\n");
    dump(out, event, JSON_COMPACT);
    json_decref(event);
}

static json_t *naming_event(const char *what, const char *name) {
    return json_pack("{ss ss s{ss}}", "ph", "M", "name", what, "args", "name", name);
}

static json_t *microseconds(int64_t time) {
    return json_integer(MIN(time, INT64_MAX / MICROSECONDS) * MICROSECONDS);
}

static void trace_lane(GString *out, guint process, guint thread, const Lane *lane) {
    add_event(out, process, thread, naming_event("thread_name", lane->name));
    for (guint i = 0; i < lane->bars->len; i++) {
        const Bar *bar = &g_array_index(lane->bars, Bar, i);
        add_event(out, process, thread,
                  json_pack("{ss ss ss so so s{ss}}", "ph", "X", "name", bar->label, "cat",
                            lane->is_wait ? "shutdown" : gs_outcome_name(bar->outcome), "ts",
                            microseconds(bar->from), "dur", microseconds(bar->to - bar->from),
                            "args", "detail", bar->detail));
    }
}

static void trace_section(GString *out, guint process, const Section *section) {
    const Timeline *timeline = section->trace;
    add_event(out, process, 0, naming_event("process_name", section->title));
    for (guint i = 0; i < timeline->lanes->len; i++)
        trace_lane(out, process, i + 1, timeline->lanes->pdata[i]);
    for (guint i = 0; i < timeline->marks->len; i++) {
        const Mark *mark = &g_array_index(timeline->marks, Mark, i);
        add_event(out, process, 0,
                  json_pack("{ss ss ss so}", "ph", "i", "s", "p", "name", mark->label, "ts",
                            microseconds(mark->at)));
    }
}

static json_t *verdict_json(const Section *section) {
    json_t *warnings = json_array();
    bool is_warning = false;
    for (guint i = 0; i < section->blocks->len; i++) {
        const Block *block = section->blocks->pdata[i];
        if (block->kind != BLOCK_ITEM)
            is_warning = block->kind == BLOCK_TEXT && block->tone == TONE_WARNING;
        if (is_warning)
            json_array_append_new(warnings, json_string(block->text));
    }
    return json_pack("{ss ss? ss? ss? so}", "name", section->title, "setup", section->subtitle,
                     "verdict", verdict_label(section->verdict), "summary", section->summary,
                     "warnings", warnings);
}

void render_trace(GString *out, const Report *report, G_GNUC_UNUSED Screen screen) {
    json_auto_t *verdicts = json_array();
    g_string_append(out, "{\"displayTimeUnit\":\"ms\",\"traceEvents\":[");
    for (guint i = 0; i < report->sections->len; i++) {
        const Section *section = report->sections->pdata[i];
        json_array_append_new(verdicts, verdict_json(section));
        if (section->trace)
            trace_section(out, i + 1, section);
    }
    g_string_append(out, "],\n\"otherData\":{\"scenarios\":");
    dump(out, verdicts, JSON_COMPACT);
    g_string_append(out, "}}\n");
}
