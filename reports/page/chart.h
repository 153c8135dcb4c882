// The two charts as data: what lies where in time. Each format draws them at its own resolution.
#pragma once

#include <glib.h>

#include "sim/gracesim.h"

typedef struct {
    GsInstant from;
    GsInstant to;
    GsDuration missing; // the part of a cut run that never happened
    GsOutcome outcome;  // of a run
    unsigned allowed;   // 1 << GsOutcome for each that the scenario accepts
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
    unsigned allowed;              // likewise, for each that the scenario accepts
    // How much of a cell that it shares with others an outcome fills, on average.
    double fill[GS_OUTCOME_COUNT];
} Strip;

typedef struct Strips {
    GsInstant from;
    GsInstant to;
    GArray *rows;
} Strips;

Strips *strips_new(GsInstant from, GsInstant to);
void strips_free(Strips *strips);
// The shares are of the whole strip, one for each outcome. The result lasts until the next call.
Strip *strips_add(Strips *strips, const char *name, const char *note, const uint8_t *cells,
                  const double *shares);
// The worst outcome in the nth of `parts` equal parts, however brief it is.
GsOutcome strip_worst(const Strip *strip, int nth, int parts);

// About how much of that part the outcome fills, from 0 to 1.
double strip_fill(const Strip *strip, int nth, int parts, GsOutcome outcome);

// What a chart's legend must explain. Outcomes are 1 << GsOutcome for each.
typedef struct {
    unsigned outcomes;
    unsigned alarming; // those of them that are harm which some task may not suffer
    bool missing;
    bool waits;
    bool gave_up;
} Legend;

Legend timeline_legend(const Timeline *timeline);
Legend strips_legend(const Strips *strips);

// The first multiple of step, counted from origin, that is not before `from`.
GsInstant axis_start(GsInstant origin, GsInstant from, GsDuration step);
// A round distance between an axis's labels that gives at most that many.
GsDuration axis_step(GsDuration span, int max_labels);
