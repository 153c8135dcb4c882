// Which libraries an application runs with. No registry is asked, so what a dependency brings with
// it is known only where a descriptor says so.
#pragma once

#include "harness/libraries/table.h"
#include "harness/support/diagnostic.h"

typedef struct {
    const char *name;    // "group:artifact"
    const char *version; // NULL where something else manages it
    Place place;
    GPtrArray *exclusions; // globs over "group:artifact"
} Dependency;

typedef struct {
    GPtrArray *dependencies; // those of the running application: none that only tests have
} ClassPath;

// The first dependency that matches the glob, or NULL.
const Dependency *class_path_find(const ClassPath *class_path, const char *glob);
// The dependency that is the library or brings it in, or NULL.
const Dependency *class_path_has(const ClassPath *class_path, const Library *library);

typedef enum { WEB_STACK_UNSTATED, WEB_STACK_NONE, WEB_STACK_SERVLET, WEB_STACK_REACTIVE } WebStack;

// The server that Boot starts, or NULL for none. Unless it is stated, the stack follows from the
// class path, as it does in Boot.
const Library *class_path_web_server(const ClassPath *class_path, WebStack stack);
