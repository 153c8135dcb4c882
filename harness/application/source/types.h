// What a name in one file refers to in another: imports, packages and inheritance. A library's
// types are not in the sources, so they are known by their simple names alone.
#pragma once

#include "harness/application/source/sources.h"

// The project's type that the simple name means there, or NULL.
const Declaration *type_seen_from(Sources *sources, const Declaration *from, const char *name);
// The same for a name that may be dotted, starting at this token.
const Declaration *type_written_at(Sources *sources, const Declaration *from, const Token *name);
const Declaration *type_qualified(Sources *sources, const char *dotted);
// The path of the import that brings in this name, or NULL.
const char *import_of(const SourceFile *file, const char *name);
bool imports_from(const SourceFile *file, const char *package);

// The type and then its ancestors in the project, nearest first.
GPtrArray *lineage_of(Sources *sources, const Declaration *type);
// The type and then its descendants.
GPtrArray *descendants_of(Sources *sources, const Declaration *type);
// Where the type or an ancestor names one of these as a supertype, or NULL.
const Token *inherits_from(Sources *sources, const Declaration *type, const char *const *names);

// The project's type that a variable has in this descendant of its class, where it is declared with
// one of that class's type parameters; else NULL.
const Declaration *type_bound_in(Sources *sources, const Declaration *descendant,
                                 const Declaration *variable);

enum { ANY_ARGUMENTS = -1 };
bool method_takes(const Declaration *method, int arguments);
// A member of the type, of its companion or of an ancestor. A method must take that many
// arguments; the count does not matter for other kinds.
const Declaration *member_inherited(Sources *sources, const Declaration *type, DeclarationKind kind,
                                    const char *name, int arguments);
// What an unqualified name means there: a member of an enclosing type, an import, or one of
// Kotlin's top-level declarations.
const Declaration *member_seen_from(Sources *sources, const Declaration *from, DeclarationKind kind,
                                    const char *name, int arguments);
