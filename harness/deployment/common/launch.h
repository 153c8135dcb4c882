// What a platform hands to the JVM that it starts. Never the host's own environment.
#pragma once

#include "harness/support/document/node.h"

// A variable, a -D option, an argument or a key in a file.
typedef struct {
    const char *name;  // as written
    const char *value; // NULL where the files cannot tell, as with a reference to a Secret
    Place place;
    const char *via; // such as "environment variable SERVER_SHUTDOWN"; NULL for a key in a file
} Entry;

// A file that the platform puts into the container, such as a key of a mounted ConfigMap.
typedef struct {
    const char *path; // in the container
    const char *text;
    Place place; // of the text's first line
} MountedFile;

// In each array a later item beats an earlier one. An array may be NULL.
typedef struct {
    GPtrArray *environment;       // of Entry
    GPtrArray *system_properties; // of Entry
    GPtrArray *arguments;         // of Entry, from --name=value
    GPtrArray *files;             // of MountedFile
    const char *directory;        // the working directory; NULL if unknown
    bool on_kubernetes;
} Launch;
