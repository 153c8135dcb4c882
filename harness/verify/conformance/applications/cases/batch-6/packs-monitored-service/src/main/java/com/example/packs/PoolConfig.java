package com.example.packs;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class PoolConfig {
    @Bean
    ExecutorService packPool() {
        return Executors.unconfigurableExecutorService(Executors.newFixedThreadPool(2));
    }
}
