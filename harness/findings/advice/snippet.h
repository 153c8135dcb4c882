// A piece of Java or Kotlin, with the imports that it needs.
#pragma once

#include <stdbool.h>

#include "harness/support/arena.h"

// {name} stands for a value. A line that is only a value takes the line's indentation, and goes if
// the value is empty.
typedef struct {
    const char *java;
    const char *kotlin;
} Template;

typedef struct {
    Arena *arena;
    bool kotlin;
    bool jakarta; // where @PreDestroy lives
    GHashTable *values;
} Snippet;

void snippet_set(Snippet *snippet, const char *name, const char *value);
const char *snippet_fill(const Snippet *snippet, Template template);
// The same, below the imports of the classes that it names.
const char *snippet_with_imports(const Snippet *snippet, Template template);

// One statement, in the snippet's language.
void snippet_add_statement(const Snippet *snippet, GString *lines, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
// Text as a string literal of the snippet's language.
const char *snippet_literal(const Snippet *snippet, const char *text);
// Letters and digits in camel case, and no keyword.
const char *as_identifier(Arena *arena, const char *text);
