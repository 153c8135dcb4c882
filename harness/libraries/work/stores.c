// Listeners to data stores that are not modelled.
#include "harness/libraries/table.h"

const Library LIBRARY_REDIS_LISTENERS = {
    .name = "redis-listeners",
    .title = "Redis streams or pub/sub",
    .artifacts = NAMES(STARTER("data-redis*"), "org.springframework.data:spring-data-redis"),
    .packages = NAMES("org.springframework.data.redis"),
    .annotations = NAMES("RedisListener"),
    .supertypes = NAMES("StreamListener", "MessageListener", "KeyExpirationEventMessageListener"),
    .types = NAMES("StreamMessageListenerContainer", "StreamReceiver"),
    .calls = NAMES("addMessageListener", "listenTo*"),
};

const Library LIBRARY_REDISSON = {
    .name = "redisson",
    .title = "Redisson",
    .artifacts = NAMES("org.redisson:*"),
    .packages = NAMES("org.redisson"),
    .supertypes = NAMES("MessageListener", "PatternMessageListener"),
    .calls = NAMES("subscribeOnElements", "registerWorkers", "addListener", "addListenerAsync"),
};

const Library LIBRARY_RQUEUE = {
    .name = "rqueue",
    .title = "Rqueue",
    .artifacts = NAMES("com.github.sonus21:rqueue-*"),
    .packages = NAMES("com.github.sonus21.rqueue"),
    .annotations = NAMES("RqueueListener"),
};

const Library LIBRARY_MONGO_CHANGE_STREAMS = {
    .name = "mongo-change-streams",
    .title = "MongoDB's change streams",
    .artifacts = NAMES(STARTER("data-mongodb*")),
    .packages = NAMES("org.springframework.data.mongodb"),
    .supertypes = NAMES("MessageListener"),
    .types = NAMES("ChangeStreamRequest", "TailableCursorRequest"),
    .calls = NAMES("changeStream"),
};

const Library LIBRARY_DEBEZIUM = {
    .name = "debezium",
    .title = "Debezium's engine",
    .artifacts = NAMES("io.debezium:debezium-embedded"),
    .packages = NAMES("io.debezium"),
    .types = NAMES("DebeziumEngine", "EmbeddedEngine"),
};

const Library LIBRARY_HAZELCAST = {
    .name = "hazelcast",
    .title = "Hazelcast",
    .artifacts = NAMES("com.hazelcast:*"),
    .packages = NAMES("com.hazelcast"),
    .supertypes = NAMES("MessageListener", "ReliableMessageListener", "ItemListener"),
    .calls = NAMES("addMessageListener", "getExecutorService", "getScheduledExecutorService",
                   "getDurableExecutorService", "newJob*"),
};

const Library LIBRARY_KUBERNETES_CONTROLLERS = {
    .name = "kubernetes-controllers",
    .title = "a Kubernetes controller",
    .artifacts =
        NAMES("io.javaoperatorsdk:*", "io.fabric8:kubernetes-client", "io.kubernetes:client-java*"),
    .packages = NAMES("io.javaoperatorsdk", "io.fabric8.kubernetes", "io.kubernetes.client"),
    .supertypes = NAMES("Reconciler", "ResourceEventHandler", "Watcher"),
};
