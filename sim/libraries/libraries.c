#include "sim/libraries/libraries.h"

#include <glib.h>

#define ROW(library) &gs_##library,
static const GsBeanKind *const libraries[] = {GS_LIBRARIES(ROW) NULL};

const GsBeanKind *gs_library_at(size_t position) { return libraries[position]; }

const GsBeanKind *gs_library(const char *name) {
    const GsBeanKind *const *library = libraries;
    while (*library != NULL && !g_str_equal((*library)->name, name))
        library++;
    return *library;
}
