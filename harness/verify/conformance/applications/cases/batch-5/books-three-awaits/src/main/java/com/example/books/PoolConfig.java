package com.example.books;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.DependsOn;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Configuration
public class PoolConfig {
    @Bean
    @DependsOn("dataSource")
    ThreadPoolTaskExecutor indexPool(@Value("${books.await-seconds}") int seconds) {
        var pool = new ThreadPoolTaskExecutor();
        pool.setWaitForTasksToCompleteOnShutdown(true);
        pool.setAwaitTerminationSeconds(seconds);
        return pool;
    }
}
