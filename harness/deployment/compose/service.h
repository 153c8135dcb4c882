// Compose services, and Swarm's.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_compose_document(const Node *document);

// Adds a candidate for each service of one project, whose documents are weakest first.
void compose_list(Reading *reading, const GPtrArray *documents);
