// One service as Compose makes it of the files that override it and the services that it extends.
#pragma once

#include "harness/deployment/common/reading.h"

typedef struct {
    Reading *reading;
    const GPtrArray *documents; // of the project, weakest first
    GHashTable *variables;      // from .env, never from the host
    const Node *merged;         // its environment and build.args are maps, and so is its build
} Service;

// Fills in the service's variables and its merged node.
bool service_merge(Service *service, const char *name);

// Each gives NULL where it rests on a variable of the host's.
const char *service_text(const Service *service, const Node *node);
const char *service_path(const Service *service, const Node *node);
