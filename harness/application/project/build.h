// What Maven's and Gradle's files say about a module: its dependencies, their versions, and where
// its sources are. Nothing is run, so a Gradle script is only searched for the usual forms.
#pragma once

#include "harness/application/project/pom.h"
#include "harness/libraries/class_path.h"

typedef struct {
    const char *text; // NULL if it was not found
    Place place;
} Version;

// The module whose build names the file's folder, or else the nearest folder above it that has a
// build file or src/main.
const char *module_of(const Tree *tree, const char *source);
// The module's folder and then those of the modules that it depends on, near or far.
GPtrArray *modules_needed(const Tree *tree, const char *module);
// Of a group such as org.springframework.boot, from the module or the folders above it. A variable
// whose name matches the pattern is the last resort. Sets the error for a malformed pom.xml.
Version library_version(const Tree *tree, const char *module, const char *group,
                        const char *variable_pattern, Diagnostic **error);
// The release that it is compiled for, such as 21 or 8.
Version java_version(const Tree *tree, const char *module);
// With the dependencies of the modules that it needs.
ClassPath *class_path_of(const Tree *tree, const char *module);
// Adds the sources that the builds keep outside src/main, and drops those that they call tests.
void follow_source_folders(Tree *tree, GPtrArray *warnings);
// Its artifactId; "" if it has none.
const char *maven_artifact(const Tree *tree, const char *module);

// Between build.c and the readers of each tool's files.

typedef struct {
    Dependency dependency;
    const char *module;   // its folder, if it is one of this build
    bool stays_in_module; // it is optional or provided
} Declared;

typedef struct {
    GPtrArray *main;
    GPtrArray *tests;
} SourceFolders;

Declared *declared_add(const Tree *tree, GPtrArray *list, const char *name, Place place);
// Adds it if it exists in the tree. The path starts at the module.
void add_source_folder(const Tree *tree, const char *module, const char *path, GPtrArray *folders);
// The folder and those above it, up to the tree's root.
GPtrArray *folders_above(const Tree *tree, const char *folder);

Version maven_version(const Tree *tree, const char *module, const char *group,
                      const char *variable_pattern, Diagnostic **error);
// The same, through the parents that are only in the user's local repository.
Version maven_downloaded_version(const Tree *tree, const char *module, const char *group,
                                 const char *variable_pattern);
// What the downloaded pom of a plugin or BOM gives, or NULL.
const char *version_through(const Tree *tree, const Element *downloaded, const char *group,
                            const char *variable_pattern);
Version maven_java_version(const Tree *tree, const char *module);
void maven_add_declared(const Tree *tree, const char *module, bool all_profiles, GPtrArray *list);
void maven_add_source_folders(const Tree *tree, const char *module, SourceFolders *folders);

// The scripts, properties and catalogues that a module can see, nearest first.
GPtrArray *gradle_files_around(const Tree *tree, const char *module);
Version gradle_version(const Tree *tree, const char *module, const char *group,
                       const char *variable_pattern);
// The same, through the plugins and BOMs that Gradle has downloaded.
Version gradle_downloaded_version(const Tree *tree, const char *module, const char *group,
                                  const char *variable_pattern);
Version gradle_java_version(const Tree *tree, const char *module);
// The exclusions are those from its whole class path.
void gradle_add_declared(const Tree *tree, const char *module, GPtrArray *list,
                         GPtrArray *exclusions);
void gradle_add_source_folders(const Tree *tree, const char *module, SourceFolders *folders);
