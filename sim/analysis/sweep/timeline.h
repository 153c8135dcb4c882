// Where in a sweep's window one task has which outcome: its first windows, and its strips.
#pragma once

#include <glib.h>

#include "sim/analysis/sweep.h"

typedef struct {
    GsInstant from;
    GsInstant to;
    GsInstant steady_from;
} GsSweepSpan;

// The period that ends at an instant comes so many times more.
typedef struct {
    GsInstant at;
    GsDuration period;
    int64_t times;
} GsRepeat;

typedef struct {
    GsSweepSpan span;
    GsWindow open; // the latest, which may still grow; the task is idle after it
    int cell;      // in which it began
    GsInstant cell_ends;
    GArray *windows;
    bool windows_cut;
    uint8_t strip[GS_STRIP_CELLS];
    uint8_t startup_strip[GS_STRIP_CELLS];
} GsTimeline;

GsTimeline gs__timeline_new(GsSweepSpan span);
void gs__timeline_clear(GsTimeline *timeline);

void gs__timeline_begin_window(GsTimeline *timeline, GsWindow window);

// Windows come in time order, and are not idle.
static inline void gs__timeline_add(GsTimeline *timeline, GsWindow window) {
    if (timeline->open.to == window.from && timeline->open.outcome == window.outcome)
        timeline->open.to = window.to;
    else
        gs__timeline_begin_window(timeline, window);
}

// `outcomes` has 1 << GsOutcome for each that occurs in the period.
void gs__timeline_repeat(GsTimeline *timeline, GsRepeat repeat, unsigned outcomes);
// Nothing more is added.
void gs__timeline_end(GsTimeline *timeline);

// These two change only the strips.
void gs__timeline_mark(GsTimeline *timeline, GsInstant at, GsOutcome outcome);
void gs__timeline_merge(GsTimeline *timeline, const GsTimeline *other);
