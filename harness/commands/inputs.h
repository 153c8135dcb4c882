// From the command line to scenarios: files and folders, --set, its shortcuts and --variant.
#pragma once

#include "harness/commands/command.h"
#include "reports/views/subject.h"

// --set, --pool-size, --grace, --phase-timeout, --await, --boot and --variant.
extern const Option override_options[];
// --at.
extern const Option instant_options[];
// --max-events.
extern const Option limit_options[];

typedef struct {
    Subject subject;
    struct Loaded *loaded; // owns the scenario
    char *arguments;
} Input;

// Loads a scenario under the call's overrides and prints its warnings. After bad input it says
// why on standard error and in the report, and returns NULL.
Input *input_load(const Call *call, const char *path, Report *report);
void input_free(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

// These say what is wrong as input_load() does, and then return false.
bool input_has_durations(const Input *input, Report *report);
bool input_within_limits(const Call *call, const Input *input, GsStatus status, Report *report);

// Says on standard error and in the report why a file gave no result.
void refuse(Report *report, const char *file, const char *format, ...) G_GNUC_PRINTF(3, 4);

int64_t max_events(const Call *call);
