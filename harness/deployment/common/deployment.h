// A workload, and what its files say of its start and stop.
#pragma once

#include "harness/deployment/common/launch.h"
#include "sim/gracesim.h"

typedef enum { RUNS_ON_KUBERNETES, RUNS_IN_CONTAINER, RUNS_WITHOUT_IMAGE } RunsOn;

typedef struct {
    const char *name;  // the shortest form that chooses it, as platform.workload takes it
    const char *kind;  // such as "Deployment", "Compose service" or "systemd unit"
    const char *image; // may be NULL
    Place place;
    RunsOn runs_on;
    bool runs_java;         // its command or its variables say so
    bool is_job;            // it runs to an end
    bool is_infrastructure; // a database, a broker or the like
    bool is_built;          // its file names its own Dockerfile
} Workload;

typedef struct {
    const char *const *paths;
    Place paths_place;
    const char *workload; // may be NULL where there is only one
    Place workload_place;
    // What the scenario states itself, so that the files need not tell.
    const GsPlatformKind *kind; // may be NULL
    const char *version;        // of Kubernetes; may be NULL
    bool grace_given;
    bool pre_stop_given;
    bool signal_given;
} DeploymentRequest;

typedef enum { CARRIES_UNKNOWN, CARRIES_DATABASE, CARRIES_CALLS, CARRIES_REQUESTS } Carried;

// Another container of the pod or task.
typedef struct {
    const char *name;
    const char *image; // may be NULL
    Place place;
    // From the beginning of the stop. GS_FOREVER if it outlives the application, and GS_UNSET
    // behind a hook of unknown length.
    GsDuration stops_after;
    bool is_left_to_drain; // stops_after is only its own default
    Carried carries;
} Neighbour;

typedef struct {
    // Why a chart or overlay could not be rendered, so that all else is a default; usually NULL.
    const Diagnostic *obstacle;
    const char *workload; // NULL with a Dockerfile alone
    GsPlatform
        platform;     // the files' own; its kind is the request's or the default if they name none
    Place kind_place; // each NOWHERE for a default
    Place grace_place;
    Place pre_stop_place;
    Place signal_place;
    const char *pre_stop_question; // why the files cannot tell how long the hook takes, or NULL
    const char *signal_reason;     // why the signal does not reach the JVM, or NULL
    // What to write to change the grace and the hook, with {} for the seconds; NULL for the kind's.
    const char *grace_line;
    const char *pre_stop_line;
    const char *grace_file; // a chart's values file that takes grace_line; else see grace_place
    Launch launch;
    int java; // the image's release; 0 if its name does not tell
    Place java_place;
    Place service_place;  // of what sends it requests; NOWHERE if nothing does
    GArray *neighbours;   // of Neighbour
    const Node *replicas; // these three as written; each may be NULL
    const Node *max_surge;
    const Node *max_unavailable;
    bool one_by_one; // each instance is replaced in turn, after it has exited
    bool recreate;   // the old instance stops before the new one starts
    bool rolls;      // in batches, although it is not on Kubernetes
} Deployment;
