#include "harness/libraries/work/binders.h"

#define LISTENER "spring.rabbitmq.listener."
#define OF(type, name) .property = LISTENER type "." name, .container = (type)
// Boot has these for each type of container.
#define BOTH(name, ...)                                                                            \
    {OF("simple", name), __VA_ARGS__}, { OF("direct", name), __VA_ARGS__ }
#define CUSTOMIZER(type, class)                                                                    \
    {                                                                                              \
        .since = {2, 6, 0}, .container = (type),                                                   \
        .imports = NAMES("org.springframework.amqp.rabbit.config.ContainerCustomizer",             \
                         "org.springframework.amqp.rabbit.listener." class),                       \
        .arguments = (class), .subject = "container"                                               \
    }

const Library LIBRARY_RABBIT = {
    .name = "rabbit",
    .title = "Spring AMQP",
    .model = "rabbit",
    .artifacts =
        NAMES(STARTER("amqp"), STARTER("rabbitmq"), "org.springframework.amqp:spring-rabbit*"),
    .packages = NAMES("org.springframework.amqp", "org.springframework.rabbit"),
    .annotations = NAMES("RabbitListener", "RabbitListeners"),
    .types = NAMES("SimpleMessageListenerContainer", "DirectMessageListenerContainer",
                   "StreamListenerContainer", "SimpleRabbitListenerEndpoint",
                   "StreamRabbitListenerContainerFactory", "RabbitAmqpListenerContainer*"),
    .calls = NAMES("createListenerContainer"),
    .markup = NAMES("schema/rabbit"),
    .settings = SETTINGS(
        {.key = "container",
         .type = SETTING_CONSTANT,
         .property = LISTENER "type",
         .words = SETTING_WORDS({"simple", "simple"}, {"direct", "direct"}, {"stream", NULL}),
         .fallback = "simple"},
        {.key = "container",
         .signs = NAMES("SimpleRabbitListenerContainerFactory"),
         .words = SETTING_WORDS({ANY_VALUE, "simple"})},
        {.key = "container",
         .signs = NAMES("DirectRabbitListenerContainerFactory"),
         .words = SETTING_WORDS({ANY_VALUE, "direct"})},
        BOTH("prefetch", .key = "prefetch", .setters = NAMES("setPrefetchCount"),
             .fallback = "250"),
        BOTH("acknowledge-mode", .key = "commit", .type = SETTING_CONSTANT,
             .setters = NAMES("setAcknowledgeMode"), .attributes = NAMES("ackMode"),
             .words = RABBIT_ACK_MODES, .fallback = "on-success"),
        BOTH("default-requeue-rejected", .key = "requeue", .type = SETTING_FLAG,
             .setters = NAMES("setDefaultRequeueRejected"), .fallback = "true"),
        BOTH("force-stop", .key = "stop-immediate", .type = SETTING_FLAG, .since = {3, 2, 0},
             .setters = NAMES("setForceStop")),
        {OF("simple", "concurrency"), .key = "concurrency",
         .setters = NAMES("setConcurrentConsumers")},
        {OF("simple", "max-concurrency"), .key = "concurrency",
         .setters = NAMES("setMaxConcurrentConsumers", "setConcurrency"),
         .attributes = NAMES("concurrency")},
        {OF("direct", "consumers-per-queue"), .key = "concurrency",
         .setters = NAMES("setConsumersPerQueue"), .attributes = NAMES("concurrency")},
        {.key = "poll-size", .fallback = "1"},
        {OF("simple", "batch-size"), .key = "poll-size",
         .setters = NAMES("setBatchSize", "setTxSize")},
        {OF("simple", "consumer-batch-enabled"), .key = "batch", .type = SETTING_FLAG,
         .since = {2, 4, 0}, .setters = NAMES("setConsumerBatchEnabled")},
        {.key = "receive-timeout",
         .type = SETTING_DURATION,
         .setters = NAMES("setReceiveTimeout"),
         .fallback = "1s"},
        {.key = "shutdown-timeout",
         .type = SETTING_DURATION,
         .setters = NAMES("setShutdownTimeout"),
         .fallback = "5s"},
        {.key = "phase", .setters = NAMES("setPhase")}, {.key = "acknowledges-first"},
        {.key = "returns-future"}, {.key = "binding"}, {.key = "anonymous"}),
    .listener =
        {
            .default_factory = "rabbitListenerContainerFactory",
            .factory_attribute = "containerFactory",
            .factory_types =
                NAMES("SimpleRabbitListenerContainerFactory",
                      "DirectRabbitListenerContainerFactory", "RabbitListenerContainerFactory"),
            .configurers = NAMES("*RabbitListenerContainerFactoryConfigurer"),
            .customizers = NAMES("ContainerCustomizer"),
            .forms = FORMS(CUSTOMIZER("simple", "SimpleMessageListenerContainer"),
                           CUSTOMIZER("direct", "DirectMessageListenerContainer")),
            .through_factory = "factory.setContainerCustomizer(container -> container.{call})",
            .callbacks = NAMES("setContainerCustomizer", "setContainerConfigurer"),
            .unmodelled = NAMES("setTaskExecutor", "setForceCloseChannel"),
            .handlers = NAMES("RabbitHandler"),
            .acknowledgements = NAMES("basicAck"),
            .auto_startup = LISTENER "*.auto-startup",
            .registries = NAMES("RabbitListenerEndpointRegistry"),
        },
};
