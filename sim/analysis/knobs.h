// The settings that tune may turn, and a scenario with them turned.
#pragma once

#include <glib.h>

#include "sim/analysis/tune.h"

typedef struct {
    GsSetting setting;
    bool is_flag;
    int64_t before;
    int64_t least;
    int flag; // a period matters as a budget only while this knob is on; or GS_NONE
} GsKnob;

typedef struct {
    const GsScenario *original;
    GsScenario scenario;
    GsKnob *knobs;
    size_t count;
    bool grace_kept;
    GsBean *beans;
    GsAction (*actions)[2];
    GsPlatformKind kind;
} GsKnobs;

void gs__knobs_init(GsKnobs *knobs, const GsScenario *scenario, const GsTuneOptions *options);
void gs__knobs_clear(GsKnobs *knobs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GsKnobs, gs__knobs_clear)

// The scenario with one value for each knob, valid until the next call. A grace of GS_FOREVER lifts
// the platform's cap too.
const GsScenario *gs__knobs_turn(GsKnobs *knobs, const int64_t *values, GsDuration grace);
// The values that differ from the original's, with room for one more change.
GsChange *gs__knobs_changes(const GsKnobs *knobs, const int64_t *values, size_t *count);
