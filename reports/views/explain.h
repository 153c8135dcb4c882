// What `explain` found out: the settings in force, the budget, each task's allowance, the findings.
#pragma once

#include "reports/views/subject.h"

typedef struct {
    const char *key; // as --set takes it
    const char *value;
    const GsDuration *ms; // what a property's duration comes to; else NULL
    const char *origin;
    const char *unused; // why it has no effect on this scenario, or NULL
    bool is_property;
    bool is_default;
} SettingInForce;

typedef struct {
    GsAllowance allowance;
    const char *trigger; // in words
    const char *origin;  // may be NULL
} TaskAllowance;

typedef struct {
    const char *rule;
    const char *severity;
    const char *subject; // these two may be NULL
    const char *origin;
    const char *message;
    const char *reason;
    const char *fix;
    const char *waived_because; // NULL unless it is waived
    bool is_serious;            // it fails a strict check unless it is waived
    bool is_doubt;              // the page lists it among the doubts
} ShownFinding;

typedef struct {
    const char *name;
    const char *why;
    const char *origin; // may be NULL
    bool by_profile;
} SwitchedOff;

typedef struct {
    const char *const *profiles;
    GArray *settings;     // of SettingInForce
    TaskAllowance *tasks; // one for each of the scenario's
    GArray *findings;     // of ShownFinding, the worst first
    GArray *switched_off; // of SwitchedOff; NULL where the sources were not read
    GsResult budget;
    GsDuration needed; // what the budgets add up to from the beginning of the stop, or GS_UNSET
    bool strict;
} Explanation;

void report_explanation(Report *report, const Subject *subject, const Explanation *explanation);

// The parts of it.
void add_explanation_verdict(Section *section, const Explanation *explanation);
void add_switched_off_count(Section *section, const Explanation *explanation);
void add_findings(Section *section, const Explanation *explanation);
void add_explanation_json(json_t *json, const Subject *subject, const Explanation *explanation);
// What befalls a run that needs more than its allowance, and why. Free it with g_free().
char *allowance_sentence(const GsScenario *scenario, const GsAllowance *allowance);
// Where the task's runs take place.
const char *task_pool_name(const GsScenario *scenario, const GsTask *task);
