// What Maven's and Gradle's files say about a module: the versions of its libraries, and the other
// modules that it needs. Nothing is run, so a Gradle script is only searched for the usual forms.
#pragma once

#include "harness/application/project/tree.h"

typedef struct {
    const char *text; // NULL if it was not found
    Place place;
} Version;

// The nearest folder above a source file that has a build file or src/main.
const char *module_of(const Tree *tree, const char *source);
// The module's folder and then those of the modules that it depends on, near or far.
GPtrArray *modules_needed(const Tree *tree, const char *module);
// Of a group such as org.springframework.boot, from the module or the folders above it. A variable
// whose name matches the pattern is the last resort. Sets the error for a malformed pom.xml.
Version library_version(const Tree *tree, const char *module, const char *group,
                        const char *variable_pattern, Diagnostic **error);

Version maven_version(const Tree *tree, const char *module, const char *group,
                      const char *variable_pattern, Diagnostic **error);
Version gradle_version(const Tree *tree, const char *module, const char *group,
                       const char *variable_pattern);
// Its artifactId; "" if it has none.
const char *maven_artifact(const Tree *tree, const char *module);
// Each adds the folders of the modules that this one names.
void maven_add_needed(const Tree *tree, const char *module, GPtrArray *modules);
void gradle_add_needed(const Tree *tree, const char *module, GPtrArray *modules);
// The folder and those above it, up to the tree's root.
GPtrArray *folders_above(const Tree *tree, const char *folder);
