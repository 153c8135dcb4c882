// Brokers' clients that are not modelled.
#include "harness/libraries/table.h"

const Library LIBRARY_SERVICE_BUS = {
    .name = "service-bus",
    .title = "Azure Service Bus",
    .artifacts = NAMES("com.azure:azure-messaging-servicebus", "com.azure.spring:*servicebus*",
                       "com.microsoft.azure:azure-servicebus"),
    .packages =
        NAMES("com.azure.messaging.servicebus", "com.azure.spring.messaging.servicebus",
              "com.azure.spring.cloud.service.servicebus", "com.microsoft.azure.servicebus"),
    .annotations = NAMES("ServiceBusListener"),
    .supertypes = NAMES("ServiceBus*MessageListener", "IMessageHandler"),
    .types = NAMES("ServiceBusProcessorClient", "ServiceBusMessageListenerContainer",
                   "ServiceBusReceiverAsyncClient"),
    .calls = NAMES("buildProcessorClient", "registerMessageHandler", "registerSessionHandler"),
};

const Library LIBRARY_EVENT_HUBS = {
    .name = "event-hubs",
    .title = "Azure Event Hubs",
    .artifacts = NAMES("com.azure:azure-messaging-eventhubs*", "com.azure.spring:*eventhubs*"),
    .packages = NAMES("com.azure.messaging.eventhubs", "com.azure.spring.messaging.eventhubs",
                      "com.azure.spring.cloud.service.eventhubs"),
    .annotations = NAMES("EventHubsListener"),
    .supertypes = NAMES("EventHubs*MessageListener"),
    .types = NAMES("EventProcessorClient*", "EventHubsMessageListenerContainer"),
    .calls = NAMES("buildAsyncConsumerClient"),
};

const Library LIBRARY_PUBSUB = {
    .name = "pubsub",
    .title = "Google Pub/Sub",
    .artifacts = NAMES("com.google.cloud:*pubsub*"),
    .packages = NAMES("com.google.cloud.pubsub", "com.google.cloud.spring.pubsub",
                      "org.springframework.cloud.gcp.pubsub"),
    .supertypes = NAMES("MessageReceiver*"),
    .types = NAMES("Subscriber"),
    .calls = NAMES("subscribe", "subscribeAndConvert"),
};

const Library LIBRARY_KINESIS = {
    .name = "kinesis",
    .title = "the Kinesis Client Library",
    .artifacts = NAMES("software.amazon.kinesis:*", "com.amazonaws:amazon-kinesis-client"),
    .packages = NAMES("software.amazon.kinesis", "com.amazonaws.services.kinesis.clientlibrary"),
    .supertypes = NAMES("ShardRecordProcessor", "IRecordProcessor"),
};

const Library LIBRARY_SQS_BEFORE_3 = {
    .name = "sqs-before-3",
    .title = "Spring Cloud AWS 2",
    .artifacts = NAMES("*:spring-cloud-starter-aws-messaging", "*:spring-cloud-aws-messaging"),
    .packages = NAMES("io.awspring.cloud.messaging", "org.springframework.cloud.aws.messaging"),
    .annotations = NAMES("SqsListener"),
};

const Library LIBRARY_NATS = {
    .name = "nats",
    .title = "NATS",
    .artifacts = NAMES("io.nats:*"),
    .packages = NAMES("io.nats"),
    .supertypes = NAMES("MessageHandler"),
    .calls = NAMES("createDispatcher", "consume"),
};

const Library LIBRARY_PULSAR = {
    .name = "pulsar",
    .title = "Pulsar",
    .artifacts = NAMES(STARTER("pulsar*"), "org.springframework.pulsar:*",
                       "org.apache.pulsar:pulsar-client*"),
    .packages = NAMES("org.springframework.pulsar", "org.apache.pulsar"),
    .annotations = NAMES("PulsarListener*", "ReactivePulsarListener*", "PulsarReader"),
    .supertypes = NAMES("MessageListener"),
    .types = NAMES("*PulsarMessageListenerContainer"),
    .calls = NAMES("messageListener"),
};

const Library LIBRARY_ROCKETMQ = {
    .name = "rocketmq",
    .title = "RocketMQ",
    .artifacts = NAMES("org.apache.rocketmq:*"),
    .packages = NAMES("org.apache.rocketmq"),
    .annotations = NAMES("RocketMQMessageListener"),
    .supertypes = NAMES("MessageListener*"),
    .types = NAMES("DefaultMQPushConsumer"),
    .calls = NAMES("newPushConsumerBuilder"),
};

const Library LIBRARY_MQTT = {
    .name = "mqtt",
    .title = "an MQTT client",
    .artifacts = NAMES("org.eclipse.paho:*", "com.hivemq:hivemq-mqtt-client*"),
    .packages = NAMES("org.eclipse.paho", "com.hivemq.client"),
    .supertypes = NAMES("IMqttMessageListener"),
    .calls = NAMES("subscribe", "subscribeWith", "subscribeWithResponse"),
};

const Library LIBRARY_SOLACE = {
    .name = "solace",
    .title = "Solace",
    .artifacts = NAMES("com.solace*:*"),
    .packages = NAMES("com.solacesystems.jcsmp", "com.solace.messaging"),
    .supertypes = NAMES("XMLMessageListener"),
    .calls = NAMES("createFlow", "receiveAsync"),
};

const Library LIBRARY_JMS_CLIENT = {
    .name = "jms-client",
    .title = "a JMS client",
    .artifacts = NAMES("jakarta.jms:*", "javax.jms:*"),
    .packages = NAMES("jakarta.jms", "javax.jms"),
    .calls = NAMES("setMessageListener"),
};

const Library LIBRARY_RABBIT_CLIENT = {
    .name = "rabbit-client",
    .title = "RabbitMQ's own client",
    .artifacts = NAMES("com.rabbitmq:*", "io.projectreactor.rabbitmq:*"),
    .packages = NAMES("com.rabbitmq", "reactor.rabbitmq"),
    .supertypes = NAMES("DefaultConsumer"),
    .calls = NAMES("basicConsume", "consumerBuilder", "consumeAutoAck", "consumeManualAck",
                   "consumeNoAck"),
};

const Library LIBRARY_KAFKA_STREAMS = {
    .name = "kafka-streams",
    .title = "Kafka Streams",
    .artifacts = NAMES("org.apache.kafka:kafka-streams"),
    .packages = NAMES("org.apache.kafka.streams"),
    .supertypes = NAMES("KStream", "KTable", "Topology"),
    .types = NAMES("KafkaStreams"),
    .calls = NAMES("addSource", "table", "globalTable"),
    .switches = NAMES("spring.kafka.streams.auto-startup"),
};

const Library LIBRARY_REACTOR_KAFKA = {
    .name = "reactor-kafka",
    .title = "Reactor Kafka",
    .artifacts = NAMES("io.projectreactor.kafka:*"),
    .packages = NAMES("reactor.kafka.receiver", "org.springframework.kafka.core.reactive"),
    .types = NAMES("KafkaReceiver", "ReactiveKafkaConsumerTemplate"),
};

const Library LIBRARY_PARALLEL_CONSUMER = {
    .name = "parallel-consumer",
    .title = "Confluent's parallel consumer",
    .artifacts = NAMES("io.confluent.parallelconsumer:*"),
    .packages = NAMES("io.confluent.parallelconsumer"),
    .types = NAMES("Parallel*Processor"),
};
