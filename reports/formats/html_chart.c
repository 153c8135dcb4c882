#include "reports/formats/html.h"
#include "reports/views/words.h"

enum { STRIP_PARTS = 200, AXIS_LABELS = 8, BRIEF_HEIGHT = 10 };

typedef struct {
    GsInstant from;
    GsInstant to;
} Scale;

static double percent(Scale scale, GsInstant at) {
    return 100 * CLAMP((double)(at - scale.from) / (double)(scale.to - scale.from), 0, 1);
}

static void open_row(GString *out, const char *kind, const char *name, const char *note) {
    markup(out, "<div class=\"row %s\"><div class=\"name\">%s", kind, name);
    if (note)
        markup(out, " <small>%s</small>", note);
    g_string_append(out, "</div><div class=\"track\">");
}

static void close_row(GString *out) { g_string_append(out, "</div></div>\n"); }

static void axis(GString *out, Scale scale, GsInstant origin, Word (*word)(GsDuration)) {
    open_row(out, "axis", "", NULL);
    GsDuration step = axis_step(scale.to - scale.from, AXIS_LABELS);
    for (GsInstant at = axis_start(origin, scale.from, step); percent(scale, at) < 94; at += step)
        markup(out, "<span style=\"left:%.2f%%\">%s</span>", percent(scale, at),
               word(at - origin).text);
    close_row(out);
}

static void legend_entry(GString *out, const char *kind, const char *text) {
    markup(out, "<span><i class=\"%s\"></i>%s</span> ", kind, text);
}

// Such as "killed allowed". Free it with g_free().
static char *outcome_class(GsOutcome outcome, unsigned allowed) {
    bool is_allowed = gs_outcome_harmful(outcome) && (allowed >> outcome) & 1U;
    return g_strconcat(gs_outcome_name(outcome), is_allowed ? " allowed" : "", NULL);
}

static void open_legend(GString *out, Legend legend) {
    g_string_append(out, "<figcaption>");
    for (GsOutcome outcome = 0; outcome <= GS_UNKNOWN; outcome++) {
        g_autofree char *kind = outcome_class(outcome, ~legend.alarming);
        if ((legend.outcomes >> outcome) & 1U)
            legend_entry(out, kind, gs_outcome_name(outcome));
    }
    if (legend.outcomes & ~legend.alarming & ((1U << GS_COMPLETED) - 1))
        g_string_append(out, "<span>grey: allowed</span> ");
}

static void box(GString *out, Scale scale, Bar bar, const char *kind) {
    double left = percent(scale, bar.from);
    markup(out, "<i class=\"%s\" style=\"left:%.2f%%;width:%.2f%%\" title=\"%s\"><b>%s</b></i>",
           kind, left, percent(scale, bar.to) - left, bar.detail, bar.label);
}

static void html_bar(GString *out, Scale scale, Bar bar, bool is_wait) {
    if (is_wait) {
        box(out, scale, bar, bar.gave_up ? "wait gave-up" : "wait");
        return;
    }
    if (bar.missing > 0) {
        g_autofree char *label = bar.missing < GS_FOREVER / 2
                                     ? g_strdup_printf("%s more", duration_word(bar.missing).text)
                                     : g_strdup("never ends");
        Bar rest = {bar.to, gs_add(bar.to, bar.missing), .label = label, .detail = label};
        box(out, scale, rest, "missing");
    }
    g_autofree char *label = g_strdup_printf("%s: %s", bar.label, gs_outcome_name(bar.outcome));
    if (bar.outcome != GS_COMPLETED)
        bar.label = label;
    g_autofree char *kind = outcome_class(bar.outcome, bar.allowed);
    box(out, scale, bar, kind);
}

