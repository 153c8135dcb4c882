// One stop in words. The parts are public for views of a budget or of an observed stop.
#pragma once

#include "reports/views/cause.h"
#include "reports/views/checks.h"

// Adds a section, an entry under "scenarios" and the trace.
Section *report_run(Report *report, const Subject *subject, const GsResult *result);

// A new entry of `run`'s JSON.
json_t *run_json(const Subject *subject, const GsResult *result);

// The replay is the command for this stop; may be NULL.
Checks run_checks(const Subject *subject, const GsResult *result, const char *replay);
// Who waited for whom, as a table, and as a chart with a lane for each thread.
void add_steps(Section *section, const GsScenario *scenario, const GsResult *result);
void add_timeline(Section *section, const GsScenario *scenario, const GsResult *result);

// Every run and wait, unmerged.
struct Timeline *whole_timeline(const GsScenario *scenario, const GsResult *result);
// A new array of the same steps.
json_t *steps_json(const GsScenario *scenario, const GsResult *result);
// Who does one step, and what it does. Free the sentence with g_free().
const char *step_actor(const GsScenario *scenario, const GsSpan *span);
char *step_sentence(const GsScenario *scenario, const GsSpan *span);
