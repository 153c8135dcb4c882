package com.acme;

import org.springframework.amqp.rabbit.config.ContainerCustomizer;
import org.springframework.amqp.rabbit.listener.SimpleMessageListenerContainer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class Containers {
    @Bean
    ContainerCustomizer<SimpleMessageListenerContainer> patience() {
        return container -> container.setShutdownTimeout(15_000);
    }
}
