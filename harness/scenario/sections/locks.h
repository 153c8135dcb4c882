// A task's `lock`, the `replicas`, and `expect.locks`.
#pragma once

#include "harness/scenario/sections/reader.h"

extern const Shape lock_shape;
extern const Shape replicas_shape;
extern const Shape lock_expectations_shape;

// Each node may be NULL. The lock needs the beans; the replicas need the platform and the stop;
// the measures need the tasks and the replicas.
bool read_lock(Reader *reader, const Node *node, GsTask *task);
bool read_replicas(Reader *reader, const Node *node);
bool read_lock_measures(Reader *reader, const Node *expectations);
