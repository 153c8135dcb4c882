// Which findings the user has accepted, by a note's `settled` or by a waiver.
#pragma once

#include "harness/scenario/scenario.h"

// A waiver's glob may match the subject, or for a note the end of its file's path.
bool waiver_covers(const Waiver *waiver, const Finding *finding);
// The user's reason, or NULL while the finding is open.
const char *reason_to_accept(const Scenario *scenario, const Finding *finding);
