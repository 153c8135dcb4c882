// The Handlebars that NAIS manifests are written in: {{ name }}, each, if, unless, with and else.
#pragma once

#include "harness/deployment/common/reading.h"

// The documents of a file once the reading's values are filled in, with the file's own line
// numbers. Any other tag stays as it is.
const Node *handlebars_documents(Reading *reading, const char *path, const char *text,
                                 Diagnostic **error);
