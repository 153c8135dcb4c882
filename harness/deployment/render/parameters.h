// Values files, and the templates that they fill in without a tool.
#pragma once

#include "harness/deployment/common/reading.h"

// What the last values file that has it gives at a path such as a.b; NULL if none does.
const Node *value_named(const Reading *reading, const char *path);
// The same within one node, which may be NULL.
const Node *value_within(const Node *node, const char *path);

// A copy of a tree, with each of its nodes and keys changed.
typedef void (*NodeChange)(Node *copy, void *data);
const Node *tree_changed(Arena *arena, const Node *tree, NodeChange change, void *data);

// A renderer's output as a list of documents. No file holds its lines, so each place is the origin.
const Node *rendered_documents(Reading *reading, const char *origin, const char *output,
                               Diagnostic **error);

// The objects of an OpenShift template, with ${NAME} and ${{NAME}} filled in.
const Node *openshift_objects(Reading *reading, const Node *template);
// A Cloud Foundry manifest with ((name)) filled in.
const Node *cloud_foundry_filled(Reading *reading, const Node *manifest);
