// Files that are read by the line.
#pragma once

#include "harness/support/diagnostic.h"

// The lines of a text file, without a byte-order mark or line ends. Free with g_strfreev().
char **lines_read(const char *path, Diagnostic **error);
