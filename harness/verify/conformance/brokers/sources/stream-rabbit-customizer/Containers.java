package com.acme;

import org.springframework.amqp.rabbit.listener.AbstractMessageListenerContainer;
import org.springframework.amqp.rabbit.listener.MessageListenerContainer;
import org.springframework.cloud.stream.config.ListenerContainerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class Containers {
    @Bean
    ListenerContainerCustomizer<MessageListenerContainer> patience() {
        return (container, queue, group) ->
                ((AbstractMessageListenerContainer) container).setShutdownTimeout(15_000);
    }
}
