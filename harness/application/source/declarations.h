// The outline of a Java or Kotlin file: types, methods, fields and parameters, each with the spans
// of tokens that belong to it. code.h parses a body when it is needed. What the parser does not
// know it passes over.
#pragma once

#include "harness/application/source/tokens.h"
#include "harness/support/diagnostic.h"

typedef enum { DECLARES_FILE, DECLARES_TYPE, DECLARES_METHOD, DECLARES_VARIABLE } DeclarationKind;

typedef struct {
    const char *path; // dotted, without a final ".*"
    const char *name; // the last part or Kotlin's alias; NULL for a wildcard
} Import;

typedef struct Declaration Declaration;

typedef struct {
    const char *path;
    bool kotlin;
    Span tokens;
    const char *package;
    GArray *imports;
    Declaration *root;
} SourceFile;

struct Declaration {
    DeclarationKind kind;
    const char *name; // a constructor or an initializer block has CONSTRUCTOR
    int line;
    const SourceFile *file;
    const Declaration *owner;
    Span head;               // annotations, modifiers, and keywords such as `interface`
    Span type;               // of a variable or a result, or a type's supertypes; may be empty
    Span body;               // or a variable's initial value
    bool has_block;          // the body is statements, and not one expression
    bool is_parameter;       // of a method, a record or a primary constructor
    bool is_computed;        // a Kotlin property whose body is its getter
    const struct Code *code; // the body's tree, once it has been asked for
    // A method's are its parameters. A type's include those of its record or primary constructor.
    Declaration *first_member;
    Declaration *last_member;
    Declaration *next;
};

#define CONSTRUCTOR "<init>"

#define EACH_MEMBER(member, declaration)                                                           \
    for (const Declaration *(member) = (declaration)->first_member; (member);                      \
         (member) = (member)->next)

// The arena owns the result, and must outlive the path.
const SourceFile *source_parse(Arena *arena, const char *path, const char *text, size_t length);

// A class without a name in the owner's body. It is not among the owner's members.
const Declaration *anonymous_class(Arena *arena, const Declaration *owner, Span supertypes,
                                   const Token *brace);

Place declared_at(const Declaration *declaration);
Place place_in(const Declaration *declaration, const Token *token);
bool has_modifier(const Declaration *declaration, const char *word);
// The nearest type around it, itself included; else its file.
const Declaration *enclosing_type(const Declaration *declaration);
// The first direct member of that kind and name, or NULL.
const Declaration *member_named(const Declaration *owner, DeclarationKind kind, const char *name);
int parameter_count(const Declaration *method);
bool is_constructor(const Declaration *declaration);
// Kotlin's `fun Type.name()`.
bool is_extension(const Declaration *method);
bool is_field(const Declaration *declaration);
// Also a member of a Kotlin file, object or companion, and an interface's constant.
bool is_static(const Declaration *member);
// The last word of its type, without type arguments; "" if none is written.
const char *type_name_of(const Declaration *declaration);
// With its package, and dots between nested types.
const char *qualified_name(Arena *arena, const Declaration *type);
// The declaration after this one in its file, members first; NULL after the last.
const Declaration *next_in_file(const Declaration *declaration);
// The innermost declaration whose head or body holds the token.
const Declaration *declaration_around(const SourceFile *file, const Token *token);

typedef struct {
    const Token *name; // without its package; NULL for "no such annotation"
    Span arguments;
    const Declaration *on;
} Annotation;

// Steps to the declaration's next annotation. Start from {0}.
bool annotation_next(const Declaration *declaration, Annotation *annotation);
Annotation annotation_named(const Declaration *declaration, const char *name);
// An argument by name; "value" also finds those without a name. Empty if it is absent.
Span annotation_argument(Annotation annotation, const char *name);
// The first of these arguments that is there, for those with aliases.
Span annotation_any_argument(Annotation annotation, const char *const *names);
// The elements of {a, b}, [a, b] or arrayOf(a, b) as a list; anything else as it is.
Span array_elements(Span argument);
