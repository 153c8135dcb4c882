// Every stop instant of a window, in words.
#pragma once

#include "reports/views/checks.h"

// Adds a section and an entry under "scenarios". Without a rate of deploys (0), no yearly losses.
Section *report_sweep(Report *report, const Subject *subject, const GsSweep *sweep,
                      double deploys_per_week);

// A new entry of `sweep`'s JSON.
json_t *sweep_json(const Subject *subject, const GsSweep *sweep, double deploys_per_week);

Checks sweep_checks(const Subject *subject, const GsSweep *sweep);
// Some stop leaves the task neither completed nor idle, if only in the slowest life.
bool is_at_risk(const GsTaskSweep *task);
// How often a year a stop with that share comes.
double yearly(double share, double deploys_per_week);

// Free these with g_free(). The window and how it was covered:
char *sweep_method(const GsSweep *sweep);
// "killed 6%, completed 4%", from the worst outcome down to `best`; empty if none has a share.
char *shares_text(const double *shares, GsOutcome best);
char *sweep_replay(const Subject *subject, const GsSweep *sweep, GsInstant stop_at, int life);

// Says that cron results hold for this clock.start, if there is a cron.
void add_cron_note(Section *section, const GsScenario *scenario);
// Where in time a stop hurts: the strips, and the windows with their replays. `order` lists the
// tasks, those at risk first.
void add_strips(Section *section, const GsScenario *scenario, const GsSweep *sweep,
                const int *order);
void add_windows(Section *section, const Subject *subject, const GsSweep *sweep, const int *order);
