// The trigger `consume` and expect.consumers. A key that a listener container leaves out comes from
// Boot's properties, and else is the library's default.
#pragma once

#include "harness/scenario/sections/reader.h"
#include "sim/gracesim.h"

enum { MAX_CONCURRENCY = 200 };

extern const Shape consume_shape;
extern const Shape consumer_bounds_shape;

// For a task whose executor is known. Appends the bean that stands for the consumer.
bool read_consumer(Reader *reader, const Node *node, GsTask *task);
// Applies the properties of Kafka's client, where the container's own keys leave them open.
bool read_kafka_properties(Reader *reader, const Node *keys, const char *name,
                           GsConsumer *consumer);
// Appends each consumer's measures, with the bounds that apply to them.
bool read_consumer_bounds(Reader *reader, const Node *bounds);
