package com.example.permits;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.core.task.AsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.security.task.DelegatingSecurityContextAsyncTaskExecutor;

@Configuration
public class PoolConfig {
    @Bean
    ThreadPoolTaskExecutor permitPool() {
        var pool = new ThreadPoolTaskExecutor();
        pool.setCorePoolSize(2);
        pool.setWaitForTasksToCompleteOnShutdown(true);
        pool.setAwaitTerminationSeconds(15);
        return pool;
    }

    @Bean
    @Primary
    AsyncTaskExecutor taskExecutor(ThreadPoolTaskExecutor permitPool) {
        return new DelegatingSecurityContextAsyncTaskExecutor(permitPool);
    }
}
