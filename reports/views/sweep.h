// Every stop instant of a window, in words.
#pragma once

#include "reports/views/allowed.h"
#include "reports/views/checks.h"

// Adds a section and an entry under "scenarios". Without a rate of deploys (0), no yearly losses.
Section *report_sweep(Report *report, const Subject *subject, const GsSweep *sweep,
                      double deploys_per_week);

// A new entry of `sweep`'s JSON.
json_t *sweep_json(const Subject *subject, const GsSweep *sweep, double deploys_per_week);

Checks sweep_checks(const Subject *subject, const GsSweep *sweep);
// Some stop leaves the task neither completed nor idle, if too seldom to show in the shares.
bool is_at_risk(const GsTaskSweep *task);
// How often a year a stop with that share comes.
// Whether a share of the instants says nothing, as the task runs only on calls of unknown time.
bool lacks_rate(const GsScenario *scenario, int task);
bool any_lacks_rate(const GsScenario *scenario);
double yearly(double share, double deploys_per_week);

// Free these with g_free(). The window and how it was covered:
char *sweep_method(const GsSweep *sweep);
// "killed 6%, completed 4%", from the worst outcome down to `best`; empty if none has a share.
char *shares_text(const double *shares, GsOutcome best);
char *sweep_replay(const Subject *subject, const GsSweep *sweep, GsInstant stop_at, GsLife life);

// Says that cron results hold for this clock.start, if there is a cron.
void add_cron_note(Section *section, const GsScenario *scenario);

// What the parts of a sweep's section share.
typedef struct {
    const Subject *subject;
    const GsSweep *sweep;
    double deploys_per_week;
    const Allowed *allowed;
    const int
        *order;      // the tasks: those hurt against the scenario's will, other hurt ones, the rest
    size_t alarming; // how many there are of the first kind
    size_t at_risk;  // and of the first two
    size_t shown;    // how many get a row without --verbose
} SweepView;

void add_shares(Section *section, const SweepView *view);
void add_worst_cases(Section *section, const SweepView *view);
// Where in time a stop hurts: the strips, and the windows with their replays.
void add_strips(Section *section, const SweepView *view);
void add_windows(Section *section, const SweepView *view);
