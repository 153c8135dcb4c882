// The syntax of systemd's unit files.
#pragma once

#include "harness/deployment/common/launch.h"

// Adds an Entry for each line of the [Service] section. The arena must outlive the path.
bool unit_parse(Arena *arena, char **lines, const char *path, GPtrArray *settings,
                Diagnostic **error);
