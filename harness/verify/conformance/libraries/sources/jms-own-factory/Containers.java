package com.acme;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jms.config.DefaultJmsListenerContainerFactory;
import org.springframework.jms.core.JmsTemplate;

@Configuration
public class Containers {
    @Bean
    DefaultJmsListenerContainerFactory jmsListenerContainerFactory(JmsTemplate jms) {
        DefaultJmsListenerContainerFactory factory = new DefaultJmsListenerContainerFactory();
        factory.setConnectionFactory(jms.getConnectionFactory());
        return factory;
    }
}
