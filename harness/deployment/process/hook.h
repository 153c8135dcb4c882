// How long a command that runs before the signal takes, where its text tells.
#pragma once

#include "harness/deployment/common/reading.h"

// Adds the time of a command, of Word, to the deployment's pre_stop, or sets its question.
void hook_add(Reading *reading, const GPtrArray *command, Place place);
void hook_ask(Reading *reading, Place place, const char *question);
void hook_note_failure(Reading *reading, Place place, const char *why);
