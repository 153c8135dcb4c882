package com.example.meters;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class LinkConfig {
    @Bean(destroyMethod = "disconnect")
    public BrokerLink brokerLink() {
        return new BrokerLink();
    }
}
