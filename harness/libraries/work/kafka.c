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
};
