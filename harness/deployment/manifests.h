// How a platform's own files say that the application is started and stopped. Each file is known by
// its name or content. A Dockerfile, or a build that makes the image, describes the image of
// whichever workload is chosen.
#pragma once

#include "harness/deployment/common/deployment.h"

// Paths are files, folders or "-", up to a NULL. The arena owns the array of Workload and its
// items. It fails on a chart or overlay that cannot be rendered.
GPtrArray *manifests_workloads(Arena *arena, const char *const *paths, Place paths_place,
                               Diagnostic **error);

// The arena owns the result. It fails on a pre_stop_question unless the hook's time is given. Adds
// to findings, which may be NULL.
Deployment *deployment_read(Arena *arena, const DeploymentRequest *request, GPtrArray *findings,
                            Diagnostic **error);
