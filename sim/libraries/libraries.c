#include "sim/libraries/libraries.h"

#include <glib.h>

const GsBeanKind *gs_library(const char *name) {
#define ROW(library) &gs_##library,
    static const GsBeanKind *const libraries[] = {GS_LIBRARIES(ROW)};
#undef ROW
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++)
        if (g_str_equal(libraries[i]->name, name))
            return libraries[i];
    return NULL;
}
