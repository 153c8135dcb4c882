// One application in a repository: its sources with those of the modules that it needs, and where
// its configuration is.
#pragma once

#include "harness/application/config/config.h"
#include "harness/application/inventory.h"
#include "harness/application/project/build.h"
#include "harness/application/source/sources.h"

#define BOOTSTRAP_STARTER "org.springframework.cloud:spring-cloud-starter-bootstrap"

typedef struct {
    Tree *tree;
    Sources *sources;
    const Declaration *main_class; // may be NULL
    const char *module;
    GPtrArray *modules; // that one first
    ClassPath *class_path;
    GPtrArray *unread; // paths of the sources that could not be parsed
    bool has_siblings; // there are other applications in the folder
} Project;

// The main class may be NULL where the folder has only one. Each source file that cannot be
// understood is a warning and a note.
Project *project_open(Inventory *inventory, const char *folder, const char *main_class,
                      GPtrArray *warnings, Diagnostic **error);

Version project_boot_version(const Project *project, Diagnostic **error);
Version project_java_version(const Project *project);
Version project_shedlock_version(const Project *project);
// The server that Boot starts, or NULL for none.
const Library *project_web_server(const Project *project, const Config *config);
// Files and folders for spring.config, weakest first.
GPtrArray *project_config_paths(const Project *project);
// The set of classes that META-INF registers as auto-configurations.
GHashTable *project_registered_classes(const Project *project);
