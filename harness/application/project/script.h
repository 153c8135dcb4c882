// Gradle scripts as trees of statements, and which of them apply to a module. Nothing is run.
#pragma once

#include "harness/application/project/tree.h"

typedef struct Statement {
    const char *text; // up to its block, if it has one
    Place place;
    const struct Statement *parent; // NULL at the top of a script
    GPtrArray *block;               // of Statement
} Statement;

// The file without its comments, line for line.
const char *script_text(const Tree *tree, const char *path);
// Those of the module's own script, of the scripts and convention plugins that it applies, and of
// the blocks that the projects above it have for it. Those in blocks are listed too.
GPtrArray *statements_for(const Tree *tree, const char *module);
// Whether it lies in a block, near or far, whose text matches the pattern.
bool statement_is_in(const Tree *tree, const Statement *statement, const char *pattern);

// Compiled once for the tree.
const GRegex *build_pattern(const Tree *tree, const char *pattern);
// The pattern's first group at each match, or all of the match if it has none.
GPtrArray *matches_in(const Tree *tree, const char *pattern, const char *text);
// The first of those, or NULL.
const char *match_in(const Tree *tree, const char *pattern, const char *text);
