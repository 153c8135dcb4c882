#include "harness/libraries/customizers.h"

#include "harness/libraries/table.h"

const LibraryCustomizer *library_customizer(const Library *library, GsVersion boot,
                                            const char *container) {
    const LibraryCustomizer *found = NULL;
    for (const LibraryCustomizer *form = library->listener.forms; form && form->imports; form++)
        if (gs_is_at_least(boot, form->since) &&
            (!form->container || g_strcmp0(form->container, container) == 0))
            found = form;
    return found;
}
