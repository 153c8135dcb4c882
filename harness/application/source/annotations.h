// Annotations as Spring finds them: on a declaration, or on one of the project's own annotations.
#pragma once

#include "harness/application/source/types.h"

// Its Annotations, then those on each annotation type of the project that they name.
GPtrArray *annotations_of(Sources *sources, const Declaration *declaration);
// The first of those with one of the names.
Annotation annotation_found(Sources *sources, const Declaration *declaration,
                            const char *const *names);
// Each use of a repeatable annotation, whose name comes first and its container's second.
GPtrArray *annotations_repeated(Sources *sources, const Declaration *declaration,
                                const char *const *names);
// The Declarations that have one of these annotations, directly or through one of their own.
GPtrArray *annotated_with(Sources *sources, const char *const *names);
