#include "harness/libraries/work/binders.h"

const Library LIBRARY_CLOUD_STREAM = {
    .name = "cloud-stream",
    .title = "Spring Cloud Stream",
    .artifacts = NAMES("org.springframework.cloud:spring-cloud-stream*",
                       "org.springframework.cloud:spring-cloud-starter-stream-*",
                       "*:spring-cloud-*-stream-binder*", "*:spring-cloud-starter-stream-*"),
    .packages = NAMES("org.springframework.cloud.stream"),
    .annotations = NAMES("StreamListener"),
    .bean_functions = NAMES("Consumer", "BiConsumer", "Function", "BiFunction", "Supplier"),
};

#define STREAM "spring.cloud.stream."
#define BINDER_ARTIFACTS(name)                                                                     \
    NAMES("org.springframework.cloud:spring-cloud-stream-binder-" name,                            \
          "org.springframework.cloud:spring-cloud-starter-stream-" name)
// The default for all bindings, and then the binding's own.
#define CONSUMER(binder, name, ...)                                                                \
    {.property = STREAM binder "default.consumer." name, __VA_ARGS__}, {                           \
        .property = STREAM binder "bindings.*.consumer." name, __VA_ARGS__                         \
    }
#define CUSTOMIZER "org.springframework.cloud.stream.config.ListenerContainerCustomizer"
#define RABBIT_CLASS(name) "org.springframework.amqp.rabbit.listener." name

static const Library kafka = {
    .name = "kafka",
    .model = "kafka",
    .artifacts = BINDER_ARTIFACTS("kafka"),
    .packages = NAMES("org.springframework.cloud.stream"),
    .settings = SETTINGS(
        CONSUMER("", "concurrency", .key = "concurrency"),
        CONSUMER("", "batch-mode", .key = "batch", .type = SETTING_FLAG),
        {.key = "poll-size", .property = STREAM "kafka.binder.configuration.max.poll.records"},
        {.key = "poll-size",
         .property = STREAM "kafka.binder.consumer-properties.max.poll.records"},
        CONSUMER("kafka.", "configuration.max.poll.records", .key = "poll-size"),
        CONSUMER("kafka.", "ack-each-record", .key = "commit", .type = SETTING_FLAG,
                 .words = SETTING_WORDS({"true", "record"}, {"false", NULL})),
        CONSUMER("kafka.", "auto-commit-offset", .key = "commit", .type = SETTING_FLAG,
                 .words = SETTING_WORDS({"true", NULL}, {"false", "manual"})),
        CONSUMER("kafka.", "ack-mode", .key = "commit", .type = SETTING_CONSTANT,
                 .setters = NAMES("setAckMode"), .words = KAFKA_ACK_MODES),
        {.key = "stop-immediate", .type = SETTING_FLAG, .setters = NAMES("setStopImmediate")},
        {.key = "shutdown-timeout",
         .type = SETTING_DURATION,
         .setters = NAMES("setShutdownTimeout")}),
    .listener = {.customizers =
                     NAMES("ListenerContainerCustomizer", "KafkaListenerContainerCustomizer"),
                 .forms = FORMS(
                     {.imports = NAMES(
                          CUSTOMIZER,
                          "org.springframework.kafka.listener.AbstractMessageListenerContainer"),
                      .arguments = "AbstractMessageListenerContainer<?, ?>",
                      .subject = "container.getContainerProperties()"}),
                 .acknowledgements = NAMES("acknowledge")},
};

static const Library rabbit = {
    .name = "rabbit",
    .model = "rabbit",
    .artifacts = BINDER_ARTIFACTS("rabbit"),
    .packages = NAMES("org.springframework.cloud.stream"),
    .settings = SETTINGS(
        CONSUMER("", "concurrency", .key = "concurrency"),
        CONSUMER("rabbit.", "max-concurrency", .key = "concurrency"),
        CONSUMER("rabbit.", "container-type", .key = "container", .type = SETTING_CONSTANT,
                 .words = SETTING_WORDS({"simple", "simple"}, {"direct", "direct"})),
        {.key = "prefetch", .fallback = "1"},
        CONSUMER("rabbit.", "prefetch", .key = "prefetch", .setters = NAMES("setPrefetchCount")),
        {.key = "requeue", .type = SETTING_FLAG, .fallback = "false"},
        CONSUMER("rabbit.", "requeue-rejected", .key = "requeue", .type = SETTING_FLAG),
        CONSUMER("rabbit.", "acknowledge-mode", .key = "commit", .type = SETTING_CONSTANT,
                 .words = RABBIT_ACK_MODES),
        CONSUMER("rabbit.", "batch-size", .key = "poll-size"),
        CONSUMER("rabbit.", "enable-batching", .key = "batch", .type = SETTING_FLAG),
        CONSUMER("rabbit.", "receive-timeout", .key = "receive-timeout", .type = SETTING_DURATION),
        {.key = "stop-immediate", .type = SETTING_FLAG, .setters = NAMES("setForceStop")},
        {.key = "shutdown-timeout",
         .type = SETTING_DURATION,
         .setters = NAMES("setShutdownTimeout")}),
    .listener = {.customizers = NAMES("ListenerContainerCustomizer"),
                 .forms = FORMS(
                     {.imports =
                          NAMES(CUSTOMIZER, RABBIT_CLASS("AbstractMessageListenerContainer")),
                      .arguments = "AbstractMessageListenerContainer",
                      .subject = "container"},
                     {.since = {2, 6, 0},
                      .imports = NAMES(CUSTOMIZER, RABBIT_CLASS("AbstractMessageListenerContainer"),
                                       RABBIT_CLASS("MessageListenerContainer")),
                      .arguments = "MessageListenerContainer",
                      .cast = "AbstractMessageListenerContainer"}),
                 .unmodelled = NAMES("setForceCloseChannel"),
                 .acknowledgements = NAMES("basicAck")},
};

const Library *const BINDERS[] = {&kafka, &rabbit, NULL};
