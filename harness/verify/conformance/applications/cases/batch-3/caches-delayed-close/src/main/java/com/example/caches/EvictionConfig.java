package com.example.caches;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class EvictionConfig {
    @Bean
    public ScheduledExecutorService evictionScheduler() {
        return Executors.newScheduledThreadPool(1);
    }
}
