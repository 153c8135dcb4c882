#include "sim/analysis/tune/grace.h"

#include "sim/platform/platform.h"
#include "sim/spring/beans.h"

#define LONGEST_TO_MEET_OBJECTIONS GS_DAY

// The least whole seconds with which the hook runs to its end and SIGKILL comes no earlier than
// this.
static GsDuration least_grace(GsPlatform platform, GsDuration sigkill) {
    GsPlatformKind uncapped = *platform.kind;
    uncapped.max_grace = GS_FOREVER;
    platform.kind = &uncapped;
    int64_t too_few = 0;
    int64_t enough = sigkill / GS_SECOND + 1;
    while (enough - too_few > 1) {
        int64_t seconds = too_few + (enough - too_few) / 2;
        platform.grace = seconds * GS_SECOND;
        GsDeadlines deadlines = gs_platform_deadlines(&platform);
        if (deadlines.sigterm == platform.pre_stop && deadlines.sigkill >= sigkill)
            enough = seconds;
        else
            too_few = seconds;
    }
    return enough * GS_SECOND;
}

static GsDuration longest_allowed(const GsTrials *trials) {
    GsDuration most =
        MIN(trials->options->max_grace, trials->knobs->original.platform.kind->max_grace);
    return most < GS_FOREVER ? most - most % GS_SECOND : most;
}

GsGrace gs__grace_for(const GsTrials *trials, GsScore score) {
    const GsScenario *scenario = &trials->knobs->original;
    const GsTuneOptions *options = trials->options;
    const GsPlatform *platform = &scenario->platform;
    GsGrace grace = {
        .before = gs_platform_deadlines(platform).grace,
        .kept = (platform->kind->grace_key == NULL && platform->kind->max_grace != GS_FOREVER) ||
                gs__is_kept(scenario, options, (GsSetting){GS_SETTING_GRACE, GS_NONE}),
    };
    // SIGKILL wins a tie with the exit.
    GsDuration margin = MAX(options->margin, scenario->expect.exit_code != GS_UNSET);
    grace.needed =
        least_grace(*platform, MAX(score.padded_stop, gs_add(score.longest_stop, margin)));
    GsDuration wanted = least_grace(*platform, gs_add(score.padded_stop, margin));
    if (options->hidden_requests)
        wanted = MAX(wanted, MIN(grace.before, gs_add(wanted, gs_phase_timeout(scenario))));
    bool suffices = grace.needed <= grace.before && grace.before <= options->max_grace;
    grace.chosen = grace.kept || (suffices && !options->tighten)
                       ? grace.before
                       : MIN(wanted, longest_allowed(trials));
    return grace;
}

GsGrace gs__grace_unopposed(GsTrials *trials, const int64_t *values, GsScore score) {
    GsGrace grace = gs__grace_for(trials, score);
    GsDuration enough = MIN(longest_allowed(trials), LONGEST_TO_MEET_OBJECTIONS);
    if (grace.kept || grace.chosen >= enough)
        return grace;
    int fewest = gs__objections(trials, values, enough);
    if (gs__objections(trials, values, grace.chosen) <= fewest)
        return grace;
    GsDuration too_short = grace.chosen - grace.chosen % GS_SECOND;
    while (enough - too_short > GS_SECOND) {
        GsDuration middle = too_short + (enough - too_short) / GS_SECOND / 2 * GS_SECOND;
        if (gs__objections(trials, values, middle) <= fewest)
            enough = middle;
        else
            too_short = middle;
    }
    grace.chosen = enough;
    return grace;
}
