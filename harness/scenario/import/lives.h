// Recordings in a scenario. They are read when init is given them, and not at each verdict: what
// they showed stands in the file like the user's own edits, so an old recording cannot hide a later
// change of the sources.
#pragma once

#include "harness/scenario/import/draft.h"
#include "harness/scenario/import/import.h"

// Sets the draft's lives. A project is opened first, as its main class chooses the context.
bool lives_load(Draft *draft, const ImportOptions *options, Diagnostic **error);
// The newest life's, or NULL.
const char *lives_boot(const Draft *draft);
// For a new scenario: the profiles, where nothing else names any, and the properties.
bool lives_take_settings(Draft *draft, Diagnostic **error);
// An Entry for each recorded property that has another value under these settings.
GPtrArray *properties_seen(const Draft *draft, const Scenario *settings);
// Moves the inventory to as_read, and puts one with all that the lives showed in its place.
bool lives_lay_over(Draft *draft, const Scenario *settings, GPtrArray *warnings,
                    Diagnostic **error);
GPtrArray *lives_paths(const Draft *draft);
