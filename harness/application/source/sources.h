// The source files of a project. Each is skimmed once, for the names that it declares and a filter
// of the words that it uses, and is parsed only when a question leads to it: few ever are.
#pragma once

#include "harness/application/source/declarations.h"

typedef struct Sources Sources;

// The arena owns it, and all that its functions return.
Sources *sources_new(Arena *arena);
Arena *sources_arena(const Sources *sources);

// Fails for a file that cannot be read or understood. The arena must outlive the path.
bool sources_add(Sources *sources, const char *path, Diagnostic **error);
// Forgets the files for which the test is false.
void sources_keep(Sources *sources, bool (*test)(const char *path, const void *data),
                  const void *data);

// A list in which to keep an answer under this key. It is empty at first, and when files change.
GPtrArray *sources_memo(Sources *sources, const void *key);

// The SourceFiles that use one of the words, in the order in which they were added.
GPtrArray *files_mentioning(Sources *sources, const char *const *words);
// All the Declarations in those files.
GPtrArray *declarations_near(Sources *sources, const char *const *words);
// Each path that a file imports, once, in the order in which they were met. A wildcard ends in
// ".*".
GPtrArray *sources_imports(Sources *sources);
GPtrArray *files_importing(Sources *sources, const char *path);
// Whether some file is in the package, or in one below it.
bool sources_have_package(const Sources *sources, const char *package);
// Types, and Kotlin's top-level values and functions.
const GPtrArray *declarations_named(Sources *sources, const char *name);
