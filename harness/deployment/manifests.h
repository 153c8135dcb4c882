// How a platform's own files say that the application is started and stopped: Kubernetes objects,
// Compose files, systemd units and Dockerfiles, each known by its name or content. A Dockerfile
// describes the image of whichever workload is chosen.
#pragma once

#include "harness/application/config/launch.h"
#include "sim/gracesim.h"

typedef struct {
    const char *name;  // the shortest form that chooses it, as platform.workload takes it
    const char *kind;  // such as "Deployment", "Compose service" or "systemd unit"
    const char *image; // may be NULL
    Place place;
} Workload;

// Paths are files, folders or "-", up to a NULL. The arena owns the array of Workload and its
// items.
GPtrArray *manifests_workloads(Arena *arena, const char *const *paths, Place paths_place,
                               Diagnostic **error);

typedef struct {
    const char *const *paths;
    Place paths_place;
    const char *workload; // may be NULL where there is only one
    Place workload_place;
    // What the scenario states itself, so that the files need not tell.
    const GsPlatformKind *kind; // may be NULL
    bool grace_given;
    bool pre_stop_given;
    bool signal_given;
} DeploymentRequest;

typedef struct {
    const char *workload; // NULL with a Dockerfile alone
    GsPlatform
        platform;     // the files' own; its kind is the request's or the default if they name none
    Place kind_place; // each NOWHERE for a default
    Place grace_place;
    Place pre_stop_place;
    Place signal_place;
    const char *pre_stop_question; // why the files cannot tell how long the hook takes, or NULL
    const char *signal_reason;     // why the signal does not reach the JVM, or NULL
    Launch launch;
    const Node *replicas; // these three as written; each may be NULL
    const Node *max_surge;
    const Node *max_unavailable;
    bool one_by_one; // each instance is replaced in turn, after it has exited
    bool recreate;   // the old instance stops before the new one starts
} Deployment;

// The arena owns the result. It fails on a pre_stop_question unless the hook's time is given. Adds
// to findings, which may be NULL.
Deployment *deployment_read(Arena *arena, const DeploymentRequest *request, GPtrArray *findings,
                            Diagnostic **error);
