#include "sim/analysis/sweep/timeline.h"

#include <string.h>

typedef struct {
    uint8_t *cells;
    GsInstant from;
    GsInstant to;
} Strip;

GsTimeline gs__timeline_new(GsSweepSpan span) {
    return (GsTimeline){.span = span,
                        .open = {span.from, span.from, GS_IDLE},
                        .windows = g_array_new(false, false, sizeof(GsWindow))};
}

void gs__timeline_clear(GsTimeline *timeline) { g_array_unref(timeline->windows); }

static Strip whole_strip(GsTimeline *timeline) {
    return (Strip){timeline->strip, timeline->span.from, timeline->span.to};
}

static Strip startup_strip(GsTimeline *timeline) {
    return (Strip){timeline->startup_strip, timeline->span.from, timeline->span.steady_from};
}

static int cell_of(Strip strip, GsInstant instant) {
    return (int)((double)(instant - strip.from) * GS_STRIP_CELLS / (double)(strip.to - strip.from));
}

// With more cells than instants, the last instant reaches up to the next one's first cell.
static int last_cell(Strip strip, GsInstant end) {
    int last = cell_of(strip, end - 1);
    if (strip.to - strip.from < GS_STRIP_CELLS)
        last = MAX(last, cell_of(strip, end) - 1);
    return MIN(last, GS_STRIP_CELLS - 1);
}

static void paint_strip(Strip strip, GsWindow window) {
    GsInstant end = MIN(window.to, strip.to);
    if (window.from >= end)
        return;
    for (int cell = cell_of(strip, window.from), last = last_cell(strip, end); cell <= last; cell++)
        strip.cells[cell] |= 1U << window.outcome;
}

static void paint(GsTimeline *timeline, GsWindow window) {
    paint_strip(whole_strip(timeline), window);
    paint_strip(startup_strip(timeline), window);
}

static void find_cell(GsTimeline *timeline, GsInstant at) {
    Strip strip = whole_strip(timeline);
    timeline->cell = MIN(cell_of(strip, at), GS_STRIP_CELLS - 1);
    timeline->cell_ends =
        at < timeline->span.steady_from
            ? at
            : strip.from + (strip.to - strip.from) / GS_STRIP_CELLS * (timeline->cell + 1);
}

void gs__timeline_begin_window(GsTimeline *timeline, GsWindow window) {
    GsWindow ended = timeline->open;
    // Most windows of a frequent task fall into a cell that has their marks already.
    unsigned marks = 1U << ended.outcome | 1U << GS_IDLE;
    if (window.from >= timeline->cell_ends || (timeline->strip[timeline->cell] & marks) != marks) {
        paint(timeline, ended);
        paint(timeline, (GsWindow){ended.to, window.from, GS_IDLE});
        find_cell(timeline, window.from);
    }
    if (ended.outcome != GS_IDLE) {
        timeline->windows_cut |= timeline->windows->len == GS_MAX_WINDOWS;
        if (!timeline->windows_cut)
            g_array_append_val(timeline->windows, ended);
    }
    timeline->open = window;
}

void gs__timeline_end(GsTimeline *timeline) {
    gs__timeline_begin_window(timeline, (GsWindow){timeline->span.to, timeline->span.to, GS_IDLE});
}

// Lists the period's windows again, for as long as the list has room.
static void repeat_windows(GsTimeline *timeline, GsRepeat repeat) {
    GsInstant began = repeat.at - repeat.period;
    guint first = timeline->windows->len;
    while (first > 0 && g_array_index(timeline->windows, GsWindow, first - 1).to > began)
        first--;
    g_autoptr(GArray) pattern = g_array_new(false, false, sizeof(GsWindow));
    for (guint i = first; i < timeline->windows->len; i++)
        g_array_append_val(pattern, g_array_index(timeline->windows, GsWindow, i));
    g_array_append_val(pattern, timeline->open);
    for (int64_t time = 1; time <= repeat.times && !timeline->windows_cut; time++) {
        for (guint i = 0; i < pattern->len; i++) {
            GsWindow window = g_array_index(pattern, GsWindow, i);
            GsDuration shift = time * repeat.period;
            gs__timeline_add(timeline, (GsWindow){MAX(window.from, began) + shift,
                                                  window.to + shift, window.outcome});
        }
    }
}

// Each cell gets what the period's own cells hold at its phase, so a mark can spread by one cell.
static void repeat_strip(Strip strip, GsRepeat repeat, GsInstant from, unsigned outcomes) {
    GsInstant began = repeat.at - repeat.period;
    GsInstant end = MIN(repeat.at + repeat.times * repeat.period, strip.to);
    if (from >= end)
        return;
    uint8_t model[GS_STRIP_CELLS];
    memcpy(model, strip.cells, sizeof model);
    double width = (double)(strip.to - strip.from) / GS_STRIP_CELLS;
    for (int cell = cell_of(strip, from), last = last_cell(strip, end); cell <= last; cell++) {
        GsInstant start = MAX(from, strip.from + (GsInstant)(cell * width));
        GsInstant stop = MIN(end - 1, strip.from + (GsInstant)((cell + 1) * width));
        unsigned found = (double)repeat.period < 2 * width ? outcomes : 0;
        const GsInstant phases[] = {began + (start - began) % repeat.period,
                                    began + (stop - began) % repeat.period};
        for (size_t i = 0; i < G_N_ELEMENTS(phases); i++)
            found |= model[cell_of(strip, phases[i])];
        if (phases[1] < phases[0])
            found |= model[cell_of(strip, began)] | model[cell_of(strip, repeat.at - 1)];
        strip.cells[cell] |= found & outcomes;
    }
}

void gs__timeline_repeat(GsTimeline *timeline, GsRepeat repeat, unsigned outcomes) {
    GsDuration skipped = repeat.times * repeat.period;
    GsWindow last = timeline->open;
    if (outcomes == 1U << GS_IDLE)
        return;
    if (last.from <= repeat.at - repeat.period && last.to == repeat.at) {
        timeline->open.to += skipped;
        return;
    }
    if (!timeline->windows_cut)
        repeat_windows(timeline, repeat);
    if (timeline->open.to == last.to + skipped)
        return;
    GsWindow listed = timeline->open;
    paint(timeline, listed);
    paint(timeline, (GsWindow){listed.to, repeat.at, GS_IDLE});
    repeat_strip(whole_strip(timeline), repeat, MAX(listed.to, repeat.at), outcomes);
    repeat_strip(startup_strip(timeline), repeat, MAX(listed.to, repeat.at), outcomes);
    timeline->open = (GsWindow){MAX(last.from, repeat.at - repeat.period) + skipped,
                                last.to + skipped, last.outcome};
}

void gs__timeline_mark(GsTimeline *timeline, GsInstant at, GsOutcome outcome) {
    paint(timeline, (GsWindow){at, at + 1, outcome});
}

void gs__timeline_merge(GsTimeline *timeline, const GsTimeline *other) {
    for (size_t cell = 0; cell < GS_STRIP_CELLS; cell++) {
        timeline->strip[cell] |= other->strip[cell];
        timeline->startup_strip[cell] |= other->startup_strip[cell];
    }
}
