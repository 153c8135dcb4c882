// The files of a repository that matter here, without tests and build output. Paths are absolute
// and in byte order.
#pragma once

#include "harness/support/diagnostic.h"
#include "harness/support/lists.h"

// A folder of sources that a module's build names.
typedef struct {
    const char *folder;
    const char *module;
} MovedSources;

typedef struct {
    Arena *arena;
    const char *folder; // the one that was asked for
    const char *root;   // of its build or repository: the folder or one above it
    GPtrArray *sources; // Java and Kotlin
    GPtrArray *build_files;
    GPtrArray *others;
    GPtrArray *moved;      // of MovedSources
    GHashTable *read;      // a build file to what was made of it
    GHashTable *patterns;  // a regular expression to its GRegex
    GHashTable *artifacts; // a Maven artifactId to its folder, once one was asked for
} Tree;

Tree *tree_read(Arena *arena, const char *folder, GPtrArray *warnings, Diagnostic **error);
void tree_add_sources(Tree *tree, const char *folder, const char *module, GPtrArray *warnings);
void tree_drop_sources(Tree *tree, const char *folder);

// Whether the path is the folder or lies in it.
bool is_within(const char *path, const char *folder);
const char *base_name(const char *path);
const char *parent_of(Arena *arena, const char *path);
// The path of that file or folder, or NULL if there is none.
const char *path_if_there(Arena *arena, const char *folder, const char *name);
// Between two absolute paths.
const char *relative_path(Arena *arena, const char *folder, const char *path);
// With links resolved, as far as it exists.
const char *absolute_path(Arena *arena, const char *path);
// "" for a file that cannot be read. It is valid UTF-8, without a byte-order mark.
const char *text_of_file(Arena *arena, const char *path);
// The folder's pom.xml or Gradle script, or NULL.
const char *build_file_in(Arena *arena, const char *folder);
// The letters and digits of a name, in lower case. Free it with g_free().
char *squeezed(const char *name);
