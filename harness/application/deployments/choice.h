// Which of a repository's charts, overlays, manifests, Compose files and units deploy the
// application, and in which environments.
#pragma once

#include "harness/application/project/project.h"

typedef struct {
    const char *name;
    GPtrArray *paths;     // for platform.from; may be empty
    const char *workload; // may be NULL
} Environment;

typedef struct {
    Environment chosen;
    GPtrArray *others;      // of Environment, for variants; may be NULL
    GPtrArray *passed_over; // the paths of developers' Compose files; may be NULL
} PlatformFiles;

typedef struct {
    const char *const *hints; // the names that the workload may have
    const char *environment;  // the one that the user asks for; may be NULL
} PlatformWish;

// What is passed over or not understood gets a note. Fails where the sole candidates are malformed,
// and to ask which environment is production.
bool platform_files_find(const Project *project, PlatformWish wish, Inventory *inventory,
                         PlatformFiles *files, Diagnostic **error);
