// Runs one of the user's renderers on files that a pull request controls: without a shell, a socket
// or the host's variables, and within limits of time, memory and output.
#pragma once

#include "harness/support/diagnostic.h"

typedef struct {
    char *output;
    char *complaint; // why it failed, in its own words or ours; NULL if it did not
} ToolRun;

bool tool_is_installed(const char *name);

// The arguments end with NULL. A command runs once, and its result lasts as long as the process.
const ToolRun *tool_run(const char *const *arguments);
