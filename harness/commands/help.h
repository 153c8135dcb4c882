// The text of --help, from the commands' declarations. Free each result with g_free().
#pragma once

#include "harness/commands/command.h"

// Both lists end with NULL.
char *program_help(const Command *const *commands);
char *command_help(const Command *command, const Option *const *options);

// The names that --format takes for this command, ending with NULL. Free the array alone.
const char **format_names(const Command *command);