// Labels point towards the middle, and the outer ones stand higher, so that none crosses a line.
static void mark_lines(GString *out, Scale scale, const Timeline *timeline) {
    guint top = 0;
    guint bottom = timeline->marks->len;
    for (guint i = 0; i < timeline->marks->len; i++) {
        const Mark *mark = &g_array_index(timeline->marks, Mark, i);
        double left = percent(scale, mark->at);
        bool late = left > 50;
        markup(out, "<div class=\"mark%s%s\" style=\"left:%.2f%%;--nth:%u\"><b>%s %s</b></div>",
               late ? " late" : "", mark->at > scale.to ? " beyond" : "", left,
               late ? --bottom : top++, mark->label, offset_word(mark->at - timeline->origin).text);
    }
}

// Laid over the lanes: a band for each wait, and a line for each signal.
static void overlay(GString *out, Scale scale, const Timeline *timeline) {
    g_string_append(out, "<div class=\"overlay\">");
    for (guint i = 0; i < timeline->lanes->len; i++) {
        const Lane *lane = timeline->lanes->pdata[i];
        for (guint j = 0; lane->is_wait && j < lane->bars->len; j++) {
            const Bar *bar = &g_array_index(lane->bars, Bar, j);
            double left = percent(scale, bar->from);
            markup(out, "<div class=\"band\" style=\"left:%.2f%%;width:%.2f%%\"></div>", left,
                   percent(scale, bar->to) - left);
        }
    }
    mark_lines(out, scale, timeline);
    g_string_append(out, "</div>\n");
}

void html_timeline(GString *out, const Timeline *timeline) {
    Scale scale = {timeline->from, timeline->to};
    markup(out, "<figure><div class=\"timeline\" style=\"--marks:%u\">\n", timeline->marks->len);
    for (guint i = 0; i < timeline->lanes->len; i++) {
        const Lane *lane = timeline->lanes->pdata[i];
        open_row(out, "lane", lane->name, NULL);
        for (guint j = 0; j < lane->bars->len; j++)
            html_bar(out, scale, g_array_index(lane->bars, Bar, j), lane->is_wait);
        close_row(out);
    }
    overlay(out, scale, timeline);
    g_string_append(out, "</div>\n");
    axis(out, scale, timeline->origin, offset_word);
    Legend legend = timeline_legend(timeline);
    open_legend(out, legend);
    if (legend.missing)
        legend_entry(out, "missing", "never happened");
    if (legend.waits)
        legend_entry(out, "wait", "waiting");
    if (legend.gave_up)
        legend_entry(out, "wait gave-up", "gave up");
    g_string_append(out, "</figcaption></figure>\n");
}

// In steps of a tenth, and never nothing, so that the briefest harm still shows.
static int height_of(const Strip *strip, int part, GsOutcome outcome) {
    return 10 * MAX((int)(10 * strip_fill(strip, part, STRIP_PARTS, outcome) + 0.5), 1);
}

static void html_strip(GString *out, const Strip *strip) {
    open_row(out, "strip", strip->name, strip->note);
    for (int first = 0, end = 0; first < STRIP_PARTS; first = end) {
        GsOutcome outcome = strip_worst(strip, first, STRIP_PARTS);
        int height = height_of(strip, first, outcome);
        while (end < STRIP_PARTS && strip_worst(strip, end, STRIP_PARTS) == outcome &&
               height_of(strip, end, outcome) == height)
            end++;
        g_autofree char *kind = outcome_class(outcome, strip->allowed);
        if (outcome != GS_IDLE)
            g_string_append_printf(
                out, "<i class=\"%s%s\" style=\"left:%g%%;width:%g%%;height:%d%%\"></i>", kind,
                height <= BRIEF_HEIGHT ? " brief" : "", 100.0 * first / STRIP_PARTS,
                100.0 * (end - first) / STRIP_PARTS, height);
    }
    close_row(out);
}

void html_strips(GString *out, const Strips *strips) {
    g_string_append(out, "<figure class=\"strips\">\n");
    for (guint i = 0; i < strips->rows->len; i++)
        html_strip(out, &g_array_index(strips->rows, Strip, i));
    axis(out, (Scale){strips->from, strips->to}, 0, duration_word);
    open_legend(out, strips_legend(strips));
    g_string_append(out, "<span>height: how much of that stretch</span>");
    g_string_append(out, "</figcaption></figure>\n");
}
