// Any text as a Java file and as a Kotlin file, from its tokens to a scenario that must load.
#include <glib/gstdio.h>
#include <stdlib.h>

#include "harness/scenario/import/import.h"
#include "harness/verify/fuzz/fuzz.h"

static char *folder;

static void remove_folder(void) { g_rmdir(folder); }

static void import_as(const char *name, const uint8_t *data, size_t size) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_true(g_file_set_contents_full(path, (const char *)data, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_autoptr(Diagnostic) error = NULL;
    g_autofree char *text = import_scenario(&(ImportOptions){.folder = folder, .boot = "3.5"},
                                            "scenario.yaml", NULL, &error);
    g_remove(path);
    if (!text && !strstr(error->cause, "applications here"))
        g_error("%s", diagnostic_text(error));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!folder) {
        folder = g_dir_make_tmp("gracesim-fuzz-XXXXXX", NULL);
        g_assert_true(folder && atexit(remove_folder) == 0);
    }
    import_as("Any.java", data, size);
    import_as("Any.kt", data, size);
    return 0;
}
