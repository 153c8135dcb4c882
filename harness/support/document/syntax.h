// Where libyaml needs help: errors that a person can act on, and the one part of JSON that it
// lacks.
#pragma once

#include <yaml.h>

#include "harness/support/diagnostic.h"

Place place_of_mark(const char *file, yaml_mark_t mark);

// Explains why the parser stopped, and returns false.
bool fail_syntax(const yaml_parser_t *yaml, const char *file, const char *text, size_t length,
                 Diagnostic **error);

// JSON escapes a character beyond U+FFFF as two halves, and YAML as one. This gives the text with
// YAML's escapes, or NULL if it is not JSON or needs no change. Free it with g_free().
char *join_json_surrogates(const char *text, size_t length);
