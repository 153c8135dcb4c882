#include "harness/live/probe/process/faketime.h"

#include <semaphore.h>
#include <string.h>
#include <sys/mman.h>

#include "harness/live/probe/process/family.h"

enum { LOADING_TRIES = 200, LOADING_PAUSE_US = 5000 };

bool fake_clock_wanted(FakeClock clock) { return clock.speed > 1 || clock.start != GS_UNSET; }

static char *find_library(void) {
    static const char *const FOLDERS[] = {"/usr/local/lib", ("/usr/lib/" LIBRARY_ARCHITECTURE),
                                          "/usr/lib64", "/usr/lib"};
    const char *chosen = g_getenv("GRACESIM_LIBFAKETIME");
    if (chosen)
        return g_file_test(chosen, G_FILE_TEST_IS_REGULAR) ? g_canonicalize_filename(chosen, NULL)
                                                           : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_autofree char *path =
            g_build_filename(FOLDERS[i], "faketime", "libfaketimeMT.so.1", NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

char **fake_clock_environment(FakeClock clock, Diagnostic **error) {
    if (!fake_clock_wanted(clock))
        return g_get_environ();
    g_autofree char *library = find_library();
    if (!library) {
        fail_environment(error, NOWHERE,
                         "--speed and --clock need libfaketime: install the faketime package, or "
                         "set GRACESIM_LIBFAKETIME to the path of libfaketimeMT.so.1");
        return NULL;
    }
    // An offset, because libfaketime reads a date in the child's zone.
    int64_t now = g_get_real_time() / 1000, ahead = gs_or(clock.start, now) - now;
    g_autofree char *setting =
        g_strdup_printf("%+.3f x%" G_GINT64_FORMAT, (double)ahead / GS_SECOND, clock.speed);
    g_autofree char *preload = g_strjoin(":", library, g_getenv("LD_PRELOAD"), NULL);
    const char *const variables[][2] = {
        {"LD_PRELOAD", preload},
        {"FAKETIME", setting},
        // A JVM times its sleeps and timers by the monotonic clock.
        {"FAKETIME_DONT_FAKE_MONOTONIC", "0"},
        {"FAKETIME_FORCE_MONOTONIC_FIX", "1"},
    };
    char **environment = g_get_environ();
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++)
        environment = g_environ_setenv(environment, variables[i][0], variables[i][1], TRUE);
    return environment;
}

// A process in the middle of an exec has yet to load it, and one that has ended has no maps.
static bool runs_without_library(pid_t pid) {
    for (int tries = 0; tries < LOADING_TRIES; tries++) {
        g_autofree char *maps = process_file(pid, "maps");
        if (!maps || !*maps || strstr(maps, "/libfaketime"))
            return false;
        if (strstr(maps, "/libc.so"))
            return true;
        g_usleep(LOADING_PAUSE_US);
    }
    return true;
}

bool fake_clock_check(pid_t pid, Diagnostic **error) {
    g_autofree char *name = process_file(pid, "comm");
    if (name && runs_without_library(pid))
        return fail_environment(
            error, NOWHERE,
            "libfaketime has no effect on \"%s\", which is statically linked or "
            "was started without LD_PRELOAD; drop --speed and --clock",
            g_strchomp(name));
    g_autoptr(GArray) children = children_of(pid);
    for (guint i = 0; i < children->len; i++)
        if (!fake_clock_check(g_array_index(children, pid_t, i), error))
            return false;
    return true;
}

void fake_clock_clean_up(pid_t pid) {
    g_autofree char *memory = g_strdup_printf("/faketime_shm_%d", pid);
    g_autofree char *semaphore = g_strdup_printf("/faketime_sem_%d", pid);
    shm_unlink(memory);
    sem_unlink(semaphore);
}
