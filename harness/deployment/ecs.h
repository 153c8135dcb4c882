// ECS task definitions: on their own, as describe-task-definition prints them, or in
// CloudFormation.
#pragma once

#include "harness/deployment/common/reading.h"

bool is_ecs_document(const Node *document);
// Adds a candidate for each container.
void ecs_list(Reading *reading, const Node *document);
