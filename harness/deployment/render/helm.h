// A chart, rendered by the user's helm.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_chart(const char *folder);

// The documents that the chart gives with the reading's values files, or NULL with the command
// that mends it.
const Node *helm_render(Reading *reading, const char *chart, Diagnostic **error);

// Sets the deployment's lines and file to the value that the chart takes its grace from, if any.
void helm_find_grace_value(Reading *reading, const char *chart);
