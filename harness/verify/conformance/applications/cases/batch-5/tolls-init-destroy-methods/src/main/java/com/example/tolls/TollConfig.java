package com.example.tolls;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

@Configuration
public class TollConfig {
    @Bean(initMethod = "open", destroyMethod = "finish")
    TollCollector tollCollector(JdbcClient jdbc, TollProperties properties) {
        return new TollCollector(jdbc, properties.patience());
    }
}
