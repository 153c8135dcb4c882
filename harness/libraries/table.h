// Every library that gracesim knows. A row NAME stands for the descriptor LIBRARY_NAME.
#pragma once

#include "harness/libraries/library.h"

// Web servers are in the order in which Boot prefers them.
// clang-format off
#define LIBRARY_ROWS(ROW) \
    ROW(TOMCAT) ROW(JETTY) ROW(UNDERTOW) ROW(REACTOR_NETTY) \
    ROW(KAFKA) \
    ROW(SHEDLOCK) \
    ROW(QUARTZ) \
    ROW(BATCH) \
    ROW(JMS) \
    ROW(RABBIT) \
    ROW(SQS) \
    ROW(CLOUD_STREAM) \
    ROW(JOBRUNR) ROW(DB_SCHEDULER) ROW(XXL_JOB) ROW(ELASTIC_JOB) ROW(POWERJOB) ROW(SNAIL_JOB) \
    ROW(GUAVA_SERVICES) ROW(TRANSACTION_OUTBOX) ROW(MODULITH) \
    ROW(CAMEL) ROW(INTEGRATION) ROW(ZEEBE) ROW(CAMUNDA) ROW(FLOWABLE) ROW(TEMPORAL) \
    ROW(CONDUCTOR) ROW(AXON) ROW(EVENTUATE) ROW(AKKA) ROW(VERTX) ROW(DISRUPTOR) \
    ROW(SERVICE_BUS) ROW(EVENT_HUBS) ROW(PUBSUB) ROW(KINESIS) ROW(SQS_BEFORE_3) ROW(NATS) \
    ROW(PULSAR) ROW(ROCKETMQ) ROW(MQTT) ROW(SOLACE) ROW(JMS_CLIENT) ROW(RABBIT_CLIENT) \
    ROW(KAFKA_STREAMS) ROW(REACTOR_KAFKA) ROW(PARALLEL_CONSUMER) \
    ROW(REDIS_LISTENERS) ROW(REDISSON) ROW(RQUEUE) ROW(MONGO_CHANGE_STREAMS) ROW(DEBEZIUM) \
    ROW(HAZELCAST) ROW(KUBERNETES_CONTROLLERS) \
    ROW(GRPC) ROW(DUBBO) ROW(THRIFT) ROW(RSOCKET) ROW(WEBSOCKET) ROW(NETTY) ROW(MINA) \
    ROW(CHAT_BOTS) \
    ROW(JDK_CALLBACKS) ROW(SPRING_TASK_LISTS) ROW(EJB) ROW(COROUTINE_CHANNELS) ROW(HUTOOL) \
    ROW(COMMONS_IO) ROW(OKHTTP) ROW(CAFFEINE) ROW(GUAVA_CACHE) ROW(THREAD_POOL_BULKHEAD) ROW(VAVR) \
    ROW(DATA_SOURCE) ROW(JPA) ROW(R2DBC) ROW(REDIS) ROW(MONGO) ROW(KAFKA_PRODUCER) \
    ROW(RABBIT_CONNECTION) ROW(JMS_CONNECTION) ROW(APACHE_HTTP_CLIENT) ROW(WEB_CLIENT) ROW(CLOSING_CLIENT) \
    ROW(WEB_MVC) ROW(WEBFLUX) ROW(FOUNDATIONS) ROW(OTHER)
// clang-format on

#define DECLARE_LIBRARY(NAME) extern const Library LIBRARY_##NAME;
LIBRARY_ROWS(DECLARE_LIBRARY)
#undef DECLARE_LIBRARY

// A client that a starter supplies as a bean, and that closes at its destruction.
typedef struct {
    const char *bean;
    const char *const *handles; // the types and repositories through which code reaches it
} SuppliedClient;
extern const SuppliedClient SUPPLIED_CLIENTS[]; // the last has no bean

// Ended by a NULL.
extern const Library *const LIBRARIES[];

#define EACH_LIBRARY(library)                                                                      \
    for (const Library *const *library##_row = LIBRARIES, *(library);                              \
         ((library) = *library##_row); library##_row++)

// NULL if there is none.
const Library *library_named(const char *name);
// The first setting with that key, or NULL.
const LibrarySetting *library_setting(const Library *library, const char *key);
// The word for a value, in which case, hyphens and underscores do not matter; NULL if it has none.
const char *word_for(const LibrarySetting *setting, const char *value);
bool has_word_for(const LibrarySetting *setting, const char *value);
// Whether a dotted name lies in one of the library's packages.
bool library_owns(const Library *library, const char *dotted);
// Whether the text matches one of a descriptor's globs. The list may be NULL.
bool names_match(const char *const *globs, const char *text);
