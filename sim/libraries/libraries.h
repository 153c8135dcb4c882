// The libraries that the model knows. Each is a GsBeanKind in a file of its own, and a row here.
#pragma once

#include "sim/spring/kind.h"

// clang-format off
#define GS_LIBRARIES(X)                                                                            \
    X(unmanaged_threads) \
    X(data_source) \
    X(jpa) \
    X(r2dbc) \
    X(redis) \
    X(mongo) \
    X(apache_http_client) \
    X(web_client) \
    X(kafka_producer) \
    X(rabbit_connection) \
    X(jms_connection) \
    X(kafka)                                                                                       \
    X(rabbit) \
    X(jms) \
    X(sqs) \
    X(other) \
    X(quartz) \
    X(tomcat) \
    X(jetty) \
    X(undertow) \
    X(reactor_netty)
// clang-format on

#define GS_DECLARE_LIBRARY(name) extern const GsBeanKind gs_##name;
GS_LIBRARIES(GS_DECLARE_LIBRARY)
#undef GS_DECLARE_LIBRARY

// NULL past the last.
const GsBeanKind *gs_library_at(size_t position);
// By its name, such as "kafka"; NULL if there is none.
const GsBeanKind *gs_library(const char *name);
