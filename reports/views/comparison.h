// Variants of one workload side by side, and what changed from the first. A single stop is held as
// a sweep of one instant, so the two kinds of comparison share every rule.
#pragma once

#include "reports/views/checks.h"

typedef struct {
    const Subject *subject;
    const char *name;
    const char *label; // short, for a table's head
    json_t *set;       // its overrides
    GsSweep sweep;
    const GsResult *stop;      // with --at; else NULL
    const GsScenario *matched; // the subject's, but a renamed task has the other column's name
    const GPtrArray *unjudged; // the names of tasks that have only a stand-in for a duration
} Column;

// Shares are sums, so equal ones can differ in their last bits.
#define SHARE_ROUNDING 1e-13

// The name may be NULL.
bool lacks_duration(const Column *column, const char *task);

// From what matters least to what matters most.
typedef enum { TREND_SAME, TREND_CHANGED, TREND_BETTER, TREND_WORSE } Trend;

typedef struct {
    bool present;
    int index; // of the task or the measure in that column's scenario
    Trend trend;
    GsRules rules; // behind the change; left to the caller, as finding them takes more sweeps
} Standing;

// A task or a measure, matched across the columns by its name.
typedef struct {
    char *name;
    bool is_measure;
    Trend trend;       // the one that matters most among the entries
    Standing *entries; // one for each column
} Row;

typedef struct {
    const char *key;
    const char *label;
    char **values;
} Axis;

typedef struct {
    const Column *columns;
    size_t count;
    GPtrArray *rows;
    const Axis *axes; // two, if the columns after the first are their grid row by row; else NULL
    bool fail_if_worse;
    bool is_gate; // the columns are a base and a change
    double deploys_per_week;
} Comparison;

// Changed rows first.
GPtrArray *comparison_rows(const Column *columns, size_t count);
// A sweep that holds that stop alone, without checks or windows.
GsSweep sweep_of_stop(const GsScenario *scenario, const GsResult *result);

typedef struct {
    char *text;
    char *replay;
} Setback;

// The ways in which a column is worse than the first: a task or a measure, SIGKILL, or an
// expectation that held.
GPtrArray *setbacks_of(const Comparison *comparison, size_t index);

void report_comparison(Report *report, const Comparison *comparison);

// False where only the split between completed and idle has moved, which needs no explaining.
bool change_is_visible(const Comparison *comparison, const Row *row, size_t column);
// What one entry shows, and how and why it differs from the first column's. Free with g_free().
char *entry_text(const Comparison *comparison, const Row *row, size_t column, bool brief);
char *change_text(const Comparison *comparison, const Row *row, size_t column);
char *change_reason(const Comparison *comparison, const Row *row, size_t column);
const char *trend_name(Trend trend);
Tone trend_tone(Trend trend);
Checks column_checks(const Column *column);

// One table with a column for each variant, or with a row for each where they are many; for two
// axes also a heat map.
void add_comparison_tables(Section *section, const Comparison *comparison);
