// From the command line to a scenario: --set, its shortcuts and --variant, applied in the order
// typed. Bad input is told on standard error and entered in the report, and the other files go on.
#pragma once

#include "harness/commands/command.h"
#include "harness/scenario/import/checkout.h"
#include "harness/scenario/import/revision.h"
#include "reports/views/subject.h"

// --set, --pool-size, --grace, --phase-timeout, --await, --boot, --variant and --refresh.
extern const Option override_options[];
// --at.
extern const Option instant_options[];
// --max-events.
extern const Option limit_options[];

typedef struct {
    Subject subject;
    Scenario *loaded;
    Scenario *base;      // what --variant was applied to, or NULL
    Doubts *doubts;      // the subject's
    GPtrArray *raised;   // of Finding: what input_raise() was given
    Revision revision;   // against its sources; all NULL where they were not read
    bool refreshed;      // it was loaded as they stand
    GPtrArray *drift;    // of Finding: the doubts that come of them
    GPtrArray *unjudged; // the names of tasks that have only a stand-in for a duration
    Arena *arena;
} Input;

// Each prints the scenario's warnings, and gives NULL after bad input.
Input *input_load(const Call *call, const char *path, Report *report);
// The text, unless it is NULL, stands in for the file.
Input *input_parse(const Call *call, const char *path, const char *text, Report *report);
// As its sources stand. The checkout and the record of an earlier commit may be NULL.
Input *input_refresh(const Call *call, const char *path, const Checkout *checkout,
                     const Datum *earlier, Report *report);
// A variant that the file lists, or else one made up by --vary. Free it before its base.
Input *input_vary(const Input *base, const Variant *variant, bool listed, Report *report);
void input_free(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

// Makes doubts of findings that the command has come upon itself. Variants made later have them
// too.
void input_raise(Input *input, const GPtrArray *findings);

// Each refuses the input and gives false if it cannot be simulated.
bool input_has_durations(const Input *input, Report *report);
bool input_within_limits(const Call *call, const Input *input, GsStatus status, Report *report);

// Says why a file gave no result.
void refuse(Report *report, const char *file, const char *format, ...) G_GNUC_PRINTF(3, 4);
void refuse_for(Report *report, const char *file, const Diagnostic *error);

int64_t max_events(const Call *call);
