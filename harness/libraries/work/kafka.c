#include "harness/libraries/table.h"

const Library LIBRARY_KAFKA = {
    .name = "kafka",
    .title = "Spring for Apache Kafka",
    .model = "kafka",
    .artifacts = NAMES("org.springframework.kafka:spring-kafka", STARTER("kafka")),
    .packages = NAMES("org.springframework.kafka", "org.apache.kafka.clients"),
    .annotations = NAMES("KafkaListener", "KafkaListeners"),
    .types = NAMES("ConcurrentMessageListenerContainer", "KafkaMessageListenerContainer"),
    .calls = NAMES("createContainer", "registerListenerContainer"),
    .settings = SETTINGS(
        {.key = "kind"}, {.key = "poll-size"},
        {.key = "commit",
         .words = SETTING_WORDS({ANY_VALUE, "auto"}, {ANY_VALUE, "record"}, {ANY_VALUE, "batch"})},
        {.key = "commit-interval"}, {.key = "stopped-by"}, {.key = "stop-immediate"},
        {.key = "close-takes"}, {.key = "shutdown-timeout"}, {.key = "poll-timeout"},
        {.key = "wakeup"}, {.key = "join"}, {.key = "on-error"}),
};
