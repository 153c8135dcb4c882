// The two charts as data: what lies where in time. Each format draws them at its own resolution.
#pragma once

#include <glib.h>

#include "sim/gracesim.h"

typedef struct {
    GsInstant from;
    GsInstant to;
    GsDuration missing; // the part of a cut run that never happened
    GsOutcome outcome;  // of a run
    bool gave_up;       // of a wait
    char *label;
    char *detail;
} Bar;

typedef struct {
    char *name;
    bool is_wait; // its bars are the shutdown's steps, not runs
    GArray *bars; // in start order
} Lane;

typedef struct {
    GsInstant at;
    const char *label; // static
} Mark;

typedef struct Timeline {
    GsInstant origin; // the axis counts from here
    GsInstant from;
    GsInstant to;
    GPtrArray *lanes;
    GArray *marks;
} Timeline;

Timeline *timeline_new(GsInstant origin, GsInstant from, GsInstant to);
void timeline_free(Timeline *timeline);
Lane *timeline_lane(Timeline *timeline, const char *name, bool is_wait);
void timeline_mark(Timeline *timeline, GsInstant at, const char *label);
// Copies the two texts into the bar.
void lane_add(Lane *lane, Bar bar, const char *label, const char *detail);

typedef struct {
    char *name;
    char *note;                    // says in words what the strip shows
    uint8_t cells[GS_STRIP_CELLS]; // 1 << GsOutcome for each outcome in the cell
} Strip;

typedef struct Strips {
    GsInstant from;
    GsInstant to;
    GArray *rows;
} Strips;

Strips *strips_new(GsInstant from, GsInstant to);
void strips_free(Strips *strips);
void strips_add(Strips *strips, const char *name, const char *note, const uint8_t *cells);
// The worst outcome in the nth of `parts` equal parts, however brief it is.
GsOutcome strip_worst(const Strip *strip, int nth, int parts);

// What a chart's legend must explain. Outcomes are 1 << GsOutcome for each.
typedef struct {
    unsigned outcomes;
    bool missing;
    bool waits;
    bool gave_up;
} Legend;

Legend timeline_legend(const Timeline *timeline);
unsigned strips_outcomes(const Strips *strips);

// The first multiple of step, counted from origin, that is not before `from`.
GsInstant axis_start(GsInstant origin, GsInstant from, GsDuration step);
// A round distance between an axis's labels that gives at most that many.
GsDuration axis_step(GsDuration span, int max_labels);
