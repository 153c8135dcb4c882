// Whole files, read with a bound on their size, and the folders that hold them.
#pragma once

#include "harness/support/diagnostic.h"

enum { MAX_FILE_BYTES = 16 << 20 };

// The bytes as they are, with a NUL added; length may be NULL. "-" is standard input, which gives
// the same bytes each time. Free the result with g_free().
char *file_read(const char *path, size_t limit, size_t *length, Diagnostic **error);

// A path written in a file, made relative to that file's folder. Absolute paths and "-" stay as
// they are. Free it with g_free().
char *path_beside(const char *file, const char *path);

// The paths of what a folder holds, apart from hidden names, in the same order on every host. Free
// it with g_ptr_array_unref().
GPtrArray *folder_list(const char *folder, Diagnostic **error);
