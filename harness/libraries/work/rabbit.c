#include "harness/libraries/table.h"

const Library LIBRARY_RABBIT = {
    .name = "rabbit",
    .title = "Spring AMQP",
    .artifacts =
        NAMES(STARTER("amqp"), STARTER("rabbitmq"), "org.springframework.amqp:spring-rabbit*"),
    .packages = NAMES("org.springframework.amqp", "org.springframework.rabbit"),
    .annotations = NAMES("RabbitListener", "RabbitListeners"),
    .types = NAMES("SimpleMessageListenerContainer", "DirectMessageListenerContainer",
                   "StreamListenerContainer", "SimpleRabbitListenerEndpoint"),
    .calls = NAMES("createListenerContainer"),
    .markup = NAMES("schema/rabbit"),
};
