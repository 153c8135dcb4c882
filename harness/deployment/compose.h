// Compose services. A service is a stack of layers, from the files that override it and the
// services that it extends; the strongest layer with a key decides, and variables add up.
#pragma once

#include "harness/deployment/reading.h"

bool is_compose_document(const Node *document);

// Adds a candidate for each service of one project, whose documents are weakest first.
void compose_list(Reading *reading, const GPtrArray *documents);
