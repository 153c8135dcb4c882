// The steps that writing a scenario and checking one have in common.
#pragma once

#include "harness/scenario/import/draft.h"
#include "harness/scenario/import/import.h"

// Opens the project, if there is one, and finds its Boot version and configuration.
bool survey_begin(Draft *draft, Arena *arena, const ImportOptions *options, const char *path,
                  GPtrArray *warnings, Diagnostic **error);
// Finds the platform, unless the options give it, and loads the settings.
bool survey_settings(Draft *draft, const ImportOptions *options, GPtrArray *warnings,
                     Diagnostic **error);
// Fills the inventory from the sources under these settings, and from the measurements. The
// settings' own `log` patterns serve where the options have none.
bool survey_fill(Draft *draft, const Scenario *settings, const ImportOptions *options,
                 GPtrArray *warnings, Diagnostic **error);
