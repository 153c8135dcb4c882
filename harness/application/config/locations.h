// From a location as Boot writes it, such as "optional:classpath:/config/", to files. The class
// path is the request's folders; the container's file system is its mounted files and the host's.
#pragma once

#include "harness/application/config/source.h"

// Prefixes that Boot does not have: a path on this host alone, and one in the container alone.
#define HOST_PREFIX "host:"
#define MOUNT_PREFIX "mount:"

typedef struct {
    const char *location; // what its own relative imports start from
    const char *path;
    const MountedFile *mounted; // NULL for a file of the host's
    bool is_yaml;
    bool for_profile;
} ConfigFile;

typedef struct {
    Arena *arena;
    const Launch *launch;
    GPtrArray *roots;     // of the class path
    GPtrArray *basenames; // "application", unless spring.config.name says otherwise
} Locator;

bool location_is_local(const char *location);
// A location from a file, or from outside any if the parent is NULL, with its prefix made explicit.
const char *location_in_full(Arena *arena, const char *location, const ConfigFile *parent);
// Whether it names a folder, or a file of a format that Boot reads.
bool location_is_readable(const char *location);
bool location_is_a_folder_that_exists(const Locator *locator, const char *location);

// Adds each ConfigFile that exists, weakest first. The profile may be NULL.
void locate(const Locator *locator, const char *location, const char *profile, GPtrArray *files);
