// Finds the agent's jar, and makes a command's JVM load it.
#pragma once

#include "harness/support/diagnostic.h"

// Beside the program in a build or an installation, or where GRACESIM_AGENT says. Free it with
// g_free().
char *agent_find(Diagnostic **error);

// Takes the environment, and gives it back with the agent in JAVA_TOOL_OPTIONS, so that a start
// script serves as well as `java`. `packages` are separated by colons, and may be NULL.
char **agent_attach(char **environment, const char *jar, const char *recording,
                    const char *packages);
