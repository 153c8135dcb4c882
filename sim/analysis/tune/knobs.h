// The settings that tune may turn, and a scenario with them turned.
#pragma once

#include <glib.h>

#include "sim/analysis/tune/tune.h"
#include "sim/model/consumer.h"

typedef enum {
    GS_KNOB_CHOICE, // on or off
    GS_KNOB_BUDGET,
    GS_KNOB_SIZE,
} GsKnobRole;

typedef struct {
    GsSetting setting;
    GsKnobRole role;
    int64_t before;
    int64_t least;
    int choice;    // a budget counts only while this knob is on; or GS_NONE
    int64_t *slot; // in the turned scenario; NULL where the setting is no single number
} GsKnob;

typedef struct GsKnobs {
    GsScenario original;
    GsScenario turned;
    GsKnob *knobs;
    size_t count;
    GsBean *beans;
    GsTask *tasks;
    GsConsumer *consumers; // for each task that has one
    GsPlatformKind platform_kind;
    GPtrArray *lists; // those that the turned beans point to
    GsTaskExpectation *implied;
} GsKnobs;

// The knobs' original is the goal: where the scenario expects nothing, it expects that no run is
// cut short, and its preStop outlasts the requests.
GsKnobs *gs__knobs_new(const GsScenario *scenario, const GsTuneOptions *options);
void gs__knobs_free(GsKnobs *knobs);

bool gs__is_kept(const GsScenario *scenario, const GsTuneOptions *options, GsSetting setting);
bool gs__runs_on(const GsScenario *scenario, int task, int bean);
// Of int: those that the pool's work uses, and that it can be made to depend on.
GArray *gs__resources_to_depend_on(const GsScenario *scenario, int pool);

// Makes the turned scenario the original again.
void gs__knobs_reset(GsKnobs *knobs);
// The scenario with one value for each knob, and that headroom taken off every budget. It is valid
// until the next call. A grace of GS_FOREVER lifts the platform's cap too.
const GsScenario *gs__knobs_turn(GsKnobs *knobs, const int64_t *values, GsHeadroom headroom,
                                 GsDuration grace);
// Of GsChange: the values that differ from the original's.
GArray *gs__knobs_changes(const GsKnobs *knobs, const int64_t *values);
