// Kubernetes objects and the workloads among them. Everything is read by its path, as kubectl's
// output holds stale copies of the same keys elsewhere.
#pragma once

#include "harness/deployment/common/reading.h"

// What a candidate's data points to.
typedef struct {
    const Node *object;
    const Node *template;
    const Node *pod; // its spec
    const Node *container;
    bool is_knative;
} Container;

// Adds a document to reading->objects if it is an object, or its items if it is a list.
void kubernetes_collect(Reading *reading, const Node *document);
// Adds a candidate for each container of each workload among them.
bool kubernetes_list(Reading *reading);

// The last object of that kind and name in the other's namespace, or NULL.
const Node *kubernetes_find(const Reading *reading, const char *kind, const char *name,
                            const Node *other);

const char *kind_of(const Node *object); // "" for none
bool share_namespace(const Node *object, const Node *other);

bool fail_unrendered_chart(Diagnostic **error, Place place);
