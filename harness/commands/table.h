// The table of commands.
#pragma once

#include "harness/commands/command.h"

// Runs the command that the first word names. The words end with NULL.
ExitCode dispatch(char **words);
