// The platform's files: a unit, a Dockerfile with its shell commands, and YAML, known by content.
#include "harness/deployment/manifests.h"

#include <sys/mman.h>
#include <unistd.h>

#include "harness/findings/rules/finding.h"
#include "harness/verify/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int file = memfd_create("manifest", 0);
    g_assert_cmpint(write(file, data, size), ==, size);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Diagnostic) error = NULL;
    DeploymentRequest request = {.paths = (const char *const[]){path, NULL},
                                 .pre_stop_given = true};
    const Deployment *deployment = deployment_read(arena, &request, NULL, &error);
    g_assert_true(!deployment != !error);
    if (deployment) {
        GsDeadlines deadlines = gs_platform_deadlines(&deployment->platform);
        g_assert_true(deadlines.sigterm >= 0 && deadlines.sigterm <= deadlines.sigkill);
    }
    close(file);
    return 0;
}
