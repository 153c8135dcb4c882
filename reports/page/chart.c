#include "reports/page/chart.h"

#include "reports/page/page.h"

static void bar_clear(void *data) {
    Bar *bar = data;
    g_free(bar->label);
    g_free(bar->detail);
}

static void lane_free(void *data) {
    Lane *lane = data;
    g_free(lane->name);
    g_array_unref(lane->bars);
    g_free(lane);
}

Timeline *timeline_new(GsInstant origin, GsInstant from, GsInstant to) {
    g_assert(from < to);
    Timeline *timeline = g_new(Timeline, 1);
    *timeline = (Timeline){origin, from, to, g_ptr_array_new_with_free_func(lane_free),
                           g_array_new(FALSE, FALSE, sizeof(Mark))};
    return timeline;
}

void timeline_free(Timeline *timeline) {
    g_ptr_array_unref(timeline->lanes);
    g_array_unref(timeline->marks);
    g_free(timeline);
}

Lane *timeline_lane(Timeline *timeline, const char *name, bool is_wait) {
    Lane *lane = g_new(Lane, 1);
    *lane = (Lane){printable(name, false), is_wait, g_array_new(FALSE, FALSE, sizeof(Bar))};
    g_array_set_clear_func(lane->bars, bar_clear);
    g_ptr_array_add(timeline->lanes, lane);
    return lane;
}

void timeline_mark(Timeline *timeline, GsInstant at, const char *label) {
    Mark mark = {at, label};
    g_array_append_val(timeline->marks, mark);
}

void lane_add(Lane *lane, Bar bar, const char *label, const char *detail) {
    bar.label = printable(label, false);
    bar.detail = printable(detail, false);
    g_array_append_val(lane->bars, bar);
}

Legend timeline_legend(const Timeline *timeline) {
    Legend legend = {0};
    for (guint i = 0; i < timeline->lanes->len; i++) {
        const Lane *lane = timeline->lanes->pdata[i];
        legend.waits |= lane->is_wait;
        for (guint j = 0; j < lane->bars->len; j++) {
            const Bar *bar = &g_array_index(lane->bars, Bar, j);
            legend.outcomes |= lane->is_wait ? 0 : 1U << bar->outcome;
            legend.alarming |= lane->is_wait ? 0 : 1U << bar->outcome & ~bar->allowed;
            legend.missing |= bar->missing > 0;
            legend.gave_up |= bar->gave_up;
        }
    }
    return legend;
}

static void strip_clear(void *data) {
    Strip *strip = data;
    g_free(strip->name);
    g_free(strip->note);
}

Strips *strips_new(GsInstant from, GsInstant to) {
    g_assert(from < to);
    Strips *strips = g_new(Strips, 1);
    *strips = (Strips){from, to, g_array_new(FALSE, FALSE, sizeof(Strip))};
    g_array_set_clear_func(strips->rows, strip_clear);
    return strips;
}

void strips_free(Strips *strips) {
    g_array_unref(strips->rows);
    g_free(strips);
}

static double mean_fill(const uint8_t *cells, GsOutcome outcome, double share) {
    int whole = 0;
    int shared = 0;
    for (int i = 0; i < GS_STRIP_CELLS; i++) {
        whole += cells[i] == 1U << outcome;
        shared += cells[i] != 1U << outcome && (cells[i] >> outcome) & 1U;
    }
    return shared > 0 ? CLAMP((share * GS_STRIP_CELLS - whole) / shared, 0, 1) : 0;
}

Strip *strips_add(Strips *strips, const char *name, const char *note, const uint8_t *cells,
                  const double *shares) {
    Strip strip = {.name = printable(name, false), .note = printable(note, false)};
    for (int i = 0; i < GS_STRIP_CELLS; i++)
        strip.cells[i] = cells[i];
    for (GsOutcome outcome = GS_KILLED; outcome <= GS_IDLE; outcome++)
        strip.fill[outcome] = mean_fill(cells, outcome, shares[outcome]);
    g_array_append_val(strips->rows, strip);
    return &g_array_index(strips->rows, Strip, strips->rows->len - 1);
}

GsOutcome strip_worst(const Strip *strip, int nth, int parts) {
    int first = nth * GS_STRIP_CELLS / parts;
    int end = MAX(first + 1, (nth + 1) * GS_STRIP_CELLS / parts);
    unsigned outcomes = 1U << GS_IDLE;
    for (int i = first; i < end; i++)
        outcomes |= strip->cells[i];
    return (GsOutcome)g_bit_nth_lsf(outcomes, -1);
}

double strip_fill(const Strip *strip, int nth, int parts, GsOutcome outcome) {
    int first = nth * GS_STRIP_CELLS / parts;
    int end = MAX(first + 1, (nth + 1) * GS_STRIP_CELLS / parts);
    double sum = 0;
    for (int i = first; i < end; i++)
        if ((strip->cells[i] >> outcome) & 1U)
            sum += strip->cells[i] == 1U << outcome ? 1 : strip->fill[outcome];
    return sum / (end - first);
}

Legend strips_legend(const Strips *strips) {
    Legend legend = {0};
    for (guint i = 0; i < strips->rows->len; i++) {
        const Strip *strip = &g_array_index(strips->rows, Strip, i);
        for (int cell = 0; cell < GS_STRIP_CELLS; cell++) {
            legend.outcomes |= strip->cells[cell];
            legend.alarming |= strip->cells[cell] & ~strip->allowed;
        }
    }
    return legend;
}

GsInstant axis_start(GsInstant origin, GsInstant from, GsDuration step) {
    GsInstant start = origin + (from - origin) / step * step;
    return start < from ? start + step : start;
}

GsDuration axis_step(GsDuration span, int max_labels) {
    static const GsDuration units[] = {1, 100, GS_SECOND, GS_MINUTE, GS_HOUR, GS_DAY};
    static const int multiples[] = {1, 2, 5, 10, 20, 30};
    GsDuration least = span / MAX(max_labels, 1) + 1;
    for (size_t u = 0; u + 1 < G_N_ELEMENTS(units); u++)
        for (size_t m = 0; m < G_N_ELEMENTS(multiples); m++) {
            GsDuration step = units[u] * multiples[m];
            if (step >= least && units[u + 1] % step == 0)
                return step;
        }
    GsDuration step = GS_DAY;
    while (step < least)
        step *= 2;
    return step;
}
